"""Arrow keys, Enter, Space and U."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.view.tiles import placement
from lasttile.view.words import cursor_report
from lasttile.widget.browser import to_js

if TYPE_CHECKING:
    from lasttile.same.board import Board, Cell
    from lasttile.widget.browser import Element, Event
    from lasttile.widget.playable import Playable

EVENTS = ("keydown", "focusin", "focusout")

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowDown": (0, -1), "ArrowUp": (0, 1)}


class Cursor:
    """Always stands on a tile, while there is one."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self.cell = (0, 0)
        self.shown = False

    def show(self, shown: bool) -> None:
        self.shown = shown
        self._element.classList.toggle("lt-shown", shown)

    def reveal(self) -> None:
        """For a board that is larger than the screen."""
        self._element.scrollIntoView(to_js({"block": "nearest", "inline": "nearest"}))

    def move_to(self, board: Board, cell: Cell) -> None:
        column = max(0, min(cell[0], board.width - 1))
        row = max(0, cell[1])
        while row and not board.kind_at(column, row):
            row -= 1
        self.cell = (column, row)
        self._element.setAttribute("style", placement(self.cell))


def handle(board: Playable, event: Event) -> None:
    on_grid = event.target.matches(".lt-grid")
    if event.type == "keydown":
        if not (event.ctrlKey or event.metaKey or event.altKey):
            _key(board, event, on_grid)
    elif event.type == "focusout":
        board.cursor.show(False)
        board.point(None)
    elif on_grid and event.target.matches(":focus-visible"):
        _look(board, board.cursor.cell)


def _key(board: Playable, event: Event, on_grid: bool) -> None:
    key = event.key
    column, row = board.cursor.cell
    if key in ("u", "U"):
        if not event.repeat:  # in the full game, a key held down would cost dear
            board.act("undo")
    elif on_grid and key in ARROWS:
        across, up = ARROWS[key]
        _look(board, (column + across, row + up))
        board.cursor.reveal()
    elif on_grid and key in ("Enter", " ") and not event.repeat:
        board.cursor.show(True)
        board.tap((column, row))


def _look(board: Playable, cell: Cell) -> None:
    position = board.position
    board.cursor.show(True)
    if position.width:
        board.cursor.move_to(position, cell)
        board.point(board.cursor.cell)
        board.panel.say(
            cursor_report(position, board.cursor.cell) + board.spoken_label(board.cursor.cell)
        )
