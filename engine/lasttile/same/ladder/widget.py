"""The ladder's page: a lesson board for the reader's position, and the choice of rung."""

import json

from lasttile.core.messages import _, paragraph
from lasttile.core.verdict import Finding
from lasttile.same.analysis.questions import Question
from lasttile.same.ladder import view
from lasttile.same.ladder.climb import Climb
from lasttile.same.ladder.progress import LadderProgress
from lasttile.same.ladder.rungs import MAX_LINK, RUNGS, UPRIGHT, WIDE, read_link, rung_above
from lasttile.same.lesson.widget.board import LessonBoard
from lasttile.ui.widget import transfer
from lasttile.ui.widget.browser import (
    Element,
    Event,
    document,
    focus_board,
    is_upright,
    random_below,
    reveal,
    window,
)
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.slots import Slots
from lasttile.ui.widget.solver import SolverClient
from lasttile.ui.widget.storage import store

EVENTS = ("change",)


class LadderWidget:
    _board: LessonBoard

    def __init__(self, root: Element, page: Page) -> None:
        self._page = page
        self._holder = root.previousElementSibling
        self._choice = root.querySelector("select")
        self._slots = Slots(root)
        self._solver = SolverClient(root, self._answered, self.redraw)
        self._fault = ""
        shape = UPRIGHT if is_upright() else WIDE
        stock = json.loads(root.getAttribute("data-stock"))[shape]
        self._climb = Climb(LadderProgress(store), stock, random_below, shape)
        self._open(self._linked_rung() or self._climb.progress.rung_to_open)
        page.listen(root, window, "hashchange", lambda event: self._follow_link())
        page.listen(root, self._holder, "click", self._resume)

    def handle(self, event: Event) -> None:
        self._fault = ""
        self._open(int(self._choice.value))
        reveal(self._holder.firstElementChild)

    def catch_up(self) -> None:
        if self._climb.catch_up():
            self._show()
        self._show_others()
        self.redraw()

    def redraw(self) -> None:
        cleared = [rung for rung in RUNGS if self._climb.progress.clears(rung)]
        fault = paragraph(self._fault, store.message)
        self._slots.fill({"rungs": view.rungs_html(cleared), "fault": fault})
        self._choice.value = str(self._climb.rung)

    def close(self) -> None:
        self._solver.close()

    def _linked_rung(self) -> int | None:
        """The link is then dropped, so that a reload stays on the rung that the reader reached."""
        try:
            rung = read_link(transfer.start_of(window, "location.hash", MAX_LINK + 2)[1:])
        except ValueError as error:
            self._fault = paragraph(_("That link cannot be opened."), str(error))
            return None
        if rung:
            self._fault = ""
            transfer.set_fragment("")
        return rung

    def _follow_link(self) -> None:
        rung = self._linked_rung()
        if rung:
            self._open(rung)
        self.redraw()

    def _open(self, rung: int) -> None:
        self._climb.open(rung)
        self._show()

    def _skip(self) -> None:
        self._climb.skip()
        self._show()

    def _go_on(self) -> None:
        """By the page's link onward, such as the path's, or else up a rung."""
        link = document.querySelector("a[data-continue]")
        if link:
            link.click()
        else:
            self._open(rung_above(self._climb.rung) or self._climb.rung)

    def _resume(self, event: Event) -> None:
        if event.target.matches('[data-action="resume"]'):
            self._climb.resume(event.target.value)
            self._show()

    def _show_others(self) -> None:
        self._board.slots.fill({"others": view.others_html(self._climb)})

    def _show(self) -> None:
        climb, had_focus = self._climb, self._holder.querySelector(":focus")
        self._solver.ask(climb.next_question())  # before the board's own, which then comes first
        old = self._holder.firstElementChild
        lens = old.getAttribute("data-lens") if old.hasAttribute("data-lens") else ""
        self._page.replace(self._holder, view.position_html(climb.place.position, lens))
        board: LessonBoard = self._page.widget_of(self._holder.firstElementChild)
        self._board = board
        attempt, actions = board.attempt, board.shell.actions

        def hinted() -> None:
            if board.shell.is_showing:
                climb.note_shown()

        def moved(backwards: bool) -> None:
            climb.moved(attempt.history.so_far)
            self.redraw()

        attempt.go_to(0)  # the saved moves count, and not those of an earlier visit
        for move in climb.place.moves:
            attempt.take(attempt.state.board.group_at(*move))
        board.jumped("", backwards=False)
        board.on_move.append(moved)
        board.on_draw.append(lambda scene: view.add_ending(scene, climb, attempt))
        board.shell.on_hint.append(hinted)
        actions[view.ANOTHER] = self._skip
        actions[view.ONWARD] = self._go_on
        self._show_others()
        self.redraw()
        if had_focus:
            focus_board(self._holder)
            reveal(self._holder.firstElementChild)

    def _answered(self, question: Question, finding: Finding) -> None:
        self._climb.record(finding)
        self._solver.ask(self._climb.next_question())


make = LadderWidget
