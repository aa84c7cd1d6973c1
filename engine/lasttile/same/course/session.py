"""A reader's go at a puzzle: the hints taken, the slips made and the stars earned."""

from collections.abc import Callable

from lasttile.core.history import History
from lasttile.core.progress import (
    GROUP,
    IDEA,
    LINE,
    MOST_STARS,
    STARS_AFTER_HINT,
    STARS_AFTER_SLIP,
    Progress,
)
from lasttile.core.verdict import IMPOSSIBLE, LOST, MET, UNKNOWN, Finding
from lasttile.same.course import daily
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.puzzles.puzzle import ASK_CLEARABLE, ASK_MOVE, Puzzle, move_name
from lasttile.same.rules.state import GameState

RIGHT, WRONG = "right", "wrong"  # the replies to an answer


class PuzzleSession:
    """With `progress`, it keeps the stars under `name`. An endless puzzle has neither.

    A go has one result, which `on_result` hears of: its first miss, or else its first success.
    """

    missed_at: GameState | None

    def __init__(
        self, attempt: SameAttempt, progress: Progress | None = None, name: str = "", today: int = 0
    ) -> None:
        assert attempt.lesson.puzzle
        self.attempt = attempt
        self.puzzle = Puzzle(**attempt.lesson.puzzle)
        self.name = name
        self.today = today
        self._is_daily = name.startswith(daily.PREFIX)
        self.best = 0
        self.on_result: list[Callable[[], object]] = []
        self._progress = progress
        self._begin()
        self.catch_up(today)
        for column, row in self.puzzle.traps:
            attempt.analysis.record(attempt.state, (column, row), Finding(IMPOSSIBLE))

    @property
    def stars(self) -> int:
        """0 until the puzzle is solved."""
        if self.puzzle.ask or self.attempt.status != MET:
            return self._stars_for_answer
        earned = stars_for_score(self.puzzle, self.attempt.score_when_met())
        earned = min(earned, STARS_AFTER_SLIP) if self.has_slipped else earned
        return min(self.stars_allowed, earned)

    @property
    def is_in_progress(self) -> bool:
        return self.attempt.is_in_progress

    @property
    def can_be_tried_tomorrow(self) -> bool:
        return self._progress is not None and not self._is_daily

    @property
    def keeps_limit(self) -> bool:
        """An answer cannot be forgotten, and a daily result is shared."""
        return bool(self.puzzle.ask) or self._is_daily

    @property
    def is_clearable(self) -> bool:
        return self.attempt.statuses()[0] != LOST

    @property
    def restart_lifts_limit(self) -> bool:
        return self.stars_allowed < MOST_STARS and not self.keeps_limit

    def catch_up(self, today: int) -> None:
        """Read the store again. On a new day, a puzzle that comes back is a new go."""
        if today != self.today and self.name and not self._is_daily:
            if self.stars or self.puzzle.ask:
                self.attempt.history = History(self.attempt.history.so_far[0])
                self._begin()
            self.missed_at, self.has_result, self.has_slipped = None, False, False
        self.today, progress = today, self._progress
        if progress:
            self.best = progress.stars_of(self.name)
            self.has_slipped |= progress.has_slipped(self.name, today)
            if self.keeps_limit and not self.stars:
                self.stars_allowed = progress.limit_of(self.name)

    def key_move(self) -> tuple[GameState, int] | None:
        """The state after the reader first used the idea, and the kind that it was about."""
        for state in self.attempt.history.so_far:
            name = move_name(state.before.board, state.group) if state.before else ""
            if name in self.puzzle.key_moves:
                return state, self.puzzle.key_moves[name]
        return None

    def take_hint(self, hint: str) -> None:
        self.showing, self.next_hint = hint, GROUP if hint == IDEA else LINE
        self._limit(STARS_AFTER_HINT[hint])
        if hint != IDEA:
            self._miss(self.attempt.state)
        self._save()

    def moved(self, backwards: bool, by_hint: bool = False) -> None:
        self.showing = ""
        if self.next_hint == LINE and not by_hint:
            self.next_hint = GROUP
        ask, attempt = self.puzzle.ask, self.attempt
        is_first_move = not backwards and attempt.history.index == 1
        self._awaits_verdict = ask == ASK_MOVE and is_first_move and not self.stars
        if self.puzzle.rescue:
            self._awaits_verdict = attempt.status == UNKNOWN
        if not ask and attempt.was_just_lost:
            self._slip(attempt.history.so_far[-2])
        elif ask == ASK_CLEARABLE and attempt.status == MET:
            self._judge(True)
        self.hear_verdict()
        self._save()

    def hear_verdict(self) -> None:
        """Judge the answer to a question, or a move of a rescue, once its verdict is known."""
        if self._awaits_verdict and self.attempt.status != UNKNOWN:
            self._awaits_verdict = False
            if self.puzzle.ask:
                self._judge(self.attempt.status != LOST)
            elif self.attempt.was_lost:
                self._slip(self.attempt.history.so_far[self.attempt.last_safe_index or 0])
            self._save()

    def restart(self) -> None:
        """Call it once the attempt is back at its start."""
        if self.restart_lifts_limit:
            self.stars_allowed = MOST_STARS
        self.moved(backwards=True)

    def answer(self, clearable: bool) -> None:
        self._judge(clearable == self.is_clearable)
        self._save()

    def _begin(self) -> None:
        self.next_hint = IDEA
        self.showing = ""  # a hint or a reply, until the board changes
        self.stars_allowed = MOST_STARS
        self.has_slipped = False
        self.missed_at = None
        self.has_result = False
        self._awaits_verdict = False
        self._stars_for_answer = 0

    def _limit(self, most: int) -> None:
        self.stars_allowed = min(self.stars_allowed, most)
        if self._progress and self.keeps_limit:
            self._progress.limit(self.name, self.stars_allowed)

    def _judge(self, is_right: bool) -> None:
        self.showing = RIGHT if is_right else WRONG
        self.catch_up(self.today)
        if not is_right:
            self._limit(stars_after_wrong_answer(self.puzzle, self.stars_allowed))
            self._miss(self.attempt.history.so_far[0])
        elif not self._stars_for_answer:
            self._stars_for_answer = self.stars_allowed

    def _slip(self, state: GameState) -> None:
        self.has_slipped = True
        if self._progress:
            self._progress.note_slip(self.name, self.today)
        self._miss(state)

    def _miss(self, state: GameState) -> None:
        if not self.has_result:
            self.missed_at = state
            self._give_result()

    def _save(self) -> None:
        progress, name = self._progress, self.name
        if progress and self.stars:  # another tab may have slipped, or taken a hint
            self.has_slipped |= progress.has_slipped(name, self.today)
            self.stars_allowed = min(self.stars_allowed, progress.limit_of(name))
        if progress and self.stars > self.best:
            progress.award(name, self.stars)
        self.best = max(self.best, self.stars)
        if self.stars and not self.has_result:
            self._give_result()

    def _give_result(self) -> None:
        self.has_result = True
        for listener in self.on_result:
            listener()


def stars_for_score(puzzle: Puzzle, score: int) -> int:
    """Three for par, two for getting half way there from the lowest score, or else one."""
    if puzzle.rescue or score >= puzzle.par:
        return MOST_STARS
    return 2 if 2 * score >= puzzle.par + puzzle.lowest else 1


def stars_after_wrong_answer(puzzle: Puzzle, stars: int) -> int:
    """A second go at a yes-or-no question cannot miss, so it earns only one."""
    return 1 if puzzle.ask == ASK_CLEARABLE else max(1, stars - 1)
