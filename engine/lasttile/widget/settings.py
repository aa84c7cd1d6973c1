"""The reader's choices, kept in the browser where it allows that."""

from __future__ import annotations

from lasttile.widget.browser import loader, window


class Switch:
    """An on/off choice. The key ends in its format, so a newer release's value is never touched."""

    def __init__(self, name: str, default: bool) -> None:
        # All of one owner's Pages sites share an origin, so the key holds the site's path.
        self._key = f"lasttile:{loader.sitePath}:{name}:1"
        stored = loader.tryCall(window, "localStorage.getItem", self._key)
        self.on = stored == "on" if stored in ("on", "off") else default

    def flip(self) -> None:
        self.on = not self.on
        loader.tryCall(window, "localStorage.setItem", self._key, "on" if self.on else "off")
