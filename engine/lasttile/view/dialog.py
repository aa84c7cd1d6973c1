"""The frame of a game's panel."""

from __future__ import annotations

from lasttile.view.html import aria, button_html


def dialog_html(title: str, body: str) -> str:
    """The title takes the focus, so that a stray Enter presses nothing."""
    close = button_html("close", "", more='aria-label="Close"')
    return (
        f'<div class="lt-dialog-head"><h2 tabindex="-1" autofocus>{title}</h2>{close}</div>'
        f'<div class="lt-dialog-body">{body}</div>'
    )


def buttons_html(buttons: list[str]) -> str:
    return f'<div class="lt-buttons">{"".join(buttons)}</div>'


def choices_html(action: str, choices: list[tuple[str, str]], chosen: str) -> str:
    """A row of which one is pressed. Each choice is a value and its label."""
    return buttons_html(
        [
            button_html(action, label, value, f'aria-pressed="{aria(value == chosen)}"')
            for value, label in choices
        ]
    )
