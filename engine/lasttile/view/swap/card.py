"""The card round every swap board, drawn at build time for the page to bring to life in place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.swap.board import DIRECTIONS
from lasttile.view.html import aria, attributes_html, button_html
from lasttile.view.swap.words import PLAYER_NAMES, WAYS
from lasttile.view.words import capitalised

if TYPE_CHECKING:
    from lasttile.view.html import Attributes
    from lasttile.view.notice import Notice
    from lasttile.view.swap.scene import SwapScene

_KEYS = "Arrow keys step, B reads the board."


class Card:
    """`box` is the columns and rows to hold room for. Fill in the parts, then call `html`."""

    def __init__(self, kind: str, name: str, title: str, box: tuple[int, int], scene: SwapScene):
        self._scene = scene
        self._title = title
        self.attributes: Attributes = [
            ("class", "lt-board lt-swap" + " lt-game" * (kind != "swap-board")),
            ("role", "group"),
            ("aria-label", "Live board: " + title),
            ("style", f"--columns:{box[0]};--rows:{box[1]}"),
            ("data-lt", kind),
            ("data-name", name),
            ("data-game", "swap"),
            ("data-state", "static"),
            ("data-search-exclude", ""),
        ]
        self.before = self.head = self.field = self.controls = self.tools = self.after = ""
        self.pads = f'<div class="lt-unseen">{steps_html(0)}</div>'
        self.captions: list[str] = []  # the text that may come, to hold room for
        self.notices: list[Notice] = []

    def button(self, action: str, label: str = "") -> str:
        """With no label, the scene has one."""
        disabled = f'aria-disabled="{aria(not self._scene.enabled.get(action, True))}"'
        return button_html(action, label or self.slot("span", action), more=disabled)

    def html(self) -> str:
        attributes = attributes_html(self.attributes + self._scene.attributes)
        return (
            f'<div{attributes}>{self.before}<div class="lt-card"><div class="lt-head">'
            f'<b class="lt-goal" data-slot="title">{self._title}</b>{self.head}</div>'
            f'<div class="lt-notes">{self.slot("p", "caption")}{self._spacers()}'
            f"{self.slot('div', 'notice')}</div>"
            '<div class="lt-stage"><div class="lt-view">'
            f'<div class="lt-grid" tabindex="0" role="application" aria-label="Items. {_KEYS}">'
            f'{self.field}<div class="lt-bonus" aria-hidden="true"></div></div></div>'
            f"{self.slot('div', 'plank')}</div>{self.pads}"
            f'<div class="lt-controls">{self.controls}</div>{self.tools}'
            f'<div class="lt-spoken" role="status"></div></div>{self.after}</div>'
        )

    def slot(self, tag: str, name: str) -> str:
        return f'<{tag} class="lt-{name}" data-slot="{name}">{self._scene.slots[name]}</{tag}>'

    def _spacers(self) -> str:
        texts = [(notice.spoken(), notice.back or None) for notice in self.notices]
        texts += [(caption, None) for caption in self.captions]
        spacers = [
            attributes_html([("data-text", text), ("data-offer", back)]) for text, back in texts
        ]
        return "".join([f'<div class="lt-spacer"{spacer}></div>' for spacer in spacers])


def steps_html(who: int) -> str:
    """A button for each step: a touch pad, and the way to step for a screen reader on a phone."""
    name = capitalised(PLAYER_NAMES[who])
    return "".join(
        [
            button_html("step", "", f"{who}{way}", f'tabindex="-1" aria-label="{name} {WAYS[way]}"')
            for way in DIRECTIONS
        ]
    )
