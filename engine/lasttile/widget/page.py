"""Brings every widget on a page to life, and again after each instant navigation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.view.html import aria
from lasttile.widget import keyboard, pointer
from lasttile.widget.board import BoardWidget
from lasttile.widget.browser import document, find_all, guarded, loader, window
from lasttile.widget.settings import Switch

if TYPE_CHECKING:
    from lasttile.widget.browser import Element, Event
    from lasttile.widget.oracle import Oracle
    from lasttile.widget.sandbox import SandboxWidget
    from lasttile.widget.slider import SliderWidget

    Widget = BoardWidget | SliderWidget | SandboxWidget

_EVENTS = {
    "board": pointer.EVENTS + keyboard.EVENTS,
    "slider": ("input",),
    "sandbox": ("click", "change", "keydown", "pointerdown", "pointerover"),
}


class Page:
    """Widgets are made, and their modules imported, at first need: the first tap comes sooner."""

    def __init__(self) -> None:
        self.warnings = Switch("warnings", default=True)
        self._widgets: dict[str, Widget] = {}
        self._adopted = 0
        self._oracle: Oracle | None = None
        # One listener that holds no widget, so that the pages left behind can be freed.
        self._listener = self._dispatch
        window.addEventListener("hashchange", lambda event: self._follow_link())

    @property
    def oracle(self) -> Oracle:
        from lasttile.widget.oracle import Oracle

        self._oracle = self._oracle or Oracle()
        return self._oracle

    def mount(self) -> None:
        for widget in self._widgets.values():
            widget.close()
        self._widgets = {}
        for root in find_all(document, "[data-lt]"):
            self._listen_to(root)
        self._show_switches()
        self._follow_link()

    def adopt(self, root: Element) -> None:
        """Bring to life a widget that has been added to the page."""
        self._listen_to(root)
        self._show_switches()

    def dismiss(self, root: Element) -> None:
        widget = self._widgets.pop(root.getAttribute("data-widget"), None)
        if widget:
            widget.close()

    def board_of(self, root: Element) -> BoardWidget:
        widget = self._widget_of(root)
        assert isinstance(widget, BoardWidget)
        return widget

    def flip_warnings(self) -> None:
        self.warnings.flip()
        self._show_switches()
        for widget in self._widgets.values():
            widget.redraw()

    def _listen_to(self, root: Element) -> None:
        self._adopted += 1
        root.setAttribute("data-widget", self._adopted)
        root.setAttribute("data-state", "live")
        for name in _EVENTS[root.getAttribute("data-lt")]:
            root.addEventListener(name, self._listener)

    def _dispatch(self, event: Event) -> None:
        root = event.currentTarget
        if root.isConnected and root.getAttribute("data-state") == "live":
            guarded(root, lambda: self._widget_of(root).handle(event))

    def _widget_of(self, root: Element) -> Widget:
        number = root.getAttribute("data-widget")
        if number not in self._widgets:
            self._widgets[number] = self._make_widget(root)
        return self._widgets[number]

    def _make_widget(self, root: Element) -> Widget:
        kind = root.getAttribute("data-lt")
        if kind == "slider":
            from lasttile.widget.slider import SliderWidget

            return SliderWidget(root)
        if kind == "sandbox":
            from lasttile.widget.sandbox import SandboxWidget

            return SandboxWidget(root, self)
        return BoardWidget(root, self)

    def _follow_link(self) -> None:
        root = document.querySelector('[data-lt="sandbox"][data-state="live"]')

        def follow() -> None:
            from lasttile.widget.sandbox import SandboxWidget

            widget = self._widget_of(root)
            assert isinstance(widget, SandboxWidget)
            widget.follow_link()

        if root:
            guarded(root, follow)

    def _show_switches(self) -> None:
        for switch in find_all(document, '[data-action="warnings"]'):
            switch.setAttribute("aria-checked", aria(self.warnings.on))


def start() -> None:
    loader.ready(Page().mount)
