"""Progress format 1: the most stars won on each puzzle, and the puzzle opened last."""

from lasttile.core.finished import stored_ids
from lasttile.core.store import Store

MOST_STARS = 3

# The steps of a hint, and the most stars that each leaves in reach.
IDEA, GROUP, LINE = "idea", "group", "line"
STARS_AFTER_HINT = {IDEA: MOST_STARS, GROUP: 2, LINE: 1}

# A slip is a move that loses the goal. It holds for the rest of the day.
STARS_AFTER_SLIP = 2

_PLACE = "place"
# Long enough to forget an answer, so that no star is out of reach for good.
_LIMIT_MS = 24 * 60 * 60 * 1000
_MOST_SLIPS = 400  # more than a day's puzzles


class Progress:
    """Puzzles are known by their lessons' names, so the course may grow or change its order."""

    def __init__(self, store: Store) -> None:
        self._stars = store.collection("stars", 1, str)
        self._course = store.collection("course", 1, str)
        self._limits = store.collection("star-limit", 1, int)
        self._slips = store.collection("star-slip", 1, str)
        self._clock = store.clock

    def stars_of(self, name: str) -> int:
        found = [self._stars.get(id) for id in stored_ids(name)]
        return _as_stars(max([each[0].rank for each in found if each] + [0]))

    def all_stars(self) -> dict[str, int]:
        return {entry.id: _as_stars(entry.rank) for entry, _ in self._stars.ranked()}

    def award(self, name: str, stars: int) -> None:
        self._stars.put(name, stars)

    def limit_of(self, name: str) -> int:
        """The most stars that a question can earn, after the last day's wrong answers and hints."""
        found = self._limits.get(name)
        is_recent = found and abs(self._clock() - found[0].rank) < _LIMIT_MS
        return max(1, _as_stars(found[1])) if found and is_recent else MOST_STARS

    def limit(self, name: str, stars: int) -> None:
        if stars < self.limit_of(name):
            self._limits.remove(name)  # it may be from a later time, if the clock has gone back
            self._limits.put(name, self._clock(), str(stars))

    def has_slipped(self, name: str, today: int) -> bool:
        found = self._slips.get(name)
        return bool(found and found[0].rank == today)

    def note_slip(self, name: str, today: int) -> None:
        if not self.has_slipped(name, today):
            self._slips.remove(name)  # it may be from a later day, if the clock has gone back
            self._slips.put(name, today)
            self._slips.keep_best(_MOST_SLIPS)

    def opened(self, name: str) -> None:
        self._course.save(_PLACE, name)

    def next_of(self, names: list[str], stars: dict[str, int]) -> str | None:
        """From the one opened last: the first unsolved, or else the first short of stars."""
        place = self._course.get(_PLACE)
        start = names.index(place[1]) if place and place[1] in names else 0
        for enough in (1, MOST_STARS):
            for name in names[start:] + names[:start]:
                if stars.get(name, 0) < enough:
                    return name
        return None

    def reset(self) -> None:
        self._stars.clear()
        self._limits.clear()
        self._slips.clear()
        self._course.remove(_PLACE)


def _as_stars(rank: int) -> int:
    return max(0, min(rank, MOST_STARS))
