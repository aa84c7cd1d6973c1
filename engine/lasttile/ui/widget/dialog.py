"""A game's dialog, on the browser's own dialog element."""

from lasttile.ui.markup import Content, aria
from lasttile.ui.view.dialog import dialog_html
from lasttile.ui.widget.browser import Element, Event, find_all, loader, set_content

_DOUBLE_TAP_MS = 450
_DOUBLE_TAP_PX = 30


class Dialog:
    """A modal one holds the focus until it closes. The other sort leaves the game in reach."""

    def __init__(self, element: Element, modal: bool) -> None:
        self._element = element
        self._modal = modal
        self._last_click: Event | None = None
        self._pressed_backdrop = False

    @property
    def is_open(self) -> bool:
        return bool(self._element.open)

    def holds(self, element: Element) -> bool:
        return bool(self._element.contains(element))

    def absorbs(self, event: Event) -> bool:
        """Show it every event. It takes a click on its backdrop, and the end of a double tap."""
        if event.type == "pointerdown":
            self._pressed_backdrop = self._modal and self._element.isSameNode(event.target)
        if event.type != "click" or not event.detail:
            return False
        if self._element.isSameNode(event.target):
            if self._pressed_backdrop:  # and not, say, a drag that began by selecting text
                self.close()
            return True
        first, is_inside = self._last_click, self.holds(event.target)
        self._last_click = event if is_inside else None
        if is_inside or not first or abs(event.timeStamp - first.timeStamp) > _DOUBLE_TAP_MS:
            return False
        apart = abs(event.clientX - first.clientX) + abs(event.clientY - first.clientY)
        return bool(apart < _DOUBLE_TAP_PX and event.target.closest(".lt-stage"))

    def open(self, title: str, body: Content) -> None:
        self.close()
        set_content(self._element, dialog_html(title, body))
        self._element.setAttribute("aria-label", title)
        loader.tryCall(self._element, "showModal" if self._modal else "show")

    def close(self) -> None:
        if self.is_open:
            self._element.close()

    def find(self, selector: str) -> Element:
        return self._element.querySelector(selector)

    def choose(self, action: str, value: str) -> None:
        for button in find_all(self._element, f'[data-action="{action}"]'):
            button.setAttribute("aria-pressed", aria(button.value == value))

    def tell(self, words: str, is_fault: bool = False) -> None:
        outcome = self.find(".lt-outcome")
        if outcome:
            outcome.textContent = words
            outcome.classList.toggle("lt-fault", is_fault)
