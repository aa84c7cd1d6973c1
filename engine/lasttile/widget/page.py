"""Brings every widget on a page to life, and again after each instant navigation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.widget import keyboard, pointer, slider
from lasttile.widget.board import BoardWidget
from lasttile.widget.browser import document, find_all, guarded, loader
from lasttile.widget.settings import Switch

if TYPE_CHECKING:
    from collections.abc import Callable

    from lasttile.widget.browser import Element, Event


class Page:
    def __init__(self) -> None:
        self.warnings = Switch("warnings", default=True)
        self._boards: list[BoardWidget] = []
        self._handlers: dict[str, Callable[[Event], None]] = {}
        # One listener that holds no widget, so that the pages left behind can be freed.
        self._listener = self._dispatch

    def mount(self) -> None:
        for board in self._boards:
            board.close()
        self._boards = []
        self._handlers = {}
        for root in find_all(document, "[data-lt]"):
            self._mount_one(root)
        self._show_switches()

    def flip_warnings(self) -> None:
        self.warnings.flip()
        self._show_switches()
        for board in self._boards:
            board.redraw()

    def _mount_one(self, root: Element) -> None:
        def bring_to_life() -> None:
            widget: BoardWidget | slider.SliderWidget
            events: tuple[str, ...]
            if root.getAttribute("data-lt") == "slider":
                widget, events = slider.SliderWidget(root), slider.EVENTS
            else:
                widget, events = BoardWidget(root, self), pointer.EVENTS + keyboard.EVENTS
                self._boards.append(widget)
            number = str(len(self._handlers))
            self._handlers[number] = widget.handle
            root.setAttribute("data-widget", number)
            for name in events:
                root.addEventListener(name, self._listener)
            root.setAttribute("data-state", "live")

        guarded(root, bring_to_life)

    def _dispatch(self, event: Event) -> None:
        root = event.currentTarget
        if root.isConnected and root.getAttribute("data-state") == "live":
            guarded(root, lambda: self._handlers[root.getAttribute("data-widget")](event))

    def _show_switches(self) -> None:
        for switch in find_all(document, '[data-action="warnings"]'):
            switch.setAttribute("aria-checked", "true" if self.warnings.on else "false")


def start() -> None:
    loader.ready(Page().mount)
