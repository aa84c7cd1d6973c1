"""What a reader has stored, as collections of ranked entries. Nothing unreadable is overwritten.

Each entry has a key of its own, so two tabs never rewrite each other's.
"""

from __future__ import annotations

import json
from binascii import crc32
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from lasttile.core.entries import (
    MAX_TEXT,
    TIMED_COLLECTIONS,
    Entry,
    begun_at,
    is_entry_name,
    sort_of,
    unpack,
)
from lasttile.core.messages import N_, _, paragraph


class Backend(Protocol):
    """Text by name. It never raises; `write` says whether the text is now there."""

    def names(self) -> list[str]: ...
    def read(self, name: str) -> str | None: ...
    def write(self, name: str, text: str) -> bool: ...
    def remove(self, name: str) -> None: ...
    def now(self) -> int: ...


Value = TypeVar("Value")

CANNOT_SAVE = N_("This browser cannot save: its storage is blocked or full. You can play on.")
DAMAGED = N_("Some saved data was damaged. It has been set aside, and the rest is safe.")
NEWER = N_("Some saved data comes from a newer version of this site. It has been left as it is.")

_ASIDE = "aside:1:"
_ADOPTED = "adopted:1"


class Store:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._latest = 0
        # What could not be written stays here, so that the visit goes on as if it had been.
        self._unsaved: dict[str, Entry] = {}
        self._notes: list[str] = []
        self._told: set[str] = set()

    @property
    def message(self) -> str:
        """What the reader should be told, if anything."""
        return paragraph(*[_(note) for note in self._notes])

    def clock(self) -> int:
        """In milliseconds, for measuring how long ago something was."""
        return self._backend.now()

    def now(self) -> int:
        """For ranking: it is after every time seen so far, even if the clock has gone back."""
        self._latest = max(self.clock(), self._latest + 1)
        return self._latest

    def dismiss(self) -> None:
        self._notes = []

    def note(self, words: str) -> None:
        """Tell the reader once. `words` is a message marked with `N_`."""
        if words not in self._told:
            self._told.add(words)
            self._notes.append(words)

    def collection(
        self, name: str, version: int, read: Callable[[str], Value]
    ) -> Collection[Value]:
        """`read` turns an entry's text into a value, or raises ValueError."""
        if any(int(other.split(":")[1]) > version for other in self.names(name + ":")):
            self.note(NEWER)
        return Collection(self, f"{name}:{version}:", read)

    def names(self, prefix: str = "") -> list[str]:
        names = set(self._backend.names()) | set(self._unsaved)
        return [name for name in names if name.startswith(prefix) and is_entry_name(name)]

    def entries(self, prefix: str = "") -> list[Entry]:
        """The whole ones. Only a collection sets the others aside: they may be newer."""
        entries = []
        for name in self.names(prefix):
            try:
                entries.append(self._unpacked(name))
            except ValueError:
                pass
        return [entry for entry in entries if entry]

    def get(self, name: str) -> Entry | None:
        try:
            return self._unpacked(name)
        except ValueError:
            self.set_aside(name)
            return None

    def put(self, entry: Entry, outrank: bool = False) -> bool:
        """Says whether it was kept: only with a higher rank, which `outrank` makes sure of."""
        old = self.get(entry.name)
        if old and old.rank >= entry.rank:
            if not outrank:
                return False
            entry.rank = old.rank + 1
        if self._write(entry):
            self.flush()
        return True

    def flush(self) -> None:
        """Write what could not be written before. The warning stays until all of it is."""
        for name in list(self._unsaved):
            entry = self._unsaved.pop(name)
            stored = self.get(name)
            if not stored or stored.rank < entry.rank:
                self._write(entry)
        if not self._unsaved:
            self._told.discard(CANNOT_SAVE)
            self._notes = [words for words in self._notes if words != CANNOT_SAVE]

    def adopt(self, others: list[Backend], merge: Callable[[Store, Entry], object]) -> None:
        """Merge in other stores, and leave them as they are. What is then erased stays erased."""
        taken, found = set((self._backend.read(_ADOPTED) or "").split()), set()
        for other in others:
            for entry in Store(other).entries():
                found.add(entry.checksum())
                if entry.checksum() not in taken:
                    merge(self, entry)
        if found - taken and not self._unsaved:
            self._backend.write(_ADOPTED, " ".join(found | taken))

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        self._backend.remove(name)

    def set_aside(self, name: str) -> None:
        """Move it to a collection that nothing reads. If that fails, it stays where it is."""
        self.note(DAMAGED)
        self._unsaved.pop(name, None)
        packed = self._backend.read(name)
        if packed is not None and len(packed) <= MAX_TEXT:
            text = json.dumps([name, packed])
            kept = Entry(f"{_ASIDE}{crc32(text.encode()):08x}", 0, text)
            if self._backend.write(kept.name, kept.packed()):
                self._backend.remove(name)

    def _write(self, entry: Entry) -> bool:
        self._unsaved.pop(entry.name, None)
        in_the_way = not self.get(entry.name) and self._backend.read(entry.name) is not None
        fits = len(entry.text) <= MAX_TEXT and not in_the_way
        if fits and self._backend.write(entry.name, entry.packed()):
            return True
        self._unsaved[entry.name] = entry
        self.note(CANNOT_SAVE)
        return False

    def _unpacked(self, name: str) -> Entry | None:
        packed = self._unsaved[name].packed() if name in self._unsaved else self._backend.read(name)
        entry = None if packed is None else unpack(name, packed)
        if entry and sort_of(name) in TIMED_COLLECTIONS:
            self._latest = max(self._latest, entry.rank)
        return entry


class Collection(Generic[Value]):
    """Entries of one format. An id has letters, digits and `./_-`; a text is one trimmed line."""

    def __init__(self, store: Store, prefix: str, read: Callable[[str], Value]) -> None:
        self._store = store
        self._prefix = prefix
        self._read = read

    def get(self, id: str) -> tuple[Entry, Value] | None:
        entry = self._store.get(self._prefix + id)
        return self._opened(entry) if entry else None

    def text_of(self, id: str) -> str | None:
        """Quicker than `get`, since it is not read."""
        entry = self._store.get(self._prefix + id)
        return entry.text if entry else None

    def ranked(self, id_prefix: str = "") -> list[tuple[Entry, Value]]:
        """Highest rank first."""
        opened = [self._opened(entry) for entry in self._ranked(id_prefix)]
        return [pair for pair in opened if pair]

    def put(self, id: str, rank: int, text: str = "") -> bool:
        """For a best: a score, or stars. Says whether it beat what was there."""
        return self._store.put(Entry(self._prefix + id, rank, text))

    def save(self, id: str, text: str = "") -> None:
        """For a latest: a game in progress, or a choice. Its rank is the time."""
        self._store.put(Entry(self._prefix + id, self._store.now(), text), outrank=True)

    def add_latest(self, id: str, text: str, most: int) -> None:
        """Save it, and drop the oldest if that makes too many."""
        self._ranked("")  # so that it ranks after them all, whatever the clock says
        self.save(id, text)
        self.keep_best(most)

    def remove(self, id: str) -> None:
        self._store.remove(self._prefix + id)

    def clear(self, id_prefix: str = "") -> None:
        self.keep_best(0, id_prefix)

    def keep_best(self, count: int, id_prefix: str = "") -> None:
        if len(self._store.names(self._prefix + id_prefix)) > count:
            for entry in self._ranked(id_prefix)[count:]:
                self._store.remove(entry.name)

    def _ranked(self, id_prefix: str) -> list[Entry]:
        found = [self._store.get(name) for name in self._store.names(self._prefix + id_prefix)]
        entries = [entry for entry in found if entry]
        return sorted(entries, key=lambda entry: (-entry.rank, begun_at(entry.name), entry.name))

    def _opened(self, entry: Entry) -> tuple[Entry, Value] | None:
        try:
            return entry, self._read(entry.text)
        except ValueError:
            self._store.set_aside(entry.name)
            return None
