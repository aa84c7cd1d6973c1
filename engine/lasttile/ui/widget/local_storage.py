"""The reader's one store, on the browser's local storage."""

from lasttile.core.store import Store
from lasttile.ui.widget.browser import loader, window
from lasttile.ui.widget.settings import KEY_PREFIXES

_NAMES_AT_ONCE = 1000  # each call into the browser has its price, and a string has its limit


class LocalStorage:
    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def names(self) -> list[str]:
        found = loader.tryCall(loader, "storedNames", self._prefix)
        names: list[str] = []
        while found and found.length:
            names += found.splice(0, _NAMES_AT_ONCE).join("\n").split("\n")
        return names

    def read(self, name: str) -> str | None:
        stored = loader.tryCall(window, "localStorage.getItem", self._prefix + name)
        return stored if isinstance(stored, str) else None

    def write(self, name: str, text: str) -> bool:
        loader.tryCall(window, "localStorage.setItem", self._prefix + name, text)
        return self.read(name) == text

    def remove(self, name: str) -> None:
        loader.tryCall(window, "localStorage.removeItem", self._prefix + name)

    def now(self) -> int:
        return int(loader.now())


store = Store(LocalStorage(KEY_PREFIXES[0]))
window.addEventListener("pagehide", lambda event: store.flush())
