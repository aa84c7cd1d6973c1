"""One thing to do later."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.widget.browser import guarded, window

if TYPE_CHECKING:
    from collections.abc import Callable

    from lasttile.widget.browser import Element


class Timer:
    """Setting it again replaces what was waiting. A fault in the action stops only `root`."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._handle: int | None = None

    @property
    def running(self) -> bool:
        return self._handle is not None

    def after(self, milliseconds: float, action: Callable[[], object]) -> None:
        def ring() -> None:
            self._handle = None
            guarded(self._root, action)

        self.cancel()
        self._handle = window.setTimeout(ring, milliseconds)

    def cancel(self) -> None:
        if self._handle is not None:
            window.clearTimeout(self._handle)
            self._handle = None
