"""A look back over a game, and what the solver is asked for it."""

from lasttile.core.verdict import LOST, MET, OPEN, Finding, last_with
from lasttile.same.analysis import questions
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.analysis.hints import Hints
from lasttile.same.analysis.questions import SECONDS, SECONDS_ON_REQUEST
from lasttile.same.missed import FROM_GAME, OwnPosition, position_at
from lasttile.same.play.best_line import EstimateQuestion
from lasttile.same.play.coach import Setback
from lasttile.same.play.game import FullGame


class Review:
    """Finds where a finished game lost its clear."""

    def __init__(self, game: FullGame, analysis: Analysis) -> None:
        self.game = game
        self.analysis = analysis
        self.hints = Hints(analysis)
        self.seconds: float = SECONDS
        self.estimates: list[int] = []  # of a clear in each state, in percent

    @property
    def statuses(self) -> list[str]:
        return self.analysis.statuses(self.game.states)

    @property
    def turning_point(self) -> int:
        """The index of the last state known to be clearable, or else of the end."""
        last_open = last_with(self.statuses, OPEN, MET)
        return self.game.history.index if last_open is None else last_open

    def think_longer(self) -> None:
        self.seconds = SECONDS_ON_REQUEST

    def lost_position(self) -> OwnPosition | None:
        """The position in which a move is proved to have lost the clear, if there is one."""
        index, states = self.turning_point, self.game.states
        if self.statuses[index : index + 2] != [OPEN, LOST] or not states[index + 1].before:
            return None
        return position_at(states[index], self.analysis, FROM_GAME)

    def setback_at(self, index: int) -> Setback:
        """The clear must be lost in that state."""
        states, statuses = self.game.states[: index + 1], self.statuses[: index + 1]
        return Setback(self.analysis, self.hints, states, statuses)

    def next_question(self, index: int = 0) -> questions.Question | None:
        """Where the clear was lost, and then why: at `index`, or at the first loss after it."""
        analysis, states, statuses = self.analysis, self.game.states, self.statuses
        question = questions.question_to_narrow(analysis, states, self.seconds)
        if question or LOST not in statuses[index:]:
            return question
        end = statuses.index(LOST, index) + 1
        return questions.question_to_explain(analysis, states[:end], statuses[:end])

    def question_to_ask(self, index: int) -> questions.Question | EstimateQuestion | None:
        """The estimates are quick, and come first. Alone, they are not worth a download."""
        question = self.next_question(index)
        return self._estimate_question() if question and not self.estimates else question

    def spare_questions(
        self, asked: questions.Question | EstimateQuestion | None
    ) -> list[questions.Question] | list[EstimateQuestion]:
        if isinstance(asked, questions.Question):
            states = self.game.states
            return questions.spare_questions_to_narrow(self.analysis, states, asked, self.seconds)
        return [] if asked or self.estimates else [self._estimate_question()]

    def record(
        self, question: questions.Question | EstimateQuestion, answer: Finding | list[int]
    ) -> None:
        if isinstance(answer, list):
            self.estimates = answer
        elif isinstance(question, questions.Question):
            self.analysis.record(question.state, None, answer)

    def _estimate_question(self) -> EstimateQuestion:
        return EstimateQuestion([state.board for state in self.game.states])
