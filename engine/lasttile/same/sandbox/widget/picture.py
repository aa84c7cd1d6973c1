"""Reads a board from the reader's picture, shows the picture, and lets them crop it.

It is a widget of its own so that only a reader with a picture downloads it.
"""

from collections.abc import Iterator

from lasttile.core.messages import _
from lasttile.same.picture.grid import Grid
from lasttile.same.picture.pixels import LONGEST_SIDE, MAX_MEGABYTES, MAX_MEGAPIXELS, Box
from lasttile.same.picture.reading import PictureBoard, read_grid, search
from lasttile.same.rules.board import MAX_SIDE
from lasttile.same.sandbox.editable import EditableBoard
from lasttile.same.sandbox.palette import Palette
from lasttile.same.sandbox.widget.sandbox import SandboxWidget, number_in
from lasttile.ui.widget import transfer
from lasttile.ui.widget.browser import ARROWS, Element, Event, Timer, find_by, loader
from lasttile.ui.widget.page import Page

EVENTS = ("click", "change", "keydown", "pointerdown", "pointermove")
_MARGIN = 0.5  # cells of the picture that show round the board, as the stylesheet knows
_LEAST_CROP = 16  # pixels
_KEY_STEPS = 200  # across the picture's longer side; Shift takes ten at once


class _Decoded:
    """What `picture.js` holds."""

    def __init__(self, held: Element) -> None:
        self.held = held
        self.width, self.height = held.width, held.height
        self.whole: Box = 0, 0, self.width, self.height

    def scaled(self, box: Box, width: int, height: int) -> list[bytes]:
        rows = self.held.scaled(box[0], box[1], box[2], box[3], width, height)
        return [bytes.fromhex(rows.at(row)) for row in range(height)]


class PictureWidget:
    def __init__(self, root: Element, page: Page) -> None:
        self._root = root
        self._slots = find_by(root, "data-slot")
        self._fields = find_by(root, "data-field")
        self._timer = Timer(root)
        self._file: Element | None = None  # the one that is being decoded
        self._picture: _Decoded | None = None
        self._grid: Grid | None = None  # of the last reading
        self._crop: Box = 0, 0, 0, 0
        self._is_size_given = False
        self._sandbox: SandboxWidget = page.widget_of(root.closest('[data-lt="sandbox"]'))
        self._sandbox.use_picture_reader(self)

    def open(self, file: Element) -> None:
        def decoded(result: Element) -> None:
            if self._file is file:
                self._sandbox.carefully(lambda: self._begin(result))

        most = MAX_MEGABYTES * 1_000_000
        if transfer.size_of(file, most) > most:
            raise ValueError(_("That file is over the limit of {most} MB.", most=MAX_MEGABYTES))
        self._file = file
        loader.openPicture(file, MAX_MEGAPIXELS * 1_000_000, LONGEST_SIDE, decoded)

    def adjust(self) -> None:
        """Shows the whole picture, with corners to drag."""
        if self._picture:
            self._is_size_given = False
            self._sandbox.show_crop(
                _("Drag the corners to the edges of the board, and check its rows and columns.")
            )
            self._show(self._picture, self._picture.whole)
            self._slots["frame"].firstElementChild.focus()

    def close(self) -> None:
        """Drops any reading that is under way."""
        self._file = None
        self._timer.cancel()

    def handle(self, event: Event) -> None:
        picture = self._picture
        if picture:
            self._sandbox.carefully(lambda: self._route(picture, event))

    def _route(self, picture: _Decoded, event: Event) -> None:
        target = event.target
        if target.hasAttribute("data-corner"):
            self._move_corner(picture, int(target.getAttribute("data-corner")), event)
        elif event.type == "change":
            self._is_size_given = True
            self._draw_frame(picture.whole)
        elif event.type == "click" and target.matches('[data-action="read-again"]'):
            self._size()  # a bad one is refused at once
            self._sandbox.say(_("Reading the picture…"))
            self._work(picture, search(picture, self._crop), None, is_cropped=True)

    def _begin(self, result: Element) -> None:
        if result == "too large":
            words = _("That picture is over the limit of {most} megapixels.", most=MAX_MEGAPIXELS)
            raise ValueError(words)
        if result == "damaged":
            raise ValueError(_("That picture cannot be opened. Save it again as PNG or JPEG."))
        self._picture, self._grid = _Decoded(result), None
        self._work(self._picture, search(self._picture), None, is_cropped=False)

    def _work(
        self,
        picture: _Decoded,
        steps: Iterator[PictureBoard | None],
        found: PictureBoard | None,
        is_cropped: bool,
    ) -> None:
        """One step at a time, so that the page stays alive."""

        def step() -> None:
            for best in steps:
                self._work(picture, steps, best, is_cropped)
                return
            finish = self._finish_crop if is_cropped else self._finish
            self._sandbox.carefully(lambda: finish(picture, found))

        self._timer.after(0, step)

    def _finish_crop(self, picture: _Decoded, found: PictureBoard | None) -> None:
        """A rough crop is enough for a new search. If that is no better, the frame is the board."""
        size = self._size()
        if found and found.grid.size != size:
            is_as_before = self._grid and self._grid.size == found.grid.size
            if self._is_size_given or is_as_before:
                found = None
        self._finish(picture, found or read_grid(picture, Grid(self._crop, size[0], size[1])))

    def _finish(self, picture: _Decoded, found: PictureBoard | None) -> None:
        if not found:
            self._crop = picture.whole
            self.adjust()
            words = _("No board was found. If there is one, drag the corners to its edges.")
            self._sandbox.say(words, is_fault=True)
            return
        self._grid, self._crop = found.grid, found.grid.box
        self._fields["crop-columns"].value = found.grid.columns
        self._fields["crop-rows"].value = found.grid.rows
        painting = EditableBoard.from_columns(found.columns, found.unsure)
        self._sandbox.check(painting, Palette([(colour, "") for colour in found.colours]))
        self._show(picture, found.grid.around(_MARGIN))

    def _move_corner(self, picture: _Decoded, corner: int, event: Event) -> None:
        """`corner` is where its x is in a box: 0 for the top left, and 2 for the bottom right."""
        x, y = self._crop[corner], self._crop[corner + 1]
        if event.type == "pointerdown":
            loader.tryCall(event.target, "setPointerCapture", event.pointerId)
        if event.type == "pointermove" and event.target.hasPointerCapture(event.pointerId):
            shown = self._slots["photo"].getBoundingClientRect()
            x = (event.clientX - shown.left) / shown.width * picture.width
            y = (event.clientY - shown.top) / shown.height * picture.height
        elif event.type == "keydown" and event.key in ARROWS:
            event.preventDefault()
            step = max(picture.width, picture.height) / _KEY_STEPS * (10 if event.shiftKey else 1)
            x, y = x + ARROWS[event.key][0] * step, y - ARROWS[event.key][1] * step
        else:
            return
        left, top, right, bottom = self._crop
        if corner:
            right = min(picture.width, max(left + _LEAST_CROP, x))
            bottom = min(picture.height, max(top + _LEAST_CROP, y))
        else:
            left, top = max(0, min(right - _LEAST_CROP, x)), max(0, min(bottom - _LEAST_CROP, y))
        self._crop = left, top, right, bottom
        if self._grid and not self._is_size_given:
            for name, cells in (
                ("crop-columns", (right - left) / self._grid.cell_width),
                ("crop-rows", (bottom - top) / self._grid.cell_height),
            ):
                self._fields[name].value = min(MAX_SIDE, max(1, round(cells)))
        self._draw_frame(picture.whole)

    def _show(self, picture: _Decoded, box: Box) -> None:
        picture.held.draw(self._slots["photo"], box[0], box[1], box[2], box[3])
        self._root.setAttribute("style", f"--shape:{(box[2] - box[0]) / (box[3] - box[1])}")
        self._draw_frame(box)

    def _draw_frame(self, shown: Box) -> None:
        width, height = shown[2] - shown[0], shown[3] - shown[1]
        left, top, right, bottom = self._crop
        sides = (
            (top - shown[1]) / height,
            (shown[2] - right) / width,
            (shown[3] - bottom) / height,
            (left - shown[0]) / width,
        )
        inset = " ".join([f"{100 * side:.2f}%" for side in sides])
        columns, rows = self._size()
        style = f"inset:{inset};--columns:{columns};--rows:{rows}"
        self._slots["frame"].setAttribute("style", style)

    def _size(self) -> tuple[int, int]:
        return number_in(self._fields["crop-columns"]), number_in(self._fields["crop-rows"])


make = PictureWidget
