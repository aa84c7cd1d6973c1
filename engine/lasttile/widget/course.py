"""The course map: puts the reader's stars on the page's links, and finds where to go on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.progress import Progress
from lasttile.view.course import tally_html
from lasttile.view.stars import stars_label
from lasttile.widget.browser import document, find_all, find_by, set_attribute, window
from lasttile.widget.saves import Saves
from lasttile.widget.store import store

if TYPE_CHECKING:
    from lasttile.widget.browser import Element, Event
    from lasttile.widget.page import Page

EVENTS = ("click", "change")


class CourseWidget:
    def __init__(self, root: Element, page: Page) -> None:
        self._slots = find_by(root, "data-slot")
        self._resume = root.querySelector('[data-action="resume"]')
        self._links = find_all(document, "a[data-puzzle]")
        self._names = [link.getAttribute("data-puzzle") for link in self._links]
        self._onward = self._links[0]
        self._progress = Progress(store)
        self._saves = Saves(root, self._progress.reset, self.redraw)
        # Another tab has earned stars, or Back has brought this page out of the browser's memory.
        for name in ("storage", "pageshow"):
            page.listen(root, window, name, lambda event: self.redraw())
        self.redraw()

    def handle(self, event: Event) -> None:
        if not self._saves.handle(event) and event.target.matches('[data-action="resume"]'):
            self._onward.click()

    def redraw(self) -> None:
        stars = self._progress.all_stars()
        onward = self._progress.next_of(self._names, stars)
        for name, link in zip(self._names, self._links):
            won = stars.get(name, 0)
            link.setAttribute("data-stars", won)
            link.setAttribute("aria-label", f"{link.title}, {stars_label(won)}")
            set_attribute(link, "aria-current", "step" if name == onward else None)
        won_in_order = [stars.get(name, 0) for name in self._names]
        self._slots["tally"].innerHTML = tally_html(won_in_order)
        self._slots["unsaved"].textContent = store.message
        self._onward = self._links[self._names.index(onward) if onward else 0]
        if not onward:
            self._resume.textContent = "Every star is yours! Go round again"
        elif onward == self._names[0] and not any(won_in_order):
            self._resume.textContent = "Start the course"
        else:
            self._resume.textContent = "Next: " + self._onward.title

    def close(self) -> None:
        """It has nothing running."""


make = CourseWidget
