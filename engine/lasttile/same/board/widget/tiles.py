"""Keeps one element for each tile through the whole game.

An element is given its new cell at once and the stylesheet eases it there. So a tap in
mid-animation lands on the tile that the reader saw, and that tile knows where it now is.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from lasttile.same.board.view.board import (
    BLAMED,
    DOOMED,
    NEEDED,
    joining_columns,
    joins,
    mark_words,
    numbered,
)
from lasttile.same.rules.board import Board, Cell, columns_of, remove_cells, slid
from lasttile.same.rules.state import GameState
from lasttile.same.words import tile_labeller
from lasttile.ui.markup import placement
from lasttile.ui.view.card import Marks
from lasttile.ui.widget.browser import Element, loader, replay_animation, set_attribute

Layout: TypeAlias = list[
    list[int]
]  # a board's columns, with each tile's number in place of its kind

_PLACING = "data-motion data-col data-row aria-label style"


def cell_of(element: Element) -> Cell | None:
    """Where this tile stands in the game, unless it has been taken or is no tile."""
    if not element.hasAttribute("data-col"):
        return None
    return int(element.getAttribute("data-col")), int(element.getAttribute("data-row"))


class Tiles:
    """A tile's number is its place among the container's children."""

    def __init__(self, container: Element, start: GameState) -> None:
        self._container = container
        self._elements: dict[int, Element] = {}
        self._kinds = [int(digit) for digit in "".join(columns_of(start.board))]
        self._path = [(start, numbered(start.board))]
        self._labellers: dict[int, Callable[[Cell], str]] = {}
        self._lit: set[int] = set()
        self._marks: dict[int, str] = {}
        self._lens_marks: dict[int, str] = {}
        columns = joining_columns(start.board)
        pairs = zip(columns, columns[1:])
        self._joins = [join for column, right in pairs for join in joins(column, right)]

    def show(self, states: list[GameState]) -> None:
        """Move to the last of `states`. One with no `before` has changed a tile's kind."""
        path, before, backwards = self._path, self._path[-1][1], len(states) < len(self._path)
        passed = []
        while len(path) > len(states) or path[-1][0] is not states[len(path) - 1]:
            passed.append(path.pop()[0])
        for state in states[len(path) :]:
            passed.append(state)
            path.append((state, slid(remove_cells(path[-1][1], state.group), state.board.rules)))
        is_repainted = not all(state.before for state in passed)
        motion = self._rearrange(before, states[-1].board, is_repainted, backwards)
        self._join([] if is_repainted else before, states[-1].board, motion)
        self._container.setAttribute("data-motion", motion)

    def light(self, cells: list[Cell]) -> None:
        tiles = {self._tile_at(cell) for cell in cells}
        for tile in tiles ^ self._lit:
            self._element(tile).classList.toggle("lt-lit")
        self._lit = tiles

    def mark(self, marks: Marks) -> Cell | None:
        """Set each tile's `data-mark`. Returns the cell of a tile that had none until now."""
        old, new = self._marks, mark_words(marks, self._path[-1][1])
        self._marks = new
        accuses = marks.get(DOOMED) or marks.get(BLAMED) or marks.get(NEEDED)
        self._container.toggleAttribute("data-accuses", bool(accuses))
        has_badges = any(marks[word] for word in marks if word != "focus")
        self._container.toggleAttribute("data-badges", has_badges)
        self._write_marks(old, new)
        fresh = [tile for tile in new if tile not in old]
        return cell_of(self._element(min(fresh))) if fresh else None

    def mark_for_lens(self, marks: Marks) -> None:
        """These stand beside the others, and each set is replaced without the other."""
        old, self._lens_marks = self._lens_marks, mark_words(marks, self._path[-1][1])
        self._write_marks(old, self._lens_marks)

    def marks_at(self, cell: Cell) -> list[str]:
        return self._words(self._tile_at(cell)).split()

    def animate(self, cell: Cell, attribute: str) -> None:
        replay_animation(self._element(self._tile_at(cell)), attribute)

    def _tile_at(self, cell: Cell) -> int:
        return self._path[-1][1][cell[0]][cell[1]]

    def _words(self, tile: int) -> str:
        return (self._marks.get(tile, "") + " " + self._lens_marks.get(tile, "")).strip()

    def _write_marks(self, old: dict[int, str], new: dict[int, str]) -> None:
        for tile in set(old) | set(new):
            if old.get(tile) != new.get(tile):
                set_attribute(self._element(tile), "data-mark", self._words(tile) or None)

    def _join(self, before: Layout, board: Board, motion: str) -> None:
        """Where pairs are groups, a column's joins change only when it or the next one does."""
        after, columns = self._path[-1][1], joining_columns(board)
        unchanged = list(zip(before, before[1:] + [[]])) if board.rules.min_group == 2 else []
        changes = []
        for column, pair in enumerate(zip(after, after[1:] + [[]])):
            if pair not in unchanged:
                for tile, join in zip(pair[0], joins(columns[column], columns[column + 1])):
                    if self._joins[tile] != join:
                        self._joins[tile] = join
                        changes.append(f"{tile}\x01{motion}\x01{join}")
        self._write("data-motion data-join", changes)

    def _rearrange(self, before: Layout, board: Board, every_tile: bool, backwards: bool) -> str:
        """Gives the motion, which the stylesheet times."""
        after = self._path[-1][1]
        old_cells = _cells_that_differ(before, [] if every_tile else after)
        new_cells = _cells_that_differ(after, [] if every_tile else before)
        falls = any(old_cells.get(tile, cell)[1] != cell[1] for tile, cell in new_cells.items())
        motion = "back" if backwards else "fall" if falls else "slide"
        changes = [f"{tile}\x01{motion}\x01\x01" for tile in old_cells if tile not in new_cells]
        for tile, cell in new_cells.items():
            old, kind = old_cells.get(tile), self._kinds[tile]
            if every_tile or not old:
                kind = board.kind_at(cell[0], cell[1])
            if cell != old or kind != self._kinds[tile]:
                changes.append(self._placed(tile, kind, cell, motion))
        self._write(_PLACING, changes)
        return motion

    def _write(self, attributes: str, rows: list[str]) -> None:
        if rows:
            loader.setOnChildren(self._container, attributes, "\x02".join(rows))

    def _placed(self, tile: int, kind: int, cell: Cell, motion: str) -> str:
        """The tile's number and its values for `_PLACING`."""
        if kind != self._kinds[tile]:
            self._element(tile).classList.replace(f"lt-k{self._kinds[tile]}", f"lt-k{kind}")
            self._kinds[tile] = kind
        if kind not in self._labellers:
            self._labellers[kind] = tile_labeller(kind)
        label = self._labellers[kind](cell)
        return f"{tile}\x01{motion}\x01{cell[0]}\x01{cell[1]}\x01{label}\x01{placement(cell)}"

    def _element(self, tile: int) -> Element:
        if tile not in self._elements:
            self._elements[tile] = self._container.children.item(tile)
        return self._elements[tile]


def _cells_that_differ(layout: Layout, other: Layout) -> dict[int, Cell]:
    """Where the tiles stand, in those columns that the other layout does not share."""
    return {
        tile: (column, row)
        for column, tiles in enumerate(layout)
        if column >= len(other) or tiles != other[column]
        for row, tile in enumerate(tiles)
    }
