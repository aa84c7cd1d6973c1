"""The live group-size slider."""

from lasttile.same.lesson.view.slider import comparison_html, size_label
from lasttile.ui.widget.browser import Element, Event, find_by, set_content
from lasttile.ui.widget.page import Page

EVENTS = ("input",)


class SliderWidget:
    def __init__(self, root: Element, page: Page) -> None:
        self._input = root.querySelector("input")
        self._slots = find_by(root, "data-slot")

    def handle(self, event: Event) -> None:
        self.redraw()

    def redraw(self) -> None:
        size = int(self._input.value)
        set_content(self._slots["comparison"], comparison_html(size))
        self._slots["size"].textContent = str(size)
        self._input.setAttribute("aria-valuetext", size_label(size))


make = SliderWidget
