"""The reader's own puzzles: what they have missed, and the day on which each comes back."""

from lasttile.core.store import Store
from lasttile.same.missed.position import PREFIX, OwnPosition, OwnPuzzle
from lasttile.same.rules.site import ruled_name

GAPS = (1, 3, 7, 30)  # days to wait: after a miss, and then after each success
_MOST_POSITIONS = 60
_MOST_NAMES = 500


class OwnPuzzles:
    """A name is that of a course puzzle or of a position. Days are `day_number`s.

    One that has been learnt keeps its entry, so that an old export cannot bring it back.
    """

    def __init__(self, store: Store) -> None:
        self._schedule = store.collection("own", 1, _read_schedule)
        self._positions = store.collection(ruled_name("own-position"), 1, OwnPosition.from_text)
        self._puzzles = store.collection(ruled_name("own-puzzle"), 1, OwnPuzzle.from_text)

    def waiting(self) -> list[tuple[int, str]]:
        """Each one's day and name, the earliest first."""
        return sorted(
            [
                (day, entry.id)
                for entry, (successes, day) in self._schedule.ranked()
                if successes < len(GAPS) and self._can_be_shown(entry.id)
            ]
        )

    def due(self, today: int) -> list[str]:
        return [name for day, name in self.waiting() if _has_come(day, today)]

    def is_due(self, name: str, today: int) -> bool:
        found = self._schedule.get(name)
        return bool(found and found[1][0] < len(GAPS) and _has_come(found[1][1], today))

    def position(self, name: str) -> OwnPosition | OwnPuzzle | None:
        found = self._positions.get(name) or self._puzzles.get(name)
        return found[1] if found else None

    def missed(self, name: str, today: int) -> None:
        self._schedule.add_latest(name, f"0 {today + GAPS[0]}", _MOST_NAMES)

    def missed_position(self, position: OwnPosition | OwnPuzzle, today: int) -> None:
        kept = self._puzzles if isinstance(position, OwnPuzzle) else self._positions
        kept.add_latest(position.name, position.to_text(), _MOST_POSITIONS)
        self.missed(position.name, today)

    def reviewed(self, position: OwnPosition, today: int) -> None:
        """To look at the same review again is no new miss."""
        if not self._schedule.get(position.name):
            self.missed_position(position, today)

    def solved(self, name: str, today: int) -> None:
        """It counts only once the puzzle is due: until then, the answer is fresh in the mind."""
        found = self._schedule.get(name)
        if found and self.is_due(name, today):
            successes = found[1][0] + 1
            is_learnt = successes == len(GAPS)
            self._schedule.save(
                name, f"{successes} {today + (0 if is_learnt else GAPS[successes])}"
            )
            if is_learnt:
                self._positions.remove(name)
                self._puzzles.remove(name)

    def reset(self) -> None:
        self._schedule.clear()
        self._positions.clear()
        self._puzzles.clear()

    def _can_be_shown(self, name: str) -> bool:
        if not name.startswith(PREFIX):
            return True
        return bool(self._positions.text_of(name) or self._puzzles.text_of(name))


def _has_come(day: int, today: int) -> bool:
    """A day further off than any gap, even across the date line, came from a wrong clock."""
    return not today < day <= today + GAPS[-1] + 2


def _read_schedule(text: str) -> tuple[int, int]:
    successes, day = [int(word) for word in text.split(" ")]
    if successes < 0:
        raise ValueError("not a count")
    return successes, day
