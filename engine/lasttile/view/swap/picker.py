"""A row of numbered buttons, for choosing a level or a quest."""

from __future__ import annotations

from lasttile.view.html import aria, button_html

DONE = "done"
PERFECT = "perfect"

_MARKS = {"": ("", ""), DONE: ("✓", ", done"), PERFECT: ("★", ", done in par")}


def picks_html(noun: str, marks: list[str], current: int) -> str:
    buttons = []
    for index, mark in enumerate(marks):
        sign, words = _MARKS[mark]
        more = (
            f'aria-label="{noun} {index + 1}{words}" aria-pressed="{aria(index == current)}"'
            f' data-mark="{sign}"'
        )
        buttons.append(button_html("pick", str(index + 1), str(index), more))
    return "".join(buttons)


def picker_html(noun: str, count: int) -> str:
    return (
        f'<div class="lt-picker" role="group" aria-label="{noun}s" data-slot="picker">'
        f"{picks_html(noun, [''] * count, 0)}</div>"
    )
