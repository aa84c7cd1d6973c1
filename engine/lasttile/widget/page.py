"""Brings every widget on a page to life, and again after each instant navigation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.widget import keyboard, pointer, slider
from lasttile.widget.board import BoardWidget
from lasttile.widget.browser import document, find_all, guarded, loader
from lasttile.widget.settings import Switch
from lasttile.widget.slider import SliderWidget

if TYPE_CHECKING:
    from lasttile.widget.browser import Element, Event


class Page:
    def __init__(self) -> None:
        self.warnings = Switch("warnings", default=True)
        self._widgets: dict[str, BoardWidget | SliderWidget] = {}
        # One listener that holds no widget, so that the pages left behind can be freed.
        self._listener = self._dispatch

    def mount(self) -> None:
        for widget in self._widgets.values():
            widget.close()
        self._widgets = {}
        for number, root in enumerate(find_all(document, "[data-lt]")):
            root.setAttribute("data-widget", str(number))
            root.setAttribute("data-state", "live")
            is_slider = root.getAttribute("data-lt") == "slider"
            for name in slider.EVENTS if is_slider else pointer.EVENTS + keyboard.EVENTS:
                root.addEventListener(name, self._listener)
        self._show_switches()

    def flip_warnings(self) -> None:
        self.warnings.flip()
        self._show_switches()
        for widget in self._widgets.values():
            widget.redraw()

    def _dispatch(self, event: Event) -> None:
        root = event.currentTarget
        if root.isConnected and root.getAttribute("data-state") == "live":
            guarded(root, lambda: self._widget_of(root).handle(event))

    def _widget_of(self, root: Element) -> BoardWidget | SliderWidget:
        """Made at its first event, so that a page of many boards starts as soon as one of few."""
        number = root.getAttribute("data-widget")
        if number not in self._widgets:
            is_slider = root.getAttribute("data-lt") == "slider"
            self._widgets[number] = SliderWidget(root) if is_slider else BoardWidget(root, self)
        return self._widgets[number]

    def _show_switches(self) -> None:
        for switch in find_all(document, '[data-action="warnings"]'):
            switch.setAttribute("aria-checked", "true" if self.warnings.on else "false")


def start() -> None:
    loader.ready(Page().mount)
