"""The live line, and its window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.view.swap.line import DONE, EXAMPLES, LETTERS, cell_html, commentary, marks_html
from lasttile.widget.panel import Panel
from lasttile.widget.timer import Timer

if TYPE_CHECKING:
    from lasttile.widget.browser import Element, Event
    from lasttile.widget.page import Page

EVENTS = ("click",)
SLIDE_MS = 1400


class LineWidget:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._panel = Panel(root)
        self._timer = Timer(root)
        self._line = EXAMPLES[0]
        self._examples_seen = 0
        self._place = 0

    def handle(self, event: Event) -> None:
        action = event.target.getAttribute("data-action")
        if action not in ("change", "example", "slide", "sweep"):
            return
        self._timer.cancel()
        if action == "change":
            at, line = int(event.target.value), self._line
            letter = LETTERS[(LETTERS.index(line[at]) + 1) % len(LETTERS)]
            self._line = line[:at] + letter + line[at + 1 :]
            self._show(self._place)
        elif action == "example":
            self._examples_seen += 1
            self._line = EXAMPLES[self._examples_seen % len(EXAMPLES)]
            self._show(0)
        elif action == "slide":
            self._show((self._place + 1) % (DONE + 1))
        else:
            self._sweep(0)

    def redraw(self) -> None:
        """It gives no warnings."""

    def close(self) -> None:
        self._timer.cancel()

    def _sweep(self, place: int) -> None:
        self._show(place)
        if place < DONE:
            self._timer.after(SLIDE_MS, lambda: self._sweep(place + 1))

    def _show(self, place: int) -> None:
        line, self._place = self._line, place
        slots = {f"cell-{index}": cell_html(line, index) for index in range(len(line))}
        slots.update({"marks": marks_html(line, place), "caption": commentary(line, place)})
        self._panel.fill(slots)
        self._panel.say(slots["caption"])
        self._root.setAttribute("data-line", line)
        self._root.setAttribute("style", f"--place:{min(place, DONE - 1)}")
        self._root.toggleAttribute("data-swept", place == DONE)


def make(root: Element, page: Page) -> LineWidget:
    return LineWidget(root)
