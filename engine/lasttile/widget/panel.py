"""Patches a scene into a board's markup, touching only what has changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.view.html import aria
from lasttile.view.words import number
from lasttile.widget.browser import find_by, replay_animation, set_attribute

if TYPE_CHECKING:
    from typing import Protocol

    from lasttile.view.html import Attributes
    from lasttile.widget.browser import Element

    class Scene(Protocol):
        attributes: Attributes
        enabled: dict[str, bool]


class Panel:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._slots = find_by(root, "data-slot")
        self._buttons = find_by(root, "data-action")
        self._spoken = root.querySelector(".lt-spoken")
        self._bonus = root.querySelector(".lt-bonus")
        self._markup: dict[str, str] = {}
        self._last_said = ""

    def show(self, scene: Scene) -> None:
        for name, value in scene.attributes:
            set_attribute(self._root, name, value)
        for action, enabled in scene.enabled.items():
            self.enable_button(action, enabled)

    def fill(self, slots: dict[str, str]) -> None:
        for name, markup in slots.items():
            if name in self._slots and self._markup.get(name) != markup:
                self._markup[name] = markup
                self._slots[name].innerHTML = markup

    def label_button(self, action: str, label: str) -> None:
        button = self._buttons[action]
        if button.textContent != label:  # rewriting it under a press loses the click
            button.textContent = label

    def enable_button(self, action: str, enabled: bool) -> None:
        self._buttons[action].setAttribute("aria-disabled", aria(not enabled))

    def press_button(self, action: str, pressed: bool) -> None:
        self._buttons[action].setAttribute("aria-pressed", aria(pressed))

    def text_of(self, slot: str) -> str:
        return str(self._slots[slot].textContent) if slot in self._slots else ""

    def fly_bonus(self, bonus: int, style: str | None = None) -> None:
        set_attribute(self._bonus, "style", style)
        self._bonus.textContent = "+" * (bonus > 0) + number(bonus)
        replay_animation(self._bonus, "data-fly")

    def say(self, words: str) -> None:
        # A screen reader skips a live region whose text has not changed.
        self._last_said = words + "\u00a0" if words == self._last_said else words
        self._spoken.textContent = self._last_said
