"""The browser's objects, and the few services that the boot loader lends to Python."""

from collections.abc import Callable
from typing import Any, TypeAlias

from pyscript import document
from pyscript.ffi import to_js

from lasttile.ui.markup import Content, Markup, join

Element: TypeAlias = Any
Event: TypeAlias = Any

__all__ = ["document", "loader", "to_js", "window"]

# PyScript's `window` is a Python module, so a call through it would throw inside Python's frames.
window = document.defaultView
loader = window.lastTile

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowDown": (0, -1), "ArrowUp": (0, 1)}


def guarded(element: Element, action: Callable[[], object]) -> None:
    """Run at the edge of a handler or a timer: a fault stops one widget, and the widget says so."""
    try:
        action()
    except Exception as error:
        loader.crashed(element, repr(error))


def set_attribute(element: Element, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def set_content(element: Element, *content: Content) -> None:
    """The one way by which markup reaches the page."""
    element.innerHTML = str(join(content))


def markup_in(element: Element) -> Markup:
    return Markup(element.innerHTML)


def element_of(markup: Markup) -> Element:
    holder = document.createElement("div")
    set_content(holder, markup)
    return holder.firstElementChild


def find_all(parent: Element, selector: str) -> list[Element]:
    found = parent.querySelectorAll(selector)
    return [found.item(index) for index in range(found.length)]


def find_by(parent: Element, attribute: str, only: str = "") -> dict[str, Element]:
    found = find_all(parent, f"[{attribute}]{only}")
    return {element.getAttribute(attribute): element for element in found}


def replay_animation(element: Element, attribute: str) -> None:
    """The stylesheet gives "a" and "b" twin animations, so a flip restarts it with no reflow."""
    element.setAttribute(attribute, "b" if element.getAttribute(attribute) == "a" else "a")


def focus_board(parent: Element) -> None:
    grid = parent.querySelector(".lt-grid")
    if grid:
        grid.focus(to_js({"preventScroll": True}))


def reveal(element: Element) -> None:
    element.scrollIntoView(to_js({"block": "nearest", "inline": "nearest"}))


def is_upright() -> bool:
    return bool(window.innerWidth < window.innerHeight)


def random_below(limit: int) -> int:
    return int(window.Math.random() * limit)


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
            # A handle past 32 bits reaches Python wrapped, and then cannot clear its timeout.
            if self._handle == handle:
                self._handle = None
                guarded(self._root, action)

        self.cancel()
        self._handle = handle = window.setTimeout(ring, milliseconds)

    def cancel(self) -> None:
        if self._handle is not None:
            window.clearTimeout(self._handle)
            self._handle = None
