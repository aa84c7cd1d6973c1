"""The changing parts of a widget's markup: its slots, its buttons and what it says aloud."""

from collections.abc import Mapping

from lasttile.core.messages import number
from lasttile.ui.markup import Attributes, Content, aria, join
from lasttile.ui.view.card import Scene, row_html
from lasttile.ui.widget.browser import (
    Element,
    find_by,
    focus_board,
    replay_animation,
    set_attribute,
    set_content,
    to_js,
)


class Slots:
    """It touches only what has changed, and passes over a part that this widget lacks."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._slots = find_by(root, "data-slot")
        self._buttons = find_by(root, "data-action", ":not([data-slot=controls] > *)")
        self._spoken = root.querySelector(".lt-spoken")
        self._shown: dict[str, object] = {}
        self._last_said = ""

    def has(self, slot: str) -> bool:
        return slot in self._slots

    def show(self, scene: Scene) -> None:
        """Call it last in a redraw: it may move the focus, whose handlers run at once."""
        self.set_attributes(scene.all_attributes())
        for action, button in self._buttons.items():
            if action in scene.enabled:
                button.setAttribute("aria-disabled", aria(not scene.enabled[action]))
            if action in scene.pressed:
                button.setAttribute("aria-pressed", aria(scene.pressed[action]))
        for action, label in scene.labels.items():
            self.label_button(action, label)
        self.fill(scene.all_slots())
        if "controls" in self._slots and self._is_news("row", scene.row()):
            self._show_row(scene)

    def set_attributes(self, attributes: Attributes) -> None:
        for name, value in attributes:
            set_attribute(self._root, name, value)

    def fill(self, slots: Mapping[str, Content]) -> None:
        """If that removes the button with the focus, the board takes the focus."""
        had_focus = False
        for name, content in slots.items():
            if name not in self._slots:
                continue
            markup = join(content)
            if self._is_news(name, str(markup)):
                had_focus = had_focus or bool(self._slots[name].querySelector(":focus"))
                set_content(self._slots[name], markup)
        if had_focus:
            focus_board(self._root)

    def label_button(self, action: str, label: str) -> None:
        if action in self._buttons and self._is_news("label " + action, label):
            button = self._buttons[action]
            if button.textContent != label:  # rewriting it under a press loses the click
                button.textContent = label

    def text_of(self, slot: str) -> str:
        return str(self._slots[slot].textContent) if slot in self._slots else ""

    def fly_bonus(self, bonus: int, style: str | None = None) -> None:
        element = self._root.querySelector(".lt-bonus")
        set_attribute(element, "style", style)
        element.textContent = "+" + number(bonus) if bonus > 0 else number(bonus)
        replay_animation(element, "data-fly")

    def say(self, words: str) -> None:
        # A screen reader skips a live region whose text has not changed.
        self._last_said = words + "\u00a0" if words == self._last_said else words
        self._spoken.textContent = self._last_said

    def _show_row(self, scene: Scene) -> None:
        """A button that stays keeps the focus, so that Hint can be pressed again and again."""
        row = self._slots["controls"]
        focused = row.querySelector(":focus")
        action = focused.getAttribute("data-action") if focused else ""
        set_content(row, row_html(scene))
        again = row.querySelector(f'[data-action="{action}"]') if action else None
        if again:
            again.focus(to_js({"preventScroll": True}))
        elif action:
            focus_board(self._root)

    def _is_news(self, name: str, value: object) -> bool:
        is_news = self._shown.get(name) != value
        self._shown[name] = value
        return is_news
