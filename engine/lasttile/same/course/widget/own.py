"""The page of the reader's own positions: it shows those that are due, one after another."""

from lasttile.core.days import day_number
from lasttile.same.course.missed import lesson_of
from lasttile.same.course.view.modes import own_report
from lasttile.same.course.widget.puzzle import show_puzzle
from lasttile.same.missed.position import PREFIX
from lasttile.same.missed.puzzles import OwnPuzzles
from lasttile.ui.widget.browser import Element, Event, document
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.storage import local_date, store

EVENTS = ("click",)


class OwnWidget:
    def __init__(self, root: Element, page: Page) -> None:
        self._root = root
        self._page = page
        self._show_next()

    def handle(self, event: Event) -> None:
        if event.target.matches('[data-action="onward"]') and not self._show_next():
            course_map = document.querySelector("[data-course-map]")
            if course_map:
                course_map.click()

    def redraw(self) -> None:
        """Its puzzle redraws itself."""

    def close(self) -> None:
        """It has nothing running."""

    def _show_next(self) -> bool:
        own, today = OwnPuzzles(store), day_number(local_date())
        holder, due = self._root.nextElementSibling, own.due(today)
        names = [name for name in due if name.startswith(PREFIX)]
        others = len(due) - len(names)
        position = None
        while names and not (position := own.position(names[0])):  # a damaged one is set aside
            names.pop(0)
        if position:
            show_puzzle(self._page, holder, position.name, lesson_of(position))
        holder.hidden = not position
        waits = [day - today for day, name in own.waiting() if day > today]
        report = own_report(len(names), others, waits[0] if waits else 0)
        self._root.querySelector(".lt-report").textContent = report
        return position is not None


make = OwnWidget
