"""A live board of an author's own game: its cells and the lesson shell, joined to an attempt."""

import json
from typing import Any

from lasttile.core.messages import _, paragraph
from lasttile.core.verdict import MET
from lasttile.custom import view
from lasttile.custom.lesson import Cell, CustomAttempt, CustomLesson
from lasttile.ui.markup import Attributes, placement
from lasttile.ui.view.card import Marks, Scene
from lasttile.ui.widget.browser import (
    ARROWS,
    Element,
    Event,
    find_all,
    loader,
    replay_animation,
    reveal,
    set_attribute,
)
from lasttile.ui.widget.lesson import HintSteps, LessonShell
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.slots import Slots

EVENTS = ("click", "keydown", "focusin", "focusout")


class _TableInPage:
    """It takes into Python only the part that holds the row."""

    def __init__(self, root: Element) -> None:
        self._parts = root.querySelector(".lt-table").children

    def __getitem__(self, row: int) -> str:
        part, index = divmod(row, view.ROWS_IN_A_PART)
        return str(json.loads(self._parts.item(part).getAttribute("data-part"))[index])


class CustomBoard:
    look_ms = 900
    settle_ms = 450

    def __init__(self, root: Element, page: Page) -> None:
        text = root.getAttribute("data-lesson")
        table: Any = _TableInPage(root)
        self.attempt = attempt = page.unfinished.resume(
            root, text, lambda: CustomAttempt(CustomLesson.from_json(text, table))
        )
        attempt.lesson.table = table
        self.slots = Slots(root)
        self.shell = LessonShell(root, page, self)
        self._page = page
        self._tiles = dict(zip(attempt.lesson.cells, find_all(root, ".lt-tile")))
        self._drawn: dict[Cell, Attributes] = {}
        self._marks: Marks = {}
        self._cursor, self._cursor_cell = root.querySelector(".lt-cursor"), (0, 0)
        self._picked: Cell | None = None
        self._reply = ""

    def close(self) -> None:
        self.shell.close()
        self.attempt.lesson.table = []  # or an attempt that is kept would keep this page too

    def hinter(self) -> HintSteps:
        return self.shell.hint_steps(lambda: view.hint_notices(self.attempt))

    def say(self, words: str) -> None:
        self.slots.say(words)

    def play(self, move: str) -> None:
        before, self._picked = self.attempt.state, None
        self._reply = self.attempt.prompter.reply_to(lambda wrong: wrong == move)
        if self._reply:
            self.shell.forget_hint()
            self.report("")
        else:
            self.attempt.play(move)
            self.moved(view.move_report(before, self.attempt.state))

    def jumped(self, words: str, backwards: bool) -> None:
        self.moved(paragraph(words, view.position_report(self.attempt.state)))

    def moved(self, words: str) -> None:
        self._picked, self._reply = None, ""
        self.report(words)

    def scene(self) -> Scene:
        return view.lesson_scene(self.attempt, self._page.warnings.on, self._reply)

    def handle(self, event: Event) -> None:
        target = event.target
        if event.type == "keydown":
            self._key(event)
        elif event.type == "focusout":
            self._cursor.classList.remove("lt-shown")
        elif event.type == "focusin":
            if target.matches(".lt-grid:focus-visible"):
                self._look_at(self._cursor_cell)
        elif target.hasAttribute("data-action"):
            self.shell.act(target.getAttribute("data-action"))
        elif (tile := loader.tappedElement(event)) and tile.hasAttribute("data-col"):
            self._cursor.classList.remove("lt-shown")
            self._tap((int(tile.getAttribute("data-col")), int(tile.getAttribute("data-row"))))

    def _key(self, event: Event) -> None:
        key, on_grid = event.key, event.target.matches(".lt-grid")
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if on_grid and key in ARROWS:
            (column, row), (columns, rows) = self._cursor_cell, self.attempt.lesson.size
            column, row = column + ARROWS[key][0], row + ARROWS[key][1]
            self._look_at((max(0, min(column, columns - 1)), max(0, min(row, rows - 1))))
        elif event.repeat:
            return
        elif key in ("u", "U"):
            self.shell.act("undo")
        elif on_grid and key in ("Enter", " "):
            self._cursor.classList.add("lt-shown")
            self._tap(self._cursor_cell)
        elif key == "Escape" and self._picked:
            self._tap(self._picked)

    def _look_at(self, cell: Cell) -> None:
        self._place_cursor(cell)
        self._cursor.classList.add("lt-shown")
        reveal(self._cursor)
        self.say(view.cursor_report(self.attempt.state, cell, self._marks))

    def _place_cursor(self, cell: Cell) -> None:
        self._cursor_cell = cell
        self._cursor.setAttribute("style", placement(cell))

    def _tap(self, cell: Cell) -> None:
        self.shell.stop_showing()
        self._place_cursor(cell)
        state, picked = self.attempt.state, self._picked
        for taps in ([picked, cell], [cell]):  # finishing a move comes before starting one
            for move in state.moves:
                if view.taps_of(move) == taps:
                    self.play(move)
                    return
        choices = [] if cell == picked else self._choices(cell)
        self._picked = cell if choices else None
        self.redraw()
        if choices:
            self.say(view.choices_report(state, choices))
        elif cell == picked:
            self.say(_("Put back."))
        elif state.status != MET:
            self.say(_("No move starts here."))
            if cell in self._tiles:
                replay_animation(self._tiles[cell], "data-shake")

    def _choices(self, first: Cell) -> list[Cell]:
        moves = [view.taps_of(move) for move in self.attempt.state.moves]
        return [taps[-1] for taps in moves if taps[0] == first]

    def report(self, words: str) -> None:
        """Redraw, and say the words and then the card's own."""
        self.say(paragraph(words, self.redraw().spoken()))

    def redraw(self) -> Scene:
        scene = self.shell.add_to(self.scene())
        view.add_hint_arrow(scene)
        if self._picked:
            scene.marks[view.PICKED] = [self._picked]
            scene.marks[view.CHOICE] = self._choices(self._picked)
        self._marks = scene.all_marks()
        for cell, tile in self._tiles.items():
            attributes = view.cell_attributes(self.attempt.state, cell, self._marks)
            before, self._drawn[cell] = self._drawn.get(cell), attributes
            if before != attributes:
                for name, value in attributes:
                    set_attribute(tile, name, value)
                if before and before[0] != attributes[0]:
                    tile.removeAttribute("data-shake")
                    replay_animation(tile, "data-changed")
        self.slots.show(scene)
        return scene


class Walkthrough(CustomBoard):
    """An annotated game: step along its line, or leave it and come back."""

    def __init__(self, root: Element, page: Page) -> None:
        super().__init__(root, page)
        self.shell.actions.update(step=self._step, skip=self._skip_to_note)

    def scene(self) -> Scene:
        scene = super().scene()
        view.add_notes(scene, self.attempt)
        return scene

    def _step(self) -> None:
        attempt = self.attempt
        if attempt.moves_on_solution < attempt.history.index:
            self.shell.go_to(attempt.moves_on_solution, _("Back in the game."))
        elif attempt.move_to_show():
            self.play(attempt.move_to_show())

    def _skip_to_note(self) -> None:
        attempt = self.attempt
        while attempt.moves_on_solution == attempt.history.index and attempt.move_to_show():
            attempt.play(attempt.move_to_show())
            if attempt.history.index in [note[0] for note in attempt.lesson.notes]:
                break
        self.jumped("", backwards=False)


def make(root: Element, page: Page) -> CustomBoard:
    board = Walkthrough(root, page) if root.hasAttribute("data-notes") else CustomBoard(root, page)
    board.redraw()
    return board
