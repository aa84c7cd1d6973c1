"""A game's dialog: its frame, its rows of buttons and its table of scores."""

from collections.abc import Sequence

from lasttile.core.messages import _
from lasttile.ui.markup import Content, Markup, aria, button_html, join, tag
from lasttile.ui.view.dog import dog_html


def dialog_html(title: str, body: Content) -> Markup:
    """The title takes the focus, so that a stray Enter presses nothing."""
    heading = tag("h2", title, tabindex=-1, autofocus=True)
    close = button_html("close", aria_label=_("Close"))
    return join(tag("div.lt-dialog-head", heading, close), tag("div.lt-dialog-body", body))


def buttons_html(*buttons: Content) -> Markup:
    return tag("div.lt-buttons", buttons)


def choices_html(action: str, choices: Sequence[tuple[str, Content]], chosen: str) -> Markup:
    """A row of which one is pressed. Each choice is a value and its label."""
    return buttons_html(
        [
            button_html(action, label, value=value, aria_pressed=aria(value == chosen))
            for value, label in choices
        ]
    )


def table_html(headings: list[str], rows: list[list[Content]], current: int) -> Markup:
    """`current` is the index of the row to pick out."""
    if not rows:
        return tag("div.lt-empty", dog_html("waiting"), tag("p", _("No game here yet.")))
    head = tag("tr", [tag("th", heading, scope="col") for heading in headings])
    body = [
        tag("tr.lt-current" if index == current else "tr", [tag("td", cell) for cell in cells])
        for index, cells in enumerate(rows)
    ]
    return tag("table.lt-table", tag("thead", head), tag("tbody", body))


def other_games_html(games: list[tuple[str, str, str]]) -> Markup:
    """Unfinished games to go back to. Each is an id, a title and a note."""
    rows = []
    for id, title, note in games:
        words = tag("span", tag("b", title), tag("small", note))
        rows.append(tag("li", words, button_html("resume", _("Resume"), value=id)))
    return join(tag("h3", _("Your other games")), tag("ul.lt-list", rows)) if rows else join()
