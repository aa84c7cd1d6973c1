"""The sandbox's painting surface: tap or drag to paint, or use the keys."""

from collections.abc import Callable

from lasttile.same.rules.board import Cell
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.same.rules.moves import parse_moves
from lasttile.same.sandbox.editable import EditableBoard, read_painting
from lasttile.same.sandbox.view import canvas_html, square_class, square_label
from lasttile.ui.widget.browser import ARROWS, Element, Event, set_content
from lasttile.ui.widget.settings import read_stored, write_stored

_KIND_KEYS = [str(kind) for kind in range(len(KIND_NAMES) + 1)]
_UNFINISHED = "painting:1"


def unfinished_painting() -> EditableBoard | None:
    """What this tab was painting when it was reloaded or left."""
    return read_painting(read_stored(_UNFINISHED, "sessionStorage") or "")


def forget_painting() -> None:
    write_stored(_UNFINISHED, "", "sessionStorage")


class BoardEditor:
    def __init__(
        self, canvas: Element, painting: EditableBoard, say: Callable[[str], None]
    ) -> None:
        self.painting = painting
        self.brush = 1
        self.touched = False
        self._canvas = canvas
        self._say = say
        self._draw()

    def resize(self, width: int, height: int) -> None:
        self.painting.width, self.painting.height = width, height
        self._keep()
        self._draw()

    def wipe(self) -> None:
        self.painting.wipe()
        self._keep()
        self._draw()

    def handle(self, event: Event) -> None:
        if event.type == "keydown":
            self._key(event)
            return
        # A finger that moves is scrolling, so only a mouse paints by dragging.
        paints = event.type == "click" or (event.pointerType == "mouse" and event.buttons == 1)
        if paints and event.target.hasAttribute("data-square"):
            self._move_to(parse_moves(event.target.getAttribute("data-square"))[0])
            self._paint(self.brush)

    def _key(self, event: Event) -> None:
        key = event.key
        if key in ARROWS:
            column, row = self._cursor[0] + ARROWS[key][0], self._cursor[1] + ARROWS[key][1]
            if 0 <= column < self.painting.width and 0 <= row < self.painting.height:
                self._move_to((column, row))
        elif key in _KIND_KEYS or key in ("Enter", " "):
            self._paint(int(key) if key in _KIND_KEYS else self.brush)
        else:
            return
        event.preventDefault()
        self._say(square_label(self.painting, self._cursor))

    def _draw(self) -> None:
        self._canvas.setAttribute("style", f"--columns:{self.painting.width}")
        set_content(self._canvas, canvas_html(self.painting))
        self._cursor = (0, 0)
        self._square().setAttribute("data-cursor", "")

    def _move_to(self, cell: Cell) -> None:
        self._square().removeAttribute("data-cursor")
        self._cursor = cell
        self._square().setAttribute("data-cursor", "")

    def _paint(self, kind: int) -> None:
        self.painting.paint(self._cursor, kind)
        self._keep()
        self._square().className = square_class(kind)
        self._square().setAttribute("aria-label", square_label(self.painting, self._cursor))

    def _keep(self) -> None:
        self.touched = True
        write_stored(_UNFINISHED, self.painting.text(), "sessionStorage")

    def _square(self) -> Element:
        return self._canvas.querySelector(f'[data-square="{self._cursor[0]},{self._cursor[1]}"]')
