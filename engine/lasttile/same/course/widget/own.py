"""The page of the reader's own positions: it shows those that are due, one after another."""

from lasttile.core.days import day_number
from lasttile.same.course.missed import lesson_of
from lasttile.same.course.session import PuzzleSession
from lasttile.same.course.view.modes import own_report
from lasttile.same.course.widget.puzzle import show_puzzle
from lasttile.same.missed import PREFIX, OwnPuzzles
from lasttile.ui.widget.browser import Element, Event, document
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.storage import local_date, store

EVENTS = ("click",)


class OwnWidget:
    def __init__(self, root: Element, page: Page) -> None:
        self._root = root
        self._page = page
        self._own = OwnPuzzles(store)
        self._session: PuzzleSession | None = None

    def handle(self, event: Event) -> None:
        if event.target.matches('[data-action="onward"]') and not self._show_next():
            course_map = document.querySelector("[data-course-map]")
            if course_map:
                course_map.click()

    def catch_up(self) -> None:
        """A puzzle stays while it is due, and for the rest of the day if it was tried here."""
        session, today = self._session, day_number(local_date())
        was_tried = session and session.today == today and session.has_result
        if session and self._own.is_due(session.name, today):
            self._report(today)
        elif not was_tried:
            self._show_next()

    def _show_next(self) -> bool:
        holder, today = self._root.previousElementSibling, day_number(local_date())
        self._session = None
        for name in self._own.due(today):
            if missed := self._own.position(name):  # a damaged one is set aside
                self._session = show_puzzle(self._page, holder, name, lesson_of(missed)).session
                break
        holder.hidden = not self._session
        self._report(today)
        return self._session is not None

    def _report(self, today: int) -> None:
        due = self._own.due(today)
        here = len([name for name in due if name.startswith(PREFIX)])
        waits = [day - today for day, name in self._own.waiting() if name not in due]
        report = own_report(here, len(due) - here, waits[0] if waits else 0)
        self._root.querySelector(".lt-report").textContent = report


make = OwnWidget
