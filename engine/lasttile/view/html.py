"""Small helpers for writing markup safely."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    # Pairs rather than a dict, which MicroPython would reorder. None leaves an attribute out.
    Attributes = list[tuple[str, str | None]]


def escape(text: str) -> str:
    for character, entity in (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ('"', "&quot;")):
        text = text.replace(character, entity)
    return text


def attributes_html(attributes: Attributes) -> str:
    return "".join(
        [f' {name}="{escape(value)}"' for name, value in attributes if value is not None]
    )


def aria(value: bool) -> str:
    return "true" if value else "false"


def button_html(action: str, content: str, value: str = "", more: str = "") -> str:
    """`content` and `more`, which holds any further attributes, are markup."""
    return f'<button type="button" data-action="{action}" value="{value}" {more}>{content}</button>'
