"""The live budget slider."""

import json

from lasttile.swap.lesson.view.budget import bars_html, budget_label
from lasttile.ui.widget.browser import Element, Event
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.slots import Slots

EVENTS = ("input",)


class BudgetSlider:
    def __init__(self, root: Element, page: Page) -> None:
        self._figures = json.loads(root.getAttribute("data-figures"))
        self._input = root.querySelector("input")
        self._slots = Slots(root)
        self.redraw()  # it may have been moved while the page loaded

    def handle(self, event: Event) -> None:
        self.redraw()

    def redraw(self) -> None:
        budget = int(self._input.value)
        self._slots.fill({"bars": bars_html(self._figures, budget), "budget": str(budget)})
        self._input.setAttribute("aria-valuetext", budget_label(budget))


make = BudgetSlider
