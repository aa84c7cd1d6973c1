"""The `finished` collection, format 1: the lesson boards that a reader has played to the end."""

from binascii import crc32

from lasttile.core.entries import is_entry_name
from lasttile.core.store import Store


def board_id(name: str, page: str) -> str:
    """A lesson's name, if that will do. A typed board's number is the same on many pages."""
    if name.startswith("typed-"):
        name = f"{page} {name}"
    return name if is_entry_name("finished:1:" + name) else f"_{crc32(name.encode()):08x}"


def stored_ids(id: str) -> list[str]:
    """A typed puzzle was once known by its board alone, and what it earned then still counts."""
    return [id, id.partition(".")[0]] if id.startswith("typed/") else [id]


class FinishedBoards:
    def __init__(self, store: Store) -> None:
        self._boards = store.collection("finished", 1, str)

    def has(self, id: str) -> bool:
        return any(self._boards.get(each) for each in stored_ids(id))

    def add(self, id: str) -> None:
        self._boards.put(id, 1)

    def remove(self, id: str) -> None:
        for each in stored_ids(id):
            self._boards.remove(each)

    def reset(self) -> None:
        self._boards.clear()
