"""One live lesson board: turns the reader's actions into moves, and moves into a redraw."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.attempt import LOST, MET, Attempt
from lasttile.game.lesson import Lesson
from lasttile.view.scene import Scene
from lasttile.view.tiles import tiles_html
from lasttile.view.words import LONE_TILE_REFUSED, move_report, position_report
from lasttile.widget import keyboard, pointer
from lasttile.widget.browser import to_js, window
from lasttile.widget.demo import Demo
from lasttile.widget.panel import Panel
from lasttile.widget.tiles import Tiles

if TYPE_CHECKING:
    from lasttile.same.board import Board, Cell
    from lasttile.widget.adviser import Adviser
    from lasttile.widget.browser import Element, Event
    from lasttile.widget.page import Page
    from lasttile.widget.zoom import Zoom


class BoardWidget:
    def __init__(self, root: Element, page: Page) -> None:
        self.root = root
        self._page = page
        self._grid = root.querySelector(".lt-grid")
        self._tile_box = root.querySelector(".lt-tiles")
        self._demo = Demo(self)
        self._adviser: Adviser | None = None
        self._pointed: Cell | None = None
        self._has_status = bool(root.querySelector(".lt-status"))
        self.panel = Panel(root)
        self.cursor = keyboard.Cursor(root.querySelector(".lt-cursor"))
        self._begin(Attempt(Lesson.from_json(root.getAttribute("data-lesson"))))
        self._zoom = _zoom_for(root)

    @property
    def position(self) -> Board:
        return self.attempt.step.board

    def handle(self, event: Event) -> None:
        if not (self._zoom and self._zoom.handle(event)):
            (keyboard if event.type in keyboard.EVENTS else pointer).handle(self, event)

    def close(self) -> None:
        self._demo.stop()
        if self._adviser:
            self._adviser.close()
        if self._zoom:
            self._zoom.close()

    def point(self, cell: Cell | None) -> None:
        if not self._demo.running:
            self.light(cell)

    def light(self, cell: Cell | None) -> None:
        board = self.attempt.step.board
        if cell and not board.kind_at(cell[0], cell[1]):
            cell = None
        self._pointed = cell
        group = board.group_at(cell[0], cell[1]) if cell else []
        self._tiles.flag("lt-lit", group)
        self.panel.fill(self._scene.slots(len(group) if cell else None))

    def tap(self, cell: Cell) -> None:
        self._demo.stop()
        self.cursor.move_to(self.attempt.step.board, cell)
        self.take(cell)

    def take(self, cell: Cell) -> None:
        board = self.attempt.step.board
        group = board.group_at(cell[0], cell[1])
        if group:
            self.attempt.take(group)
            self._moved(move_report(board, self.attempt.step), backwards=False)
            if self.attempt.step.bonus and "score" in self.attempt.lesson.show:
                self.panel.fly_bonus(self.attempt.step.bonus)
        elif board.width:
            self._tiles.shake(cell)
            self.light(cell)
            self.panel.say(LONE_TILE_REFUSED)

    def act(self, action: str) -> None:
        """Carry out a button's `data-action`."""
        was_showing = self._demo.running
        self._demo.stop()
        index = self.attempt.history.index
        if action == "undo":
            self.go_to(index - 1, "Undone.")
        elif action == "redo":
            self.go_to(index + 1, "Redone.")
        elif action == "restart":
            self._stop_solving()
            self.go_to(0, "Back at the start.")
        elif action == "back":
            self.go_to(self.attempt.last_open_index or 0, "Went back. The goal is in reach again.")
        elif action == "show" and not was_showing:
            self._demo.start()
        elif action == "deal":
            self._deal_again()
        elif action == "warnings":
            self._page.flip_warnings()
        elif action in ("label", "solve", "retry"):
            self._ask_for(action)

    def go_to(self, index: int, words: str) -> bool:
        backwards = index < self.attempt.history.index
        moved = self.attempt.history.go_to(index)
        if moved:
            self._moved(words + " " + position_report(self.attempt.step), backwards)
        return moved

    def heard_from_solver(self) -> None:
        before = self._scene.attributes
        self.redraw()
        if self._scene.attributes != before:
            notice = self._scene.notice
            self.panel.say(notice.spoken() if notice else self.panel.text_of("status"))

    def spoken_label(self, cell: Cell) -> str:
        return self._adviser.spoken_label(cell) if self._adviser else ""

    def redraw(self) -> None:
        # The notice's button is about to go, and the keyboard must not lose its place. Focus
        # moves at the end, because the handlers that it sets off run at once.
        had_focus = self.root.querySelector(":is(.lt-notice, .lt-status) :focus")
        warnings = self._page.warnings.on
        adviser = self._advise() if self._has_status else self._adviser
        if adviser:
            adviser.update(warnings)
            self.panel.fill({"status": adviser.status_html(warnings)})
            for name, cells in adviser.flags().items():
                self._tiles.flag(name, cells)
        self._scene = self._new_scene(warnings, bool(adviser and adviser.thinking))
        notice = self._scene.notice
        self.panel.show(self._scene)
        self._tiles.flag("lt-marked", notice.marked if notice else [])
        self.light(self.cursor.cell if self.cursor.shown else self._pointed)
        if had_focus and not self.root.querySelector(":focus"):
            self._grid.focus(to_js({"preventScroll": True}))

    def _begin(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self._tiles = Tiles(self._tile_box, attempt.step)
        self._scene = self._new_scene(self._page.warnings.on, False)

    def _new_scene(self, warnings: bool, thinking: bool) -> Scene:
        return Scene(self.attempt, warnings, thinking)

    def _moved(self, words: str, backwards: bool) -> None:
        self._tiles.show([turn.step for turn in self.attempt.history.so_far], backwards)
        self.cursor.move_to(self.attempt.step.board, self.cursor.cell)
        self._pointed = None
        self.redraw()
        notice = self._scene.notice
        self.panel.say(words + " " + notice.spoken() if notice else words)

    def _advise(self) -> Adviser:
        # Imported late: most boards never need it.
        from lasttile.widget.adviser import Adviser

        self._adviser = self._adviser or Adviser(self, self._page.oracle)
        return self._adviser

    def _stop_solving(self) -> None:
        if self._adviser and self._adviser.solving:
            self._adviser.solving = False
            self.panel.label_button("solve", "Solve")

    def _ask_for(self, action: str) -> None:
        adviser = self._advise()
        adviser.try_again()
        move = self.attempt.move_to_show()
        if action == "label":
            adviser.labels_on = not adviser.labels_on
            self.panel.press_button("label", adviser.labels_on)
        elif action == "solve" and adviser.solving and move:
            self.take(move)
            return
        elif action == "solve":
            adviser.solving = True
            self.panel.label_button("solve", "Next")
            if self.attempt.standing in (MET, LOST):
                self.go_to(self.attempt.index_to_show_from(), "Went back.")
        self.redraw()
        self.panel.say(self.panel.text_of("status"))

    def _deal_again(self) -> None:
        from lasttile.same.deal import deal

        lesson = self.attempt.lesson
        seed = int(window.Math.random() * (1 << 30))
        board = deal(
            seed, rows=lesson.board.height, columns=lesson.board.width, kinds=lesson.deal_kinds
        )
        self._tile_box.innerHTML = tiles_html(board)
        self._begin(Attempt(lesson, board))
        self._moved("A new deal. " + position_report(self.attempt.step), backwards=False)


def _zoom_for(root: Element) -> Zoom | None:
    if not root.querySelector(".lt-zoom"):
        return None
    from lasttile.widget import zoom

    return zoom.Zoom(root)


make = BoardWidget
