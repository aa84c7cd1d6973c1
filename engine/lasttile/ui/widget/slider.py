"""A live slider."""

from lasttile.ui.widget.browser import Element, Event, markup_in, set_content
from lasttile.ui.widget.page import Page

EVENTS = ("input",)


class Slider:
    def __init__(self, root: Element, page: Page) -> None:
        self._root = root

    def handle(self, event: Event) -> None:
        root, slider = self._root, event.target
        stop = root.querySelectorAll("template").item(int(slider.value) - int(slider.min))
        set_content(root.firstElementChild, markup_in(stop))
        root.querySelector("label b").textContent = slider.value
        slider.setAttribute("aria-valuetext", stop.getAttribute("data-label"))


make = Slider
