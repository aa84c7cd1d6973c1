"""What the solver is asked about a full game: by the hints and the coach, and by a review."""

from lasttile.core.verdict import LOST, MET, OPEN, UNKNOWN, Finding, last_with
from lasttile.same.analysis import questions
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.analysis.loss import Loss
from lasttile.same.analysis.questions import SECONDS, SECONDS_ON_REQUEST
from lasttile.same.lesson.why import Frame, why_frames
from lasttile.same.missed.position import FROM_GAME, OwnPosition, position_at
from lasttile.same.play.estimates import EstimateQuestion
from lasttile.same.play.game import FullGame
from lasttile.same.play.plan import Plan, Planner, PlanQuestion
from lasttile.same.play.saved_games import COACH, HINTS, GameSession
from lasttile.same.rules.state import GameState


class Coach:
    """Advice on a game in play. It has a `plan` while hints are on, and `statuses` while it is."""

    def __init__(self, session: GameSession, analysis: Analysis) -> None:
        self.session = session
        self.analysis = analysis
        self.seconds: float = SECONDS
        self._planner = Planner(analysis)

    @property
    def gives_hints(self) -> bool:
        return HINTS in self.session.options and not self.session.game.state.over

    @property
    def plan(self) -> Plan | None:
        return self._planner.plan_for(self.session.game.state) if self.gives_hints else None

    @property
    def statuses(self) -> list[str]:
        """The goal's status at each state that undo can reach."""
        return self.analysis.statuses(self._states()) if COACH in self.session.options else []

    @property
    def moves_back(self) -> int:
        """To the last position known to be clearable that undo can reach."""
        statuses = self.statuses
        last_open = last_with(statuses, OPEN, MET)
        return 0 if last_open is None else len(statuses) - 1 - last_open

    @property
    def doubts(self) -> bool:
        """Whether it knew of a clear, and its search of this position has ended undecided.

        Going back costs points, so it never doubts while a search could still take that back.
        """
        return self.statuses[-1:] == [UNKNOWN] and self.moves_back > 0 and not self.next_question()

    def loss(self) -> Loss:
        """Only while the goal is lost."""
        return Loss(self.analysis, self._states(), self.statuses)

    def think_longer(self) -> None:
        self.seconds = SECONDS_ON_REQUEST

    def next_question(self) -> questions.Question | PlanQuestion | None:
        """A hint first: its answer usually settles the coach's question too."""
        state = self.session.game.state
        if self.gives_hints and not self.plan:
            return self._planner.question(state)
        if COACH not in self.session.options or state.over:
            return None
        return questions.next_question(self.analysis, self._states(), self.seconds)

    def spare_questions(
        self, asked: questions.Question | PlanQuestion | None
    ) -> list[questions.Question]:
        if COACH not in self.session.options or self.session.game.state.over or self.doubts:
            return []
        own = asked if isinstance(asked, questions.Question) else None
        return questions.spare_questions(self.analysis, self._states(), own)

    def record(self, question: questions.Question | PlanQuestion, answer: Finding | Plan) -> None:
        if isinstance(answer, Plan):
            self._planner.record(question.state, answer)
        elif isinstance(question, questions.Question):
            self.analysis.record(question.state, question.move, answer)

    def _states(self) -> list[GameState]:
        game = self.session.game
        return game.states[max(game.potions) if game.potions else 0 :]


class Review:
    """Finds where a finished game lost its clear."""

    def __init__(self, game: FullGame, analysis: Analysis) -> None:
        self.game = game
        self.analysis = analysis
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

    def loss_at(self, index: int) -> Loss:
        """The goal must be lost in that state."""
        return Loss(self.analysis, self.game.states[: index + 1], self.statuses[: index + 1])

    def index_of_reason(self) -> int:
        """The first state after the turning point whose reason points at tiles."""
        statuses = self.statuses
        last = statuses.index(LOST, self.turning_point)
        while statuses[last + 1 : last + 2] == [LOST] and self.game.states[last + 1].before:
            last += 1
        return self.loss_at(last).marked_index

    def frames_at(self, index: int) -> list[Frame]:
        """Why the clear is lost in that state. Empty if there are too many lines to watch."""
        states = self.game.states[: index + 1]
        return why_frames(states, self.analysis.goal, self.loss_at(index).reason)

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
