"""Advice on a game in play: the coach's verdicts and the hints, and what they ask the solver."""

from __future__ import annotations

from typing import TypeAlias

from lasttile.core.messages import _
from lasttile.core.verdict import CLEARABLE, LOST, MET, OPEN, UNKNOWN, Finding, last_with
from lasttile.same.analysis import questions
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.analysis.hints import Hint, Hints
from lasttile.same.analysis.loss import Loss
from lasttile.same.analysis.plans import rest_after
from lasttile.same.analysis.questions import SECONDS, SECONDS_ON_REQUEST, Question
from lasttile.same.lesson.why import Frame, move_again, why_frames
from lasttile.same.play.best_line import BestLine, BestLineQuestion, BestLines
from lasttile.same.play.saved_games import COACH, HINTS, GameSession
from lasttile.same.rules.board import Cell
from lasttile.same.rules.named import named
from lasttile.same.rules.state import GameState

AnyQuestion: TypeAlias = "Question | BestLineQuestion"

_MOST_MOVES_AGAIN = 3


class Setback:
    """A clear that is lost in the last of `states`, or else in doubt there, and has no `loss`."""

    def __init__(
        self, analysis: Analysis, hints: Hints, states: list[GameState], statuses: list[str]
    ) -> None:
        self.analysis = analysis
        self.state = states[-1]
        self.loss = Loss(analysis, states, statuses) if statuses[-1] == LOST else None
        proved = self.loss.reason.cells if self.loss else []
        self.needed = None if proved else hints.needed(self.state)
        self.cells = self.needed.cells if self.needed else proved
        self._states, self._statuses = states, statuses

    @property
    def has_why(self) -> bool:
        return bool(self.cells and self.state.before)

    def frames(self) -> list[Frame]:
        """The lines that prove it, if they are few. Or else the moves that did the harm, again."""
        states, statuses = self._states, self._statuses
        if self.loss and not self.needed:
            end = self.loss.marked_index + 1
            reason = Loss(self.analysis, states[:end], statuses[:end]).reason
            frames = why_frames(states[:end], self.analysis.goal, reason)
            if frames:
                return frames
        last_open = last_with(statuses, OPEN)
        first = len(states) - 1 if last_open is None else last_open + 1
        frames, cells = [], self.cells
        for index in range(len(states) - 1, first - 1, -1):
            if not states[index].before:
                break
            frames.insert(0, move_again(states[: index + 1], cells))
            frames[0].title, cells = _("Move {move}.", move=index), frames[0].marked.cells
        return frames[:_MOST_MOVES_AGAIN]


class Coach:
    """It judges every position while it is on, and otherwise those where a hint is asked for."""

    def __init__(self, session: GameSession, analysis: Analysis) -> None:
        self.session = session
        self.analysis = analysis
        self.seconds: float = SECONDS
        self.is_asked = False  # for a hint, in this position
        self._insists = False  # on a move, though no clear is in sight
        self._has_hinted = False
        self._hints = Hints(analysis)
        self._best_lines = BestLines(analysis)
        self._followed: GameState | None = None

    @property
    def state(self) -> GameState:
        return self.session.game.state

    @property
    def is_for_points(self) -> bool:
        return HINTS in self.session.options

    # Verdicts

    @property
    def statuses(self) -> list[str]:
        """The goal's status at each state that undo can reach, while it is judging."""
        if COACH not in self.session.options and (self.is_for_points or not self.is_asked):
            return []
        self._follow_line()
        return self.analysis.statuses(self._states())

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

    @property
    def has_setback(self) -> bool:
        return self.statuses[-1:] == [LOST] or self.doubts

    def setback(self) -> Setback:
        states = self.session.game.states
        return Setback(self.analysis, self._hints, states, self.analysis.statuses(states))

    def think_longer(self) -> None:
        self.seconds = SECONDS_ON_REQUEST

    def moved(self) -> None:
        self.seconds, self.is_asked, self._insists = SECONDS, False, False

    # Hints

    @property
    def hint(self) -> Hint | None:
        """The step of a plan that has been asked for. It stays until that is done or spoilt."""
        return (
            self._hints.shown(self.state) if self._has_hinted and not self.is_for_points else None
        )

    @property
    def best_line(self) -> BestLine | None:
        """What stands in for a plan: for a reader who wants points, or when no clear is known."""
        return self._best_lines.line_for(self.state) if self.wants_best_line else None

    @property
    def wants_best_line(self) -> bool:
        if self.state.over:
            return False
        if self.is_for_points:
            return True
        if not self.is_asked or self.hint:
            return False
        is_undecided = self.statuses[-1] == UNKNOWN and not self.moves_back
        return self._insists or (is_undecided and not self._question_to_judge())

    def ask_for_hint(self) -> None:
        """Where the clear is lost or in doubt, the reader is told that before any move."""
        self._insists = self._insists or self.has_setback
        self.is_asked = self._has_hinted = True
        if not (self.is_for_points or self.state.over):
            self._follow_line()
            self._hints.more(self.state)

    def partner(self, tile: Cell) -> Cell | None:
        """Only for a reader who has asked for advice in this game."""
        if not (self._has_hinted or self.session.options & {COACH, HINTS}):
            return None
        self._follow_line()
        return self._hints.partner(self.state, tile)

    # The solver

    def next_question(self) -> AnyQuestion | None:
        """A best line first: its answer usually settles the coach's question too."""
        if self.wants_best_line and not self.best_line:
            return self._best_lines.question(self.state, self.is_for_points)
        return self._question_to_judge()

    def spare_questions(self, asked: AnyQuestion | None) -> list[Question]:
        if COACH not in self.session.options or self.state.over or self.doubts:
            return []
        own = asked if isinstance(asked, Question) else None
        return questions.spare_questions(self.analysis, self._states(), own)

    def record(self, question: AnyQuestion, answer: Finding | BestLine) -> None:
        if isinstance(answer, BestLine):
            self._best_lines.record(question.state, answer)
        elif isinstance(question, Question):
            self.analysis.record(question.state, question.move, answer)
        if self.is_asked and not (self.is_for_points or self.hint):
            self._hints.more(self.state)

    def _states(self) -> list[GameState]:
        game = self.session.game
        return game.states[max(game.potions) if game.potions else 0 :]

    def _question_to_judge(self) -> Question | None:
        if not self.statuses or self.state.over:
            return None
        return questions.next_question(self.analysis, self._states(), self.seconds)

    def _follow_line(self) -> None:
        """Moves that only change the order of the last known line need no solver."""
        state = self.state
        if self._followed is state:
            return
        self._followed, states = state, self._states()
        self._hints.shown(state)  # which files the line of a plan that is under way
        statuses = self.analysis.statuses(states)
        start = last_with(statuses, OPEN)
        if statuses[-1] != UNKNOWN or start is None:
            return
        position = named(states[start].board)
        order = position.groups_along(self._hints.line_from(states[start]))
        played = position.groups_along([each.group[0] for each in states[start + 1 :]])
        position = position.take([tile for group in played for tile in group])
        rest = rest_after(position, order, played)
        if rest:
            self.analysis.record(state, None, Finding(CLEARABLE, position.line_of(rest)))
