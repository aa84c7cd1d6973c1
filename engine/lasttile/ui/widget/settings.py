"""The reader's choices, kept in the browser where it allows that."""

from lasttile.ui.widget.browser import loader, window

# All of one owner's Pages sites share an origin, so a key holds the site's path.
KEY_PREFIXES = [f"lasttile:{path}:" for path in loader.storePaths]


def read_stored(name: str, storage: str = "localStorage") -> str | None:
    for prefix in KEY_PREFIXES:
        stored = loader.tryCall(window, storage + ".getItem", prefix + name)
        if isinstance(stored, str):
            return stored
    return None


def write_stored(name: str, text: str, storage: str = "localStorage") -> None:
    loader.tryCall(window, storage + ".setItem", KEY_PREFIXES[0] + name, text)


class Switch:
    """An on/off choice. The key ends in its format, so a newer release's value is never touched."""

    def __init__(self, name: str, default: bool) -> None:
        self._name = name + ":1"
        self.on = default
        self.catch_up()

    def catch_up(self) -> bool:
        """Says whether the stored choice was another."""
        was_on, stored = self.on, read_stored(self._name)
        self.on = stored == "on" if stored in ("on", "off") else was_on
        return self.on != was_on

    def flip(self) -> None:
        self.on = not self.on
        write_stored(self._name, "on" if self.on else "off")
