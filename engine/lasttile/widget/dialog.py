"""A game's panel, on the browser's own dialog element."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.view.dialog import dialog_html
from lasttile.view.html import aria
from lasttile.widget.browser import find_all, loader

if TYPE_CHECKING:
    from lasttile.widget.browser import Element


class Dialog:
    """A modal one holds the focus until it closes. The other sort leaves the game in reach."""

    def __init__(self, element: Element, modal: bool) -> None:
        self._element = element
        self._modal = modal

    @property
    def is_open(self) -> bool:
        return bool(self._element.open)

    def holds(self, element: Element) -> bool:
        return bool(self._element.contains(element))

    def open(self, title: str, body: str) -> None:
        self.close()
        self._element.innerHTML = dialog_html(title, body)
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
