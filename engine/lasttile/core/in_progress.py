"""A collection with one current game to an id, and any others that were kept beside it."""

from lasttile.core.merge import is_work, keep_beside
from lasttile.core.store import Store


class GamesInProgress:
    """No save writes over a game that this tab has not seen."""

    def __init__(self, store: Store, collection: str) -> None:
        self._store = store
        self._games = store.collection(collection, 1, str)
        self._seen: dict[str, str | None] = {}
        self.peek, self.ranked, self.clear = (
            self._games.text_of,
            self._games.ranked,
            self._games.clear,
        )

    def read(self, id: str) -> str | None:
        """Unlike `peek`, this counts as seeing it."""
        text = self._seen[id] = self._games.text_of(id)
        return text

    def has_changed(self, id: str) -> bool:
        """Since this tab last read or saved it."""
        return self._games.text_of(id) != self._seen.get(id)

    def save(self, id: str, text: str) -> None:
        if self.has_changed(id):
            self.keep_for_later(id)
        self._games.save(id, text)
        self._seen[id] = text

    def keep_for_later(self, id: str) -> None:
        found = self._games.get(id)
        if found:
            keep_beside(self._store, found[0])

    def others(self, id: str) -> list[tuple[str, str]]:
        """The id and text of each game that is kept beside this one, latest first."""
        return [(entry.id, text) for entry, text in self.ranked(id + ":") if is_work(entry)]

    def keep_latest_others(self, id: str, count: int) -> None:
        self._games.keep_best(count, id + ":")

    def bring_back(self, other: str) -> None:
        """It changes places with the current game. Another tab may have taken it already."""
        id, text = other.partition(":")[0], self._games.text_of(other)
        if text:
            self._games.remove(other)
            self.keep_for_later(id)
            self.save(id, text)
