"""Rating format 1: an Elo rating, worked out from the latest results in the endless mode."""

from lasttile.core.store import Store
from lasttile.same.puzzles.puzzle import LEVELS
from lasttile.same.rules.site import ruled_name

FIRST_RATING = 1000

_EASIEST = 600  # the rating of a puzzle of difficulty 0
_PER_DIFFICULTY = 100
_MOST_CHANGE = 60
_HEAD_START = 150  # over the next puzzle, which Elo's formula puts at seven wins in ten
_MOST_RESULTS = 100


class Rating:
    """Results are kept one by one, so that an import adds those of another device."""

    def __init__(self, store: Store) -> None:
        self._results = store.collection(ruled_name("rated"), 1, _read_result)
        self._now = store.now

    @property
    def value(self) -> int:
        results = [result for entry, result in reversed(self._results.ranked())]
        rating = results[0][0] if results else FIRST_RATING
        for _before, puzzle, won in results:
            expected = 1 / (1 + 10 ** (max(-4, min(4, (puzzle - rating) / 400))))
            rating += round(_MOST_CHANGE * (won - expected))
        return rating

    def record(self, difficulty: float, is_clean: bool) -> None:
        before, puzzle = self.value, _EASIEST + round(_PER_DIFFICULTY * difficulty)
        result = f"{before} {puzzle} {int(is_clean)}"
        self._results.add_latest(str(self._now()), result, _MOST_RESULTS)

    def reset(self) -> None:
        self._results.clear()


def puzzle_for(rating: int, spans: dict[str, tuple[float, float]], seed: int) -> tuple[str, int]:
    """An idea and a level. `spans` has each idea's difficulty at its first and last levels."""
    wanted = (rating - _HEAD_START - _EASIEST) / _PER_DIFFICULTY
    gaps = {idea: max(0, low - wanted, wanted - high) for idea, (low, high) in spans.items()}
    nearest = sorted([idea for idea, gap in gaps.items() if gap == min(gaps.values())])
    idea = nearest[seed % len(nearest)]
    low, high = spans[idea]
    return idea, max(1, min(LEVELS, 1 + round((LEVELS - 1) * (wanted - low) / (high - low))))


def _read_result(text: str) -> tuple[int, int, int]:
    """The reader's rating before it, the puzzle's, and 1 for a win."""
    before, puzzle, won = [int(word) for word in text.split(" ")]
    if won not in (0, 1) or max(abs(before), abs(puzzle)) > 100_000:
        raise ValueError("not a result")
    return before, puzzle, won
