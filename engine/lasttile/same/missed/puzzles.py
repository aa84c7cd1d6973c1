"""The reader's own puzzles: what they have missed, and the day on which each comes back."""

from __future__ import annotations

from lasttile.core.store import Store
from lasttile.same.missed.position import PREFIX, OwnPosition

GAPS = (1, 3, 7, 30)  # days to wait: after a miss, and then after each success
_MOST_POSITIONS = 60
_MOST_NAMES = 500


class OwnPuzzles:
    """A name is that of a course puzzle or of a position. Days are `day_number`s.

    One that has been learnt keeps its entry, so that an old export cannot bring it back.
    """

    def __init__(self, store: Store) -> None:
        self._schedule = store.collection("own", 1, _read_schedule)
        self._positions = store.collection("own-position", 1, OwnPosition.from_text)

    def waiting(self) -> list[tuple[int, str]]:
        """Each one's day and name, the earliest first."""
        return sorted(
            [
                (day, entry.id)
                for entry, (successes, day) in self._schedule.ranked()
                if successes < len(GAPS)
                and (not entry.id.startswith(PREFIX) or self._positions.text_of(entry.id))
            ]
        )

    def due(self, today: int) -> list[str]:
        return [name for day, name in self.waiting() if day <= today]

    def is_due(self, name: str, today: int) -> bool:
        found = self._schedule.get(name)
        return bool(found and found[1][0] < len(GAPS) and found[1][1] <= today)

    def position(self, name: str) -> OwnPosition | None:
        found = self._positions.get(name)
        return found[1] if found else None

    def missed(self, name: str, today: int) -> None:
        self._schedule.save(name, f"0 {today + GAPS[0]}")
        self._schedule.keep_best(_MOST_NAMES)

    def missed_position(self, position: OwnPosition, today: int) -> None:
        self._positions.save(position.name, position.to_text())
        self._positions.keep_best(_MOST_POSITIONS)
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

    def reset(self) -> None:
        self._schedule.keep_best(0)
        self._positions.keep_best(0)


def _read_schedule(text: str) -> tuple[int, int]:
    successes, day = [int(word) for word in text.split(" ")]
    if successes < 0:
        raise ValueError("not a count")
    return successes, day
