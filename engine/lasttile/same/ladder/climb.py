"""A reader's climb of the ladder: which position comes next, and which clears count."""

from collections.abc import Callable

from lasttile.core.verdict import CLEARABLE, Finding
from lasttile.same.analysis.questions import SECONDS, Question
from lasttile.same.ladder.progress import LadderProgress, Place
from lasttile.same.ladder.rungs import RUNGS, WIDE, RungPosition, ladder_variant
from lasttile.same.rules.goals import ClearBoard
from lasttile.same.rules.moves import spell_moves
from lasttile.same.rules.state import GameState

# The deals that the worker tries lie above the stock's.
_FIRST_SEED = 1_000_000
_SEEDS = 100_000_000


def from_stock(
    stock: list[tuple[int, str]], rung: int, number: int, shape: str = WIDE
) -> RungPosition:
    """Each rung starts at its own part of the stock, or it would end as the one below did."""
    start = RUNGS.index(rung) * len(stock) // len(RUNGS)
    seed, line = stock[(start + number) % len(stock)]
    return RungPosition(rung, seed, line, shape)


class Climb:
    """`stock` has the numbers of deals of that `shape`, each with a clearing line.

    A position that was begun keeps its own shape. Call `open` before anything else.
    """

    place: Place

    def __init__(
        self,
        progress: LadderProgress,
        stock: list[tuple[int, str]],
        random_below: Callable[[int], int],
        shape: str = WIDE,
    ) -> None:
        self.progress = progress
        self.is_counted = False  # whether this position's clear has been counted
        self._stock = stock
        self._shape = shape
        self._random_below = random_below
        self._seed = _FIRST_SEED + random_below(_SEEDS)
        self._found: tuple[int, str] | None = None

    @property
    def rung(self) -> int:
        return self.place.position.rung

    def open(self, rung: int) -> None:
        """Carry on where the reader left that rung. Merely looking stores nothing."""
        stored = self.progress.place(rung)
        if stored and not stored.is_done:
            self.place, self.is_counted = stored, False
        else:
            self._begin(rung, stored.number + 1 if stored else 0)

    def catch_up(self) -> bool:
        """Take up what another tab or an import has done on this rung. Says whether it did."""
        has_changed = self.progress.has_changed(self.rung)
        if has_changed:
            self.open(self.rung)
        return has_changed

    def resume(self, id: str) -> None:
        """Go back to one of the rung's other positions."""
        self.progress.bring_back(id)
        self.open(self.rung)

    def skip(self) -> None:
        """On to a position of this rung that is not waiting already. This one is kept."""
        self.progress.keep_for_later(self.rung)
        numbers = [place.number for _, place in self.progress.others(self.rung)]
        self._begin(self.rung, max(numbers + [self.place.number]) + 1)
        self.progress.save(self.place)

    def note_shown(self) -> None:
        self.place.was_shown = True
        self.progress.save(self.place)

    def moved(self, states: list[GameState]) -> None:
        """A position counts once, and never once Hint has played it."""
        place = self.place
        place.is_done |= self.progress.is_done(place)  # in another tab
        place.moves = [state.group[0] for state in states[1:]]
        if not (states[-1].board.width or place.is_done):
            place.is_done, self.is_counted = True, not place.was_shown
            if self.is_counted:
                self.progress.add_clear(self.rung)
        self.progress.save(place)

    def next_question(self) -> Question | None:
        """Once the stock is about to run out, the worker is asked for one deal ahead."""
        if self._found or self.place.number + 1 < len(self._stock):
            return None
        board = ladder_variant(self._shape).board(self._seed)
        return Question(ClearBoard(), GameState(board), None, SECONDS)

    def record(self, finding: Finding) -> None:
        if finding.status == CLEARABLE:
            self._found = self._seed, spell_moves(finding.moves)
        self._seed = _FIRST_SEED + self._random_below(_SEEDS)

    def _begin(self, rung: int, number: int) -> None:
        """If the worker has found nothing yet, the stock comes round again, so no one waits."""
        if self._found and number >= len(self._stock):
            (seed, line), self._found = self._found, None
            position = RungPosition(rung, seed, line, self._shape)
        else:
            position = from_stock(self._stock, rung, number, self._shape)
        self.place, self.is_counted = Place(number, position), False
