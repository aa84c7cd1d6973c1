"""The keyboard's place on the board."""

from lasttile.same.rules.board import Board, Cell
from lasttile.ui.markup import placement
from lasttile.ui.widget.browser import Element, reveal


class Cursor:
    """It always stands on a tile, while there is one."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self.cell = (0, 0)
        self.shown = False

    def show(self, shown: bool) -> None:
        self.shown = shown
        self._element.classList.toggle("lt-shown", shown)

    def reveal(self) -> None:
        """For a board that is larger than the screen."""
        reveal(self._element)

    def move_to(self, board: Board, cell: Cell) -> None:
        column = max(board.span - board.width, min(cell[0], board.span - 1))
        row = max(0, cell[1])
        while row and not board.kind_at(column, row):
            row -= 1
        self.cell = (column, row)
        self._element.setAttribute("style", placement(self.cell))
