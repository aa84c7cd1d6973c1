"""Keeps one element for each item while it is on the board. The stylesheet does the moving."""

from lasttile.swap.board.view.pieces import field_html, piece_attributes, piece_class
from lasttile.swap.rules.items import EMPTY, PLAYERS
from lasttile.swap.rules.world import World
from lasttile.ui.markup import Content, join
from lasttile.ui.view.card import Marks
from lasttile.ui.widget.browser import (
    Element,
    Timer,
    document,
    element_of,
    find_all,
    replay_animation,
    set_attribute,
    set_content,
)

_REFUSED_MS = 600


class Pieces:
    def __init__(self, grid: Element, world: World) -> None:
        """Takes over the field in the grid. If that shows another world, call `replace` next."""
        self._grid = grid
        self._bumped = Timer(grid.closest("[data-lt]"))
        self._adopt(world)

    def _adopt(self, world: World) -> None:
        self.field = self._grid.querySelector(".lt-field")
        self._box = self.field.firstElementChild
        self._states = _states(world)
        cells = [cell for cell, item in enumerate(world.board.items) if item != EMPTY]
        children = self._box.children
        self._elements = {_key(world, cell): children.item(at) for at, cell in enumerate(cells)}
        self._marks: dict[int, str] = {}
        self._trails = ""

    def replace(self, world: World, marks_originals: bool = False) -> None:
        self.field.replaceWith(element_of(field_html(world, marks_originals)))
        self._adopt(world)

    def show(self, world: World, marks: Marks, trails: Content) -> None:
        board, states = world.board, _states(world)
        for key in list(self._states):
            if key not in states:
                self._elements.pop(key).remove()
        for key, state in states.items():
            cell = state // 4
            if key not in self._states:
                self._add(world, key, cell)
            elif state == self._states[key] and board.items[cell] not in PLAYERS:
                continue
            element = self._elements[key]
            for name, value in piece_attributes(world, cell):
                set_attribute(element, name, value)
        self._states = states
        self._mark(world, marks)
        if str(join(trails)) != self._trails:
            self._trails = str(join(trails))
            set_content(self.field.lastElementChild, trails)

    def bump(self, world: World, who: int, action: str) -> None:
        """The shake is an animation, so with reduced motion only `data-refused` shows."""
        element = self._elements[_key(world, world.cell_of(who))]
        replay_animation(element, "data-shake")
        element.setAttribute("data-refused", action)
        self._bumped.after(_REFUSED_MS, self._calm)

    def close(self) -> None:
        self._bumped.cancel()

    def _calm(self) -> None:
        for element in find_all(self._box, "[data-refused]"):
            element.removeAttribute("data-refused")

    def _add(self, world: World, key: int, cell: int) -> None:
        element = self._elements[key] = document.createElement("div")
        element.className = piece_class(world, cell)
        element.setAttribute("role", "img")
        element.setAttribute("data-drop", self._drop(world, cell))
        self._box.appendChild(element)

    def _drop(self, world: World, cell: int) -> int:
        """How far a new item falls: as many rows as are new in its column. 0 if it just appears."""
        if cell not in world.locks or not world.rules.gravity:
            return 0
        board = world.board
        column = list(board.column(cell % board.width))
        new = 0
        while column and _key(world, column[-1]) not in self._states:
            new += 1
            column.pop()
        return 0 if cell in column else new

    def _mark(self, world: World, marks: Marks) -> None:
        words: dict[int, str] = {}
        for word, places in marks.items():
            for column, row in places:
                key = _key(world, row * world.board.width + column)
                words[key] = (words.get(key, "") + " " + word).strip()
        for key in list(words) + list(self._marks):
            if key in self._elements:
                set_attribute(self._elements[key], "data-mark", words.get(key))
        self._marks = words


def _key(world: World, cell: int) -> int:
    """With the letter, because after an undo a number may go to another item."""
    return world.board.numbers[cell] << 7 | ord(world.board.items[cell])


def _states(world: World) -> dict[int, int]:
    """For each item, its cell and its kind of lock in one small number."""
    states = {}
    for cell, item in enumerate(world.board.items):
        if item != EMPTY:
            lock = world.locks.get(cell)
            states[_key(world, cell)] = 4 * cell + (1 + bool(lock.leaves) if lock else 0)
    return states
