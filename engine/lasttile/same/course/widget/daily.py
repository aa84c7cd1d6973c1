"""The daily puzzle's page: today's puzzle, the streak, and a result to copy."""

from lasttile.same.course.daily import PREFIX, DailyPuzzles, place_in_stock
from lasttile.same.course.session import PuzzleSession
from lasttile.same.course.view.modes import daily_report, result_text
from lasttile.same.course.widget.puzzle import show_puzzle
from lasttile.same.lesson.lesson import Lesson
from lasttile.ui.widget.browser import Element, Event, focus_board, window
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.storage import local_date, store, time_zone
from lasttile.ui.widget.transfer import copy_field

EVENTS = ("click",)


class DailyWidget:
    def __init__(self, root: Element, page: Page) -> None:
        self._root = root
        self._page = page
        self._daily = DailyPuzzles(store)
        self._holder = root.previousElementSibling
        self._share = root.querySelector(".lt-share")
        self._date = ""  # of the puzzle that is shown
        self._session: PuzzleSession | None = None

    def handle(self, event: Event) -> None:
        if event.target.matches('[data-action="share"]'):
            copy_field(self._share.querySelector("input"), self._report)
        elif event.target.matches('[data-action="today"]'):
            self._open_today()

    def catch_up(self) -> None:
        today, session = local_date(), self._session
        is_solving = session and session.is_in_progress and not session.best
        if self._date != today and not is_solving:
            self._open(self._daily.date_to_show(today))
        self._show_result()

    def _open(self, date: str) -> None:
        if date == self._date:
            return
        self._date, stock = date, self._root.querySelectorAll("[data-stock]")
        text = stock.item(place_in_stock(date, stock.length)).getAttribute("data-stock")
        puzzle = show_puzzle(self._page, self._holder, PREFIX + date, Lesson.from_json(text))
        puzzle.board.on_move.append(lambda backwards: self._moved(puzzle.session))
        self._session, shell = puzzle.session, puzzle.board.shell
        usual, today = shell.onward, self._root.querySelector('[data-action="today"]')
        shell.onward = lambda: usual() if date == local_date() else today

    def _open_today(self) -> None:
        self._open(local_date())
        self._show_result()
        focus_board(self._holder)

    def _moved(self, session: PuzzleSession) -> None:
        self._daily.note_played(self._date, time_zone())
        if session.stars:
            self._show_result()

    def _show_result(self) -> None:
        date, today = self._date, local_date()
        stars, days = self._daily.stars_on(date), self._daily.streak(today, time_zone())
        self._report(daily_report(date, days))
        self._root.querySelector(".lt-today").hidden = date == today or stars > 0
        self._share.hidden = not stars
        address = window.location.origin + window.location.pathname
        self._share.querySelector("input").value = result_text(date, stars, days, address)

    def _report(self, words: str) -> None:
        self._root.querySelector(".lt-report").textContent = words


make = DailyWidget
