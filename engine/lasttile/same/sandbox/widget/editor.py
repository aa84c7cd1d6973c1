"""The sandbox's painting surface: tap or drag to paint, or use the keys."""

from collections.abc import Callable

from lasttile.core.messages import _
from lasttile.same.rules.board import MAX_KINDS, Cell
from lasttile.same.rules.moves import parse_moves
from lasttile.same.sandbox.editable import EditableBoard, read_painting
from lasttile.same.sandbox.palette import Palette, read_palette
from lasttile.same.sandbox.view import brushes_html, canvas_html, square_class, square_label
from lasttile.ui.markup import aria
from lasttile.ui.widget.browser import ARROWS, Element, Event, find_all, set_content
from lasttile.ui.widget.settings import read_stored, write_stored

_KIND_KEYS = [str(kind) for kind in range(MAX_KINDS + 1)]
_UNFINISHED = "painting:1"
_ITS_PALETTE = "painting-palette:1"


def unfinished_painting() -> tuple[EditableBoard, Palette] | None:
    """What this tab was painting when it was reloaded or left."""
    painting = read_painting(read_stored(_UNFINISHED, "sessionStorage") or "")
    if not painting:
        return None
    try:
        return painting, read_palette(read_stored(_ITS_PALETTE, "sessionStorage") or "")
    except ValueError:
        return painting, Palette()


def forget_painting() -> None:
    write_stored(_UNFINISHED, "", "sessionStorage")


class BoardEditor:
    """With no `brush`, a stray tap changes nothing."""

    def __init__(
        self,
        slots: dict[str, Element],
        painting: EditableBoard,
        palette: Palette,
        brush: int | None,
        say: Callable[[str], None],
    ) -> None:
        self.painting = painting
        self.palette = palette
        self.touched = False
        self._brush = brush
        self._brushes = 0
        self._slots = slots
        self._canvas = slots["canvas"]
        self._say = say
        self._draw()
        self._offer_brushes()

    def choose(self, brush: int) -> None:
        self._brush = brush
        for button in find_all(self._slots["brushes"], "button"):
            button.setAttribute("aria-pressed", aria(button.value == str(brush)))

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
            self._paint(self._brush)

    def _key(self, event: Event) -> None:
        key = event.key
        if key in ARROWS:
            column, row = self._cursor[0] + ARROWS[key][0], self._cursor[1] + ARROWS[key][1]
            if 0 <= column < self.painting.width and 0 <= row < self.painting.height:
                self._move_to((column, row))
        elif key in _KIND_KEYS or key in ("Enter", " "):
            self._paint(int(key) if key in _KIND_KEYS else self._brush)
        else:
            return
        event.preventDefault()
        self._say(square_label(self.painting, self._cursor))

    def _draw(self) -> None:
        size = f"--columns:{self.painting.width};--rows:{self.painting.height}"
        self._slots["easel"].setAttribute("style", size)
        set_content(self._canvas, canvas_html(self.painting))
        self._cursor = (0, 0)
        self._square().setAttribute("data-cursor", "")

    def _offer_brushes(self) -> None:
        """There is always one kind more than is in use, up to nine."""
        kinds = min(MAX_KINDS, max(self.palette.kinds, self.painting.highest_kind()) + 1)
        if kinds > self._brushes:
            self._brushes = kinds
            set_content(self._slots["brushes"], brushes_html(kinds, self._brush))

    def _move_to(self, cell: Cell) -> None:
        self._square().removeAttribute("data-cursor")
        self._cursor = cell
        self._square().setAttribute("data-cursor", "")

    def _paint(self, kind: int | None) -> None:
        if kind is None:
            self._say(_("To change a square, choose its colour first, and then tap it."))
            return
        self.painting.paint(self._cursor, kind)
        self._keep()
        if kind >= self._brushes:
            self._offer_brushes()
        self._square().removeAttribute("data-unsure")
        self._square().className = square_class(kind)
        self._square().setAttribute("aria-label", square_label(self.painting, self._cursor))

    def _keep(self) -> None:
        self.touched = True
        write_stored(_UNFINISHED, self.painting.text(), "sessionStorage")
        write_stored(_ITS_PALETTE, self.palette.text(), "sessionStorage")

    def _square(self) -> Element:
        return self._canvas.querySelector(f'[data-square="{self._cursor[0]},{self._cursor[1]}"]')
