"""What the ladder stores: the clears on each rung, and the reader's place on it."""

from __future__ import annotations

from lasttile.core.digits import is_digits
from lasttile.core.in_progress import GamesInProgress
from lasttile.core.store import Store
from lasttile.same.ladder.rungs import RUNGS, UPRIGHT, WIDE, RungPosition, ladder_name, rung_above
from lasttile.same.rules.board import Cell
from lasttile.same.rules.moves import read_spelt_moves, spell_moves

MOST_OTHERS = 10  # unfinished positions of a rung, when "Another" adds to them

_NO_MOVES = "0"
_SHOWN, _DONE = "shown", "done"


class Place:
    """A go at a rung's position. `number` counts the positions that came before it on that rung."""

    def __init__(self, number: int, position: RungPosition) -> None:
        self.number = number
        self.position = position
        self.moves: list[Cell] = []
        self.was_shown = False  # whether Hint has played for the reader
        self.is_done = False  # whether it has been cleared

    @classmethod
    def read(cls, rung: int, text: str) -> Place:
        """Raises ValueError unless its line clears and its moves can be played."""
        number, seed, line, moves, *flags = text.split(" ")
        if not (is_digits(number) and is_digits(seed)):
            raise ValueError("a number is damaged")
        shape = UPRIGHT if UPRIGHT in flags else WIDE
        place = cls(int(number), RungPosition(rung, int(seed), line, shape))
        place.moves = read_spelt_moves(moves)
        place.was_shown, place.is_done = _SHOWN in flags, _DONE in flags
        board = place.position.board
        for move in place.moves:
            board = board.take(*move)
        return place

    def text(self) -> str:
        """It holds its own line, so it opens whatever the stock has become."""
        words = [str(self.number), str(self.position.seed), self.position.whole_line]
        words.append(spell_moves(self.moves) or _NO_MOVES)
        is_upright = self.position.shape == UPRIGHT
        flags = ((UPRIGHT, is_upright), (_SHOWN, self.was_shown), (_DONE, self.is_done))
        return " ".join(words + [flag for flag, is_set in flags if is_set])


class LadderProgress:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._clears = store.collection(ladder_name("ladder"), 1, str)
        self._places = GamesInProgress(store, ladder_name("ladder-place"))

    def clears(self, rung: int) -> int:
        found = self._clears.get(str(rung))
        return max(0, found[0].rank) if found else 0

    @property
    def next_rung(self) -> int:
        """The one above the highest that has been cleared, or the top one."""
        cleared = [rung for rung in RUNGS if self.clears(rung)]
        return (rung_above(cleared[-1]) or cleared[-1]) if cleared else RUNGS[0]

    @property
    def rung_to_open(self) -> int:
        """That of the position played last, if it is unfinished, or else the next rung."""
        ids = [entry.id for entry, _ in self._places.ranked() if entry.id in map(str, RUNGS)]
        place = self.place(int(ids[0])) if ids else None
        return (
            place.position.rung if place and place.moves and not place.is_done else self.next_rung
        )

    def place(self, rung: int) -> Place | None:
        text = self._places.read(str(rung))
        return None if text is None else self._opened(rung, str(rung), text)

    def has_changed(self, rung: int) -> bool:
        return self._places.has_changed(str(rung))

    def is_done(self, place: Place) -> bool:
        """Whether the store has this very position as cleared."""
        stored = self._places.peek(str(place.position.rung)) or ""
        position = place.position
        start = f"{place.number} {position.seed} {position.whole_line} "
        return stored.startswith(start) and stored.endswith(_DONE)

    def save(self, place: Place) -> None:
        self._places.save(str(place.position.rung), place.text())

    def keep_for_later(self, rung: int) -> None:
        self._places.keep_for_later(str(rung))
        self._places.keep_latest_others(str(rung), MOST_OTHERS)

    def others(self, rung: int) -> list[tuple[str, Place]]:
        """The rung's other unfinished positions, each with its id."""
        opened = [(id, self._opened(rung, id, text)) for id, text in self._places.others(str(rung))]
        return [(id, place) for id, place in opened if place]

    def bring_back(self, id: str) -> None:
        self._places.bring_back(id)

    def add_clear(self, rung: int) -> None:
        self._clears.put(str(rung), self.clears(rung) + 1)

    def reset(self) -> None:
        self._clears.clear()
        self._places.clear()

    def _opened(self, rung: int, id: str, text: str) -> Place | None:
        try:
            return Place.read(rung, text)
        except ValueError:
            self._store.set_aside(ladder_name("ladder-place") + ":1:" + id)
            return None
