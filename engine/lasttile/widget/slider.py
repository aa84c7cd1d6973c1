"""The live group-size slider."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.view.slider import comparison_html
from lasttile.view.words import group_label
from lasttile.widget.browser import find_by

if TYPE_CHECKING:
    from lasttile.widget.browser import Element, Event
    from lasttile.widget.page import Page


class SliderWidget:
    def __init__(self, root: Element, page: Page) -> None:
        self._input = root.querySelector("input")
        self._slots = find_by(root, "data-slot")

    def close(self) -> None:
        """It has nothing running."""

    def handle(self, event: Event) -> None:
        self.redraw()

    def redraw(self) -> None:
        size = int(self._input.value)
        self._slots["comparison"].innerHTML = comparison_html(size)
        self._slots["size"].textContent = str(size)
        self._input.setAttribute("aria-valuetext", group_label(size))


make = SliderWidget
