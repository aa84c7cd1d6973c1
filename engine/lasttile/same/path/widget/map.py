"""The path: puts the reader's progress on the page's stops, and offers the next step."""

from lasttile.same.path.progress import Task, count_finished, next_task
from lasttile.same.path.view import go_label, next_html, spoken, status, tally_html
from lasttile.ui.markup import tag
from lasttile.ui.widget.browser import (
    Element,
    Event,
    document,
    find_all,
    is_upright,
    markup_in,
    set_attribute,
)
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.slots import Slots
from lasttile.ui.widget.storage import store

EVENTS = ("click",)


class PathWidget:
    def __init__(self, root: Element, page: Page) -> None:
        self._slots = Slots(root)
        self._unsaved = root.querySelector(".lt-unsaved")
        self._links = find_all(document, "a[data-task]")
        self._tasks = [Task(link.getAttribute("data-task")) for link in self._links]
        self._onward = self._links[0]
        # Added here, since MkDocs would take these fragments for headings that are missing.
        for task, link in zip(self._tasks, self._links):
            link.hash = task.fragment(is_upright()) or link.hash

    def handle(self, event: Event) -> None:
        if event.target.matches('[data-action="go"]'):
            self._onward.click()

    def catch_up(self) -> None:
        count_finished(self._tasks, store)
        onward = next_task(self._tasks)
        for task, link in zip(self._tasks, self._links):
            link.setAttribute("data-status", status(task))
            link.setAttribute("aria-label", spoken(task, link.textContent))
            set_attribute(link, "data-done", "" if task.is_done else None)
            set_attribute(link, "aria-current", "step" if task is onward else None)
        self._onward = self._links[self._tasks.index(onward) if onward else -1]
        picture = tag(
            "div.lt-picture",
            markup_in(self._onward.closest("li").querySelector(".lt-picture")),
            aria_hidden="true",
        )
        card = next_html(onward, self._onward.textContent, picture)
        self._slots.label_button("go", go_label(onward, any(each.count for each in self._tasks)))
        self._slots.fill({"next": card, "tally": tally_html(self._tasks)})
        self._unsaved.textContent = store.message


make = PathWidget
