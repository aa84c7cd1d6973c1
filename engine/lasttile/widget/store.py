"""The reader's one store, on the browser's local storage."""

from __future__ import annotations

from lasttile.game.shelves import Store
from lasttile.widget.browser import loader, window
from lasttile.widget.settings import KEY_PREFIX, read_stored, write_stored


class _LocalStorage:
    def names(self) -> list[str]:
        storage = loader.tryCall(window, "localStorage.valueOf")
        if storage is False:
            return []
        keys = window.Object.keys(storage)
        # One string, because each call into the browser has its price.
        lines = str(loader.tryCall(keys, "join", "\n")).split("\n")
        return [key[len(KEY_PREFIX) :] for key in lines if key.startswith(KEY_PREFIX)]

    def read(self, name: str) -> str | None:
        return read_stored(name)

    def write(self, name: str, text: str) -> bool:
        write_stored(name, text)
        return read_stored(name) == text

    def remove(self, name: str) -> None:
        loader.tryCall(window, "localStorage.removeItem", KEY_PREFIX + name)

    def now(self) -> int:
        return int(window.Date.now())


store = Store(_LocalStorage())
