"""Brings every widget on a page to life, and again after each instant navigation."""

import gc
import json
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from lasttile.core.messages import use_catalogue
from lasttile.ui.markup import Markup, aria
from lasttile.ui.widget.browser import (
    Element,
    Event,
    document,
    find_all,
    guarded,
    loader,
    set_content,
    window,
)
from lasttile.ui.widget.settings import Switch

Model = TypeVar("Model")

_MOST_KEPT = 40


class Widget(Protocol):
    """What a module's `make(root, page)` returns. The module's `EVENTS` go to `handle`.

    It may have `redraw()`, for a change of the warnings switch, and `close()`. One that shows
    anything stored has `catch_up()`, which shows what the store now holds. The page alone calls
    that, first as the widget is made. It must not save, or tabs never rest.
    """

    def handle(self, event: Event) -> None: ...


# MicroPython's own 16 KB would add a collection, of several milliseconds, to every tap.
_BYTES_BETWEEN_COLLECTIONS = 4_000_000
_BURST_MS = 30  # an import in another tab sends an event for each entry
_DATE_CHECK_MS = 10_000  # a timer set for midnight would stop while the device sleeps


class Page:
    def __init__(self) -> None:
        self.warnings = Switch("warnings", default=True)
        self.unfinished = Unfinished()
        self.is_first = True  # or else instant navigation led here
        self._widgets: dict[str, Widget] = {}
        self._adopted = 0
        self._visit: Element | None = None
        # One listener that holds no widget, so that the pages left behind can be freed.
        self._listener = self._dispatch
        self._is_behind = False
        self._date = _date()
        window.addEventListener("storage", lambda event: self._catch_up_soon())
        window.addEventListener("pageshow", lambda event: self.catch_up())
        document.addEventListener("visibilitychange", lambda event: self.catch_up())
        window.setInterval(self._check_date, _DATE_CHECK_MS)

    def leave(self) -> None:
        for widget in self._widgets.values():
            _call(widget, "close")
        self._widgets, self.is_first = {}, False
        self.unfinished.leave_page()
        if self._visit:
            self._visit.abort()
            self._visit = None
        # Python's few bytes hold whole pages of elements, so its own threshold comes too late.
        gc.collect()

    def mount(self) -> None:
        parts = find_all(document, "[data-lt-messages]")
        use_catalogue(*[json.loads(part.getAttribute("data-lt-messages")) for part in parts])
        for root in find_all(document, "[data-lt]"):
            self._bring_to_life(root)
        self._show_switches()
        if self.warnings.on:
            loader.solver.prepare()

    def adopt(self, root: Element) -> None:
        """Bring to life a widget that has been added to the page."""
        self._bring_to_life(root)
        self._show_switches()

    def dismiss(self, root: Element) -> None:
        _call(self._widgets.pop(root.getAttribute("data-widget"), None), "close")

    def replace(self, holder: Element, markup: Markup) -> None:
        """Put a new widget in place of the one that `holder` holds."""
        if holder.firstElementChild:
            self.dismiss(holder.firstElementChild)
        set_content(holder, markup)
        self.adopt(holder.firstElementChild)

    def listen(
        self, root: Element, target: Element, name: str, handler: Callable[[Event], object]
    ) -> None:
        """For events from outside a widget, such as the window's, until the page is left."""
        self._visit = self._visit or window.AbortController.new()
        options = window.Object.new()  # `to_js` would copy the signal
        options.signal = self._visit.signal
        target.addEventListener(name, lambda event: guarded(root, lambda: handler(event)), options)

    def widget_of(self, root: Element) -> Any:
        self._bring_to_life(root)
        return self._made(root)

    def flip_warnings(self) -> None:
        self.warnings.flip()
        self._warnings_changed()

    def catch_up(self) -> None:
        """The store or the date may have changed. A hidden tab waits until it is shown."""
        self._is_behind = False
        if document.hidden:
            return
        self._date = _date()
        if self.warnings.catch_up():
            self._warnings_changed()
        for root in find_all(document, '[data-widget][data-state="live"]'):
            widget: Any = self._widgets.get(root.getAttribute("data-widget"))
            if hasattr(widget, "catch_up"):
                guarded(root, widget.catch_up)

    def _catch_up_soon(self) -> None:
        if not self._is_behind:
            self._is_behind = True
            window.setTimeout(self.catch_up, _BURST_MS)

    def _check_date(self) -> None:
        if self._date != _date():
            self.catch_up()

    def _warnings_changed(self) -> None:
        self._show_switches()
        for widget in self._widgets.values():
            _call(widget, "redraw")

    def _bring_to_life(self, root: Element) -> None:
        def start() -> None:
            if self.unfinished.waits_at(root):
                _call(self._made(root), "redraw")
            elif not root.hasAttribute("data-lazy"):  # or else it is made at its first event
                self._made(root)
            # Only now: a widget that moves the focus as it is made would be made twice.
            for name in _module_of(root.getAttribute("data-lt")).EVENTS:
                root.addEventListener(name, self._listener)

        # A widget that came earlier may have adopted this one, or replaced it.
        if root.isConnected and not root.hasAttribute("data-widget"):
            self._adopted += 1
            root.setAttribute("data-widget", self._adopted)
            root.setAttribute("data-state", "live")
            guarded(root, start)

    def _dispatch(self, event: Event) -> None:
        root = event.currentTarget
        if root.isConnected and root.getAttribute("data-state") == "live":
            guarded(root, lambda: self._made(root).handle(event))

    def _made(self, root: Element) -> Widget:
        number = root.getAttribute("data-widget")
        if number not in self._widgets:
            widget = self._widgets[number] = _module_of(root.getAttribute("data-lt")).make(
                root, self
            )
            _call(widget, "catch_up")
        return self._widgets[number]

    def _show_switches(self) -> None:
        for switch in find_all(document, '[data-action="warnings"]'):
            switch.setAttribute("aria-checked", aria(self.warnings.on))


def _date() -> str:
    return str(window.Date.new().toDateString())


def _call(widget: Widget | None, method: str) -> None:
    if hasattr(widget, method):
        getattr(widget, method)()


def _module_of(kind: str) -> Element:
    return __import__(loader.moduleOf(kind), None, None, ["make"])


def _load(module: str) -> None:
    try:
        __import__(module)
    except Exception:
        pass  # the widget that needs it will try again, and show the fault


def start() -> None:
    gc.threshold(_BYTES_BETWEEN_COLLECTIONS)  # type: ignore[attr-defined]
    page = Page()
    loader.ready(_load, page.mount, page.leave)


class Unfinished:
    """A model says whether it `is_in_progress`. They are in memory, so a reload starts afresh."""

    def __init__(self) -> None:
        self._here: list[tuple[str, str, Any]] = []  # a widget's place, a key, and its model
        self._left: list[tuple[str, str, Any]] = []

    def waits_at(self, root: Element) -> bool:
        return bool(self._left) and _place_of(root) in [place for place, _, _ in self._left]

    def resume(self, root: Element, key: str, begin: Callable[[], Model]) -> Model:
        """The model that was left at this widget with this key, or else a new one."""
        name = _place_of(root), key
        found = [kept for kept in self._left if kept[:2] == name]
        self._left = [kept for kept in self._left if kept[:2] != name]
        model: Model = found[-1][2] if found else begin()
        self._here = self._here[-_MOST_KEPT:] + [(name[0], key, model)]
        return model

    def leave_page(self) -> None:
        self._left += [kept for kept in self._here if kept[2].is_in_progress]
        self._here, self._left = [], self._left[-_MOST_KEPT:]


def _place_of(root: Element) -> str:
    return f"{window.location.pathname} {root.getAttribute('data-name')}"
