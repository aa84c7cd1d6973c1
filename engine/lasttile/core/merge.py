"""Takes in an entry from elsewhere. The higher rank wins, unless that would lose a game.

A game that cannot have its own name is kept beside it, under that name and `:CHECKSUM`. The formats
of games are read here because any page may import a file, and no page loads every game.
"""

from binascii import crc32

from lasttile.core.entries import Entry, sort_of
from lasttile.core.store import Store

_GAME_COLLECTIONS = ("games", "variant-games", "ladder-place", "swap-game", "swap-place")


class _Game:
    """How far a saved game has come: its `moves` on its `deal`, and a `count` that only rises."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.deal, self.moves, self.count, self.is_work = entry.text, "", 0, True
        self.has_moves = not entry.name.startswith("swap-game:")
        try:
            self._read(sort_of(entry.name), entry.text.split(" "))
        except (ValueError, IndexError):
            pass  # its own collection will set it aside

    def follows(self, other: "_Game") -> bool:
        is_further = self.moves.startswith(other.moves) and self.count >= other.count
        return self.deal == other.deal and is_further

    def holds(self, other: "_Game") -> bool:
        """Whether it has all of the other's work. A position alone cannot show that."""
        return self.follows(other) if self.has_moves else self.entry.text == other.entry.text

    def _read(self, collection: str, words: list[str]) -> None:
        if collection == "swap-game":
            self.deal, self.count = words[0], int(words[1])
            fates = [player.split(",")[4] for player in words[4:]]
            self.is_work = self.entry.rank > 0 and "0" in fates
            return
        self.count = int("shown" in words)
        if collection == "swap-place":
            self.deal, self.moves = words[0], "".join(words[1:2])
        elif collection == "ladder-place":
            self.deal = "upright-" + words[1] if "upright" in words else words[1]
            self.moves = words[3].strip("0")
        else:
            record = words[0].split("-")
            self.deal, self.moves = "-".join(record[:2]), record[4].strip("0")
            self.count = int(record[2])  # the undos
        self.is_work = bool(self.moves) and "done" not in words


def merge(store: Store, entry: Entry) -> bool:
    """Says whether it was news."""
    if sort_of(entry.name) not in _GAME_COLLECTIONS:
        return store.put(entry)
    new, held = _Game(entry), _games_under(store, entry.name)
    for old in held:
        if old.holds(new) and not (new.holds(old) and entry.rank > old.entry.rank):
            return False
    for old in held:
        if new.holds(old) and store.put(Entry(old.entry.name, entry.rank, entry.text)):
            return True
    for old in held:
        if old.entry.name == entry.name:
            if entry.rank <= old.entry.rank or (old.is_work and not new.follows(old)):
                return keep_beside(store, entry)
            keep_beside(store, old.entry)
    return store.put(entry)


def keep_beside(store: Store, entry: Entry) -> bool:
    """Says whether it was kept: not if it holds no work, or is there already."""
    name = entry.name
    while _Game(entry).is_work:
        name = f"{_first_name(name)}:{crc32((name + entry.text).encode()):08x}"
        there = store.get(name)
        if not there or there.text == entry.text:
            return not there and store.put(Entry(name, entry.rank, entry.text))
    return False


def is_work(entry: Entry) -> bool:
    """Whether it is a game that has been begun, and is not plainly finished with."""
    return sort_of(entry.name) in _GAME_COLLECTIONS and _Game(entry).is_work


def count_kept_beside(store: Store) -> int:
    return len([name for name in store.names() if name != _first_name(name)])


def _games_under(store: Store, name: str) -> list[_Game]:
    first = _first_name(name)
    names = sorted([other for other in store.names(first) if _first_name(other) == first])
    return [_Game(entry) for entry in map(store.get, names) if entry]


def _first_name(name: str) -> str:
    return ":".join(name.split(":")[:3])
