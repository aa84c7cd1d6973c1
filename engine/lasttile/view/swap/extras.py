"""What every swap game has round its card: the sound switches, and the reader's saves."""

from __future__ import annotations

from lasttile.view.html import button_html
from lasttile.view.saves import saves_html


def sound_html() -> str:
    buttons = [
        button_html(action, label, more='aria-pressed="false"')
        for action, label in (("music", "Music"), ("effects", "Effects"))
    ]
    return f'<div class="lt-buttons lt-sounds">{"".join(buttons)}</div>'


def records_html(resets: str, has_scores: bool) -> str:
    scores = '<div data-slot="scores"></div>' if has_scores else ""
    return (
        f'{sound_html()}<p class="lt-storage" data-slot="storage" aria-live="polite"></p>'
        f'<details class="lt-records"><summary>{"High scores and saves" if has_scores else "Saves"}'
        f"</summary>{scores}{saves_html(resets)}</details>"
    )
