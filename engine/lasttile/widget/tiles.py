"""Keeps one element for each tile through the whole game.

An element is given its new cell at once and the stylesheet eases it there. So a tap in
mid-animation lands on the tile that the reader saw, and that tile knows where it now is.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.board import cells_of
from lasttile.view.tiles import tile_attributes
from lasttile.widget.browser import find_all, replay_animation

if TYPE_CHECKING:
    from lasttile.same.board import Board, Cell
    from lasttile.same.step import Step
    from lasttile.widget.browser import Element


def cell_of(element: Element) -> Cell | None:
    """Where this tile stands in the game, unless it has been taken or is no tile."""
    if not element.hasAttribute("data-col"):
        return None
    return int(element.getAttribute("data-col")), int(element.getAttribute("data-row"))


class Tiles:
    """A tile's number is its place in the starting board's `cells_of`."""

    def __init__(self, container: Element, start: Board) -> None:
        self._container = container
        self._elements = find_all(container, ".lt-tile")
        self._cells: dict[int, Cell] = dict(enumerate(cells_of(start)))
        self._flagged: dict[str, list[int]] = {}

    def show(self, steps: list[Step], backwards: bool) -> None:
        """Move to the last of `steps`, which run from the start of the game."""
        board = steps[-1].board
        cells = dict(zip(_survivors(steps), cells_of(board)))
        for tile in self._cells:
            if tile not in cells:
                self._elements[tile].removeAttribute("data-col")
                self._elements[tile].removeAttribute("data-row")
        falls = False
        for tile, cell in cells.items():
            before = self._cells.get(tile)
            if cell != before:
                falls = falls or (before is not None and before[1] != cell[1])
                for name, value in tile_attributes(board.kind_at(cell[0], cell[1]), cell):
                    self._elements[tile].setAttribute(name, value)
        self._cells = cells
        motion = "back" if backwards else "fall" if falls else "slide"
        self._container.setAttribute("data-motion", motion)

    def flag(self, name: str, cells: list[Cell]) -> None:
        """Give a class to the tiles in these cells, and to no others."""
        before = self._flagged.get(name, [])
        after = self._tiles_in(cells)
        for tile in set(before) ^ set(after):
            self._elements[tile].classList.toggle(name)
        self._flagged[name] = after

    def shake(self, cell: Cell) -> None:
        for tile in self._tiles_in([cell]):
            replay_animation(self._elements[tile], "data-shake")

    def _tiles_in(self, cells: list[Cell]) -> list[int]:
        wanted = set(cells)
        return [tile for tile, cell in self._cells.items() if cell in wanted] if cells else []


def _survivors(steps: list[Step]) -> list[int]:
    """The numbers of the tiles still on the board, in the order of its `cells_of`."""
    tiles = list(range(steps[0].board.tiles_left))
    for before, step in zip(steps, steps[1:]):
        taken = set(step.group)
        tiles = [tile for tile, cell in zip(tiles, cells_of(before.board)) if cell not in taken]
    return tiles
