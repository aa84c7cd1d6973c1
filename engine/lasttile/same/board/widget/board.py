"""The one live SameGame board. It is given states and marks, and knows no goal or solver."""

from __future__ import annotations

from collections.abc import Callable

from lasttile.core.messages import _, paragraph
from lasttile.same.board.view import board as view
from lasttile.same.board.view import preview
from lasttile.same.board.widget.lens import LensSwitch
from lasttile.same.board.widget.tiles import Tiles, cell_of
from lasttile.same.board.widget.zoom import Zoom
from lasttile.same.rules.board import Board, Cell, Group, key_of
from lasttile.same.rules.state import GameState
from lasttile.same.words import cursor_report, refusal
from lasttile.ui.markup import placement
from lasttile.ui.view.card import Marks
from lasttile.ui.widget.browser import ARROWS, Element, Event, loader, reveal, set_content
from lasttile.ui.widget.slots import Slots

EVENTS = ("pointerover", "pointerdown", "pointerout", "click", "keydown", "focusin", "focusout")
_LABELS = (view.KEEPS, view.LOSES, view.UNSURE)  # they come one by one, all over the board


class BoardView:
    """It reports a tile that the reader chose to `tap`, and a button's action to `act`."""

    state: GameState
    tiles: Tiles

    def __init__(
        self,
        root: Element,
        slots: Slots,
        tap: Callable[[Cell], object],
        act: Callable[[str], object],
        drawn: GameState | None = None,
    ) -> None:
        """`drawn` is the state that the build drew, if it drew one."""
        self.single_tile_label = ""  # while set, pointing picks one tile and not its group
        self.zoom = _zoom_for(root)
        self._root = root
        self._slots = slots
        self._tap = tap
        self._act = act
        self._box = root.querySelector(".lt-tiles")
        self._cursor = Cursor(root.querySelector(".lt-cursor"))
        self._start = drawn
        self._held: Cell | None = None
        self._plan: list[Cell] = []  # the cells that a plan has marked, or that a line needed
        self._previewed: tuple[GameState, Group, bool] | None = None
        self._tried: set[str] = set()
        self._lens: LensSwitch | None = None
        if drawn:
            self.state, self.tiles = drawn, Tiles(self._box, drawn)
            if root.hasAttribute("data-lens"):
                self.tiles.mark_for_lens(self._lens_switch().marks(drawn.board))

    def close(self) -> None:
        if self.zoom:
            self.zoom.close()
        if self._lens:
            self._lens.hide_note()

    # Output

    def show(self, states: list[GameState], score: int | None = None, counts: bool = True) -> None:
        """Move to the last of `states`, which run from the start of the game."""
        start, self.state = states[0].board, states[-1]
        board, score = self.state.board, self.state.score if score is None else score
        if states[0] is not self._start:
            self._start = states[0]
            self._root.setAttribute("style", f"--columns:{start.span};--rows:{start.height}")
            set_content(self._box, view.tiles_html(start))
            self.tiles = Tiles(self._box, states[0])
            self._tried.clear()
        self._tried.add(key_of(board))
        self.tiles.show(states)
        if self._lens:
            self.tiles.mark_for_lens(self._lens.marks(board))
        self._cursor.move_to(board, self._cursor.cell)
        self._slots.set_attributes(view.position_attributes(start, board, score))
        if counts:
            self.count(start, board, score)
        self._held = None
        self.point_at(self._cursor.cell if self._cursor.shown else None)

    def count(self, start: Board, board: Board, score: int) -> None:
        self._slots.fill(view.position_slots(start, board, score))

    def mark(self, marks: Marks) -> None:
        """Put these marks on the tiles, take all others off, and bring a new one into view.

        With a starred group, a plan's two tiles get arrows to where that move would land them.
        """
        group, watched = (
            marks.get(view.HINT),
            marks.get(view.RESCUE, []) + marks.get(view.PARTNER, []),
        )
        paths = preview.paths_html(self.state.board, group, watched) if group and watched else ""
        self._slots.fill({"paths": paths})
        newly_marked = self.tiles.mark(marks)
        plan = watched + (group or []) if watched else marks.get(view.NEEDED, [])
        is_new_plan, self._plan = plan and plan != self._plan, plan
        if not (self.zoom and self._start):
            return
        if is_new_plan:
            self.zoom.frame(plan, self._start.board, self.state.board)
        elif newly_marked and not any(label in marks for label in _LABELS):
            self.zoom.reveal(newly_marked, self._start.board)

    def hold(self, cell: Cell | None, single_tile_label: str = "") -> None:
        """Point at a cell, whatever the reader's pointer does, until the board changes."""
        self._held = None
        self.point_at(cell, single_tile_label)
        self._held = cell

    def point_at(self, cell: Cell | None, single_tile_label: str = "") -> None:
        """Light what a tap here would take, and show what that is worth and what would follow."""
        if self._held:
            return
        board, label = self.state.board, single_tile_label or self.single_tile_label
        cell = cell if cell and board.kind_at(*cell) else None
        group = board.group_at(*cell) if cell and not label else []
        slots = view.pointing_slots(self.state, group if cell else None, self._slots.has("score"))
        if cell and label:
            group, slots["label"] = [cell], label
        if (self.state, group, not label) != self._previewed:
            self._previewed = self.state, group, not label
            move = [] if label else group
            landing = preview.preview_html(board, move) if move else ""
            slots["preview"] = preview.outline_html(group), landing
            slots["lens"] = self._lens.count_html(board, move) if self._lens else ""
        if cell and self._lens:
            self._lens.hide_note()
        self.tiles.light(group)
        self._slots.fill(slots)

    def refuse(self, cell: Cell) -> None:
        self.tiles.animate(cell, "data-shake")
        self.point_at(cell)
        self._slots.say(refusal(self.state.board))

    # Input

    def handle(self, event: Event) -> None:
        kind = event.type
        if self.zoom and self.zoom.handle(event):
            return
        if kind == "click":
            self._click(event)
        elif kind in ("pointerover", "pointerdown"):
            self.point_at(cell_of(event.target))
        elif kind == "pointerout":  # a finger that lifts or starts to scroll ends up here too
            # From one tile to the next, the preview stays until `pointerover` changes it.
            if not self._box.contains(getattr(event, "relatedTarget", None)):
                self.point_at(None)
        elif kind == "focusout":
            self._cursor.show(False)
            self.point_at(None)
        elif kind == "focusin" and event.target.matches(".lt-grid:focus-visible"):
            self._look_at(self._cursor.cell)
        elif kind == "keydown" and not (event.ctrlKey or event.metaKey or event.altKey):
            self._key(event)

    def _click(self, event: Event) -> None:
        """Only a click takes a group: the browser sends none for a scroll."""
        if event.target.hasAttribute("data-action"):
            action = event.target.getAttribute("data-action")
            if action == "lens":
                self._turn_lens()
            else:
                self._act(action)
            return
        # The loader watches presses from first paint, so it is the one judge of what a tap is.
        tapped = loader.tappedElement(event)
        cell = cell_of(tapped) if tapped else None
        if cell:
            self._choose(cell, by_key=False)

    def _key(self, event: Event) -> None:
        key, on_grid = event.key, event.target.matches(".lt-grid")
        column, row = self._cursor.cell
        if on_grid and key in ARROWS:
            self._look_at((column + ARROWS[key][0], row + ARROWS[key][1]))
            self._cursor.reveal()
        elif event.repeat:  # in the full game, a key held down would cost dear
            return
        elif key in ("u", "U"):
            self._act("undo")
        elif on_grid and key in ("Enter", " "):
            self._choose((column, row), by_key=True)

    def _choose(self, cell: Cell, by_key: bool) -> None:
        self._cursor.show(by_key)
        self._cursor.move_to(self.state.board, cell)
        if self.state.board.width:
            self._tap(cell)

    def _look_at(self, cell: Cell) -> None:
        board = self.state.board
        self._cursor.show(True)
        if board.width:
            self._cursor.move_to(board, cell)
            cell = self._cursor.cell
            self.point_at(cell)
            marks = [_(view.SPOKEN_MARKS.get(mark, "")) for mark in self.tiles.marks_at(cell)]
            self._slots.say(paragraph(cursor_report(board, cell), *(marks + self._foresee(cell))))

    def _foresee(self, cell: Cell) -> list[str]:
        """What the preview shows, in words."""
        board = self.state.board
        group = [] if self.single_tile_label else board.group_at(*cell)
        if not group:
            return []
        count = self._lens.report(board, group) if self._lens else ""
        return [preview.preview_report(board, group), count]

    def _turn_lens(self) -> None:
        lens, board = self._lens_switch(), self.state.board
        lens.turn(board)
        self.tiles.mark_for_lens(lens.marks(board))
        self._previewed = None
        self._slots.fill({"lens": lens.count_html(board, [])})

    def _lens_switch(self) -> LensSwitch:
        from lasttile.same.board.widget import lens  # late: most boards never need it

        self._lens = self._lens or lens.LensSwitch(self._root, self._slots, self._tried)
        return self._lens


def _zoom_for(root: Element) -> Zoom | None:
    if not root.querySelector(".lt-zoom"):
        return None
    from lasttile.same.board.widget import zoom  # late: most boards never need it

    return zoom.Zoom(root)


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
