"""The reader's first clear of a full game at each number of kinds."""

from lasttile.core.store import Store
from lasttile.same.deals.variant import STANDARD_KINDS, offered_kinds
from lasttile.same.rules.site import ruled_name


class FirstClears:
    """A clear is kept here because a table drops it once twenty games have scored more."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._clears = store.collection(ruled_name("first-clear"), 1, str)

    def kinds(self) -> set[int]:
        """The numbers of kinds that have been cleared, on any shape."""
        found = {kinds for kinds in offered_kinds() if self._clears.get(str(kinds))}
        # The first release noted a clear only in its table, as a row with no tiles left.
        if any(
            row.text.endswith(" 0") for row in self._store.entries(ruled_name("scores") + ":1:")
        ):
            found.add(STANDARD_KINDS)
        return found

    def add(self, kinds: int, result: str) -> None:
        """The earlier clear has the higher rank, so it also wins when saves are merged."""
        self._clears.put(str(kinds), -self._store.now(), result)

    def reset(self) -> None:
        self._clears.clear()
