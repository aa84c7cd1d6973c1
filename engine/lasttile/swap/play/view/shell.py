"""What a swap game has besides its board: tools, a dialog, and perhaps a choice of boards."""

from lasttile.core.messages import _, number
from lasttile.ui.markup import Content, Markup, aria, button_html, tag
from lasttile.ui.view.card import Card
from lasttile.ui.view.dialog import table_html

_SIGNS = ("", "✓", "★")  # by grade


def add_shell(card: Card, tools: list[tuple[str, str]]) -> None:
    """Each tool is an action and its label. They go under More, with the sound switches."""
    card.more += [button_html(action, label) for action, label in tools]
    for action, label in (("music", _("Music")), ("effects", _("Sound"))):
        card.more.append(button_html(action, label, aria_pressed="false"))
    storage = tag("p.lt-storage", data_slot="storage", aria_live="polite")
    card.after = storage, tag("dialog.lt-dialog")


def picks_html(labels: tuple[str, ...], grades: list[int], current: int) -> Markup:
    """A grade is 0, 1 for done or 2 for done in par, and `labels` has a message for each."""
    buttons = [
        button_html(
            "pick",
            str(index + 1),
            value=index,
            aria_label=_(labels[grade], number=index + 1),
            aria_pressed=aria(index == current),
            data_mark=_SIGNS[grade],
        )
        for index, grade in enumerate(grades)
    ]
    return tag("div.lt-picker", buttons)


def results_html(headings: list[str], rows: list[tuple[int, str]], current: int) -> Markup:
    """Each row is a figure and a note, and is numbered from 1."""
    cells: list[list[Content]] = [
        [str(place), tag("b", number(figure) if figure else "–"), note]
        for place, (figure, note) in enumerate(rows, 1)
    ]
    return table_html(headings, cells, current)
