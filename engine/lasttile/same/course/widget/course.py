"""The course map: puts the reader's stars on the page's links, and finds where to go on."""

from lasttile.core.days import day_number
from lasttile.core.finished import FinishedBoards
from lasttile.core.messages import ngettext
from lasttile.core.progress import MOST_STARS, Progress
from lasttile.same.course.daily import DailyPuzzles
from lasttile.same.course.rating import Rating
from lasttile.same.course.view.course import resume_label, return_label, tally_html
from lasttile.same.course.view.modes import streak_text
from lasttile.same.deals.clears import FirstClears
from lasttile.same.ladder.progress import LadderProgress
from lasttile.same.missed import PREFIX, OwnPuzzles
from lasttile.ui.widget.browser import (
    Element,
    Event,
    document,
    find_all,
    find_by,
    set_attribute,
    set_content,
)
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.saves import Saves
from lasttile.ui.widget.storage import local_date, store, time_zone

EVENTS = ("click", "change")


class CourseWidget:
    def __init__(self, root: Element, page: Page) -> None:
        self._slots = find_by(root, "data-slot")
        self._resume = root.querySelector('[data-action="resume"]')
        self._links = find_all(document, "a[data-puzzle]")
        self._names = [link.getAttribute("data-puzzle") for link in self._links]
        self._onward = self._links[0]
        self._progress = Progress(store)
        self._own = OwnPuzzles(store)
        self._daily = DailyPuzzles(store)
        self._saves = Saves(root, page, self._reset)

    def handle(self, event: Event) -> None:
        if not self._saves.handle(event) and event.target.matches('[data-action="resume"]'):
            self._onward.click()

    def catch_up(self) -> None:
        stars = self._progress.all_stars()
        onward = self._progress.next_of(self._names, stars)
        for name, link in zip(self._names, self._links):
            won = stars.get(name, 0)
            link.setAttribute("data-stars", won)
            link.setAttribute(
                "aria-label",
                ngettext(
                    "{title}, {done} of {count} star",
                    "{title}, {done} of {count} stars",
                    MOST_STARS,
                    title=link.title,
                    done=won,
                ),
            )
            set_attribute(link, "aria-current", "step" if name == onward else None)
        won_in_order = [stars.get(name, 0) for name in self._names]
        set_content(self._slots["tally"], tally_html(won_in_order))
        self._slots["unsaved"].textContent = store.message
        self._onward = self._links[self._names.index(onward) if onward else 0]
        has_begun = onward != self._names[0] or any(won_in_order)
        self._resume.textContent = resume_label(self._onward.title if onward else None, has_begun)
        self._offer_missed_puzzle()
        daily = document.querySelector("a[data-daily]")
        if daily:
            daily.setAttribute(
                "data-daily", streak_text(self._daily.streak(local_date(), time_zone()))
            )

    def _offer_missed_puzzle(self) -> None:
        """One that has come back takes the place of the next."""
        links, own_page = dict(zip(self._names, self._links)), document.querySelector("a[data-own]")
        for name in self._own.due(day_number(local_date())):
            link = own_page if name.startswith(PREFIX) else links.get(name)
            if link:
                self._onward = link
                self._resume.textContent = return_label(link.title)
                return

    def _reset(self) -> None:
        self._progress.reset()
        self._own.reset()
        self._daily.reset()
        FinishedBoards(store).reset()
        Rating(store).reset()
        LadderProgress(store).reset()
        FirstClears(store).reset()


make = CourseWidget
