"""The live line, and its window."""

from lasttile.swap.lesson.view import line as view
from lasttile.ui.markup import Content
from lasttile.ui.widget.browser import Element, Event, Timer
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.slots import Slots

EVENTS = ("click",)
SLIDE_MS = 1400


class LineWidget:
    def __init__(self, root: Element, page: Page) -> None:
        self._root = root
        self._slots = Slots(root)
        self._timer = Timer(root)
        self._line = view.EXAMPLES[0]
        self._examples_seen = 0
        self._place = 0

    def handle(self, event: Event) -> None:
        action = event.target.getAttribute("data-action")
        if action not in ("change", "example", "slide", "sweep"):
            return
        self._timer.cancel()
        if action == "change":
            at, line = int(event.target.value), self._line
            letter = view.LETTERS[(view.LETTERS.index(line[at]) + 1) % len(view.LETTERS)]
            self._line = line[:at] + letter + line[at + 1 :]
            self._show(self._place)
        elif action == "example":
            self._examples_seen += 1
            self._line = view.EXAMPLES[self._examples_seen % len(view.EXAMPLES)]
            self._show(0)
        elif action == "slide":
            self._show((self._place + 1) % (view.DONE + 1))
        else:
            self._sweep(0)

    def close(self) -> None:
        self._timer.cancel()

    def _sweep(self, place: int) -> None:
        self._show(place)
        if place < view.DONE:
            self._timer.after(SLIDE_MS, lambda: self._sweep(place + 1))

    def _show(self, place: int) -> None:
        line, self._place = self._line, place
        slots: dict[str, Content] = {
            f"cell-{index}": view.cell_html(line, index) for index in range(len(line))
        }
        slots["masks"] = view.sum_html(line, place)
        words = view.commentary(line, place)
        self._slots.fill(dict(slots, marks=view.marks_html(line, place), caption=words))
        self._slots.say(words)
        self._root.setAttribute("data-line", line)
        self._root.setAttribute("style", f"--place:{min(place, view.DONE - 1)}")
        self._root.toggleAttribute("data-swept", place == view.DONE)


make = LineWidget
