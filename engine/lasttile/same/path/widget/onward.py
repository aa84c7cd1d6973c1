"""`@continue`: aims each of the page's `data-path` links at the reader's next step."""

import json

from lasttile.ui.widget.browser import (
    Element,
    Event,
    Timer,
    document,
    find_all,
    is_upright,
    set_attribute,
    window,
)
from lasttile.ui.widget.page import Page

EVENTS = ()

_START_MS = 200  # loading the store would hold up a tap that was made as the page loaded


class OnwardLinks:
    """They lead to the path's own page until this has run, and once the path is finished."""

    def __init__(self, root: Element, page: Page) -> None:
        self._root = root
        self._timer = Timer(root)
        self._links = find_all(document, "a[data-path]")
        self._path = self._links[0].href.partition("#")[0] if self._links else ""
        for link in self._links:
            page.listen(root, link, "click", self._follow)

    def catch_up(self) -> None:
        if self._links:
            self._timer.after(_START_MS, self._aim)

    def handle(self, event: Event) -> None:
        """It has no controls of its own."""

    def close(self) -> None:
        self._timer.cancel()

    def _aim(self) -> None:
        from lasttile.same.path import progress  # late: see _START_MS
        from lasttile.ui.widget.storage import store

        steps = json.loads(self._root.getAttribute("data-steps"))
        tasks = [progress.Task(step[0]) for step in steps]
        addresses = [progress.address_of(step[2], self._path) for step in steps]
        progress.count_finished(tasks, store)
        # A chapter leads on to a later step, even if some of its boards were skipped.
        read = [
            task
            for task, address in zip(tasks, addresses)
            if task.sort == progress.BOARDS and address.partition("#")[0] == _this_page()
        ]
        task, address, title = progress.next_task(tasks, read), self._path, None
        if task:
            index, fragment = tasks.index(task), task.fragment(is_upright())
            address, title = (
                addresses[index] + ("#" + fragment if fragment else ""),
                steps[index][1],
            )
        for link in self._links:
            link.href = address
            set_attribute(link, "data-step", title)
            set_attribute(link, "data-continue", "" if task else None)
            set_attribute(link, "data-begun", "" if any(each.count for each in tasks) else None)

    def _follow(self, event: Event) -> None:
        """The reader may have finished a step on this very page, of which no event tells."""
        self._aim()
        address, _, fragment = self._links[0].href.partition("#")
        if address == _this_page() and fragment:  # instant navigation would send no `hashchange`
            event.preventDefault()
            event.stopPropagation()
            window.location.replace("#" + fragment)


def _this_page() -> str:
    return str(window.location.origin + window.location.pathname)


make = OnwardLinks
