"""What every swap game has besides its board: a toolbar, and a panel of scores and saves."""

from __future__ import annotations

from lasttile.view.html import button_html, escape
from lasttile.view.plank import dog_html
from lasttile.view.words import number

PANEL_HTML = (
    '<p class="lt-storage" data-slot="storage" aria-live="polite"></p>'
    '<dialog class="lt-dialog"></dialog>'
)


def toolbar_html(tools: list[tuple[str, str]]) -> str:
    """Each tool is an action and its label. The sound switches follow them."""
    buttons = [button_html(action, label) for action, label in tools]
    for action, label in (("music", "Music"), ("effects", "Sound")):
        buttons.append(button_html(action, label, more='aria-pressed="false"'))
    return f'<div class="lt-toolbar">{"".join(buttons)}</div>'


def table_html(headings: tuple[str, str, str], rows: list[tuple[int, str]], current: int) -> str:
    """Rows are numbered from 1. `current` is the index of the one to pick out, or -1."""
    if not rows:
        return f'<div class="lt-empty">{dog_html("waiting")}<p>No game here yet.</p></div>'
    head = "".join([f'<th scope="col">{heading}</th>' for heading in headings])
    body = [
        ('<tr class="lt-current">' if index == current else "<tr>")
        + f"<td>{index + 1}</td><td><b>{number(figure) if figure else '–'}</b></td>"
        + f"<td>{escape(note)}</td></tr>"
        for index, (figure, note) in enumerate(rows)
    ]
    return f'<table class="lt-table"><tr>{head}</tr>{"".join(body)}</table>'
