"""What every swap game has besides its board: a toolbar, a dialog, and perhaps a picker."""

from lasttile.core.messages import _, number
from lasttile.ui.markup import Content, Markup, aria, button_html, tag
from lasttile.ui.view.card import Card
from lasttile.ui.view.dialog import table_html

_SIGNS = ("", "✓", "★")  # by grade


def add_shell(card: Card, tools: list[tuple[str, str]], picker_label: str = "") -> None:
    """Each tool is an action and its label. The sound switches follow them."""
    buttons = [button_html(action, label) for action, label in tools]
    for action, label in (("music", _("Music")), ("effects", _("Sound"))):
        buttons.append(button_html(action, label, aria_pressed="false"))
    card.more += buttons
    card.after = (
        tag("p.lt-storage", data_slot="storage", aria_live="polite"),
        tag("dialog.lt-dialog"),
    )
    if picker_label:
        picks = card.scene.slots["picker"]
        card.before = tag(
            "div.lt-picker", picks, role="group", aria_label=picker_label, data_slot="picker"
        )


def picks_html(labels: tuple[str, ...], grades: list[int], current: int) -> Content:
    """A grade is 0, 1 for done or 2 for done in par, and `labels` has a message for each."""
    return [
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


def results_html(headings: list[str], rows: list[tuple[int, str]], current: int) -> Markup:
    """Each row is a figure and a note, and is numbered from 1."""
    cells: list[list[Content]] = [
        [str(place), tag("b", number(figure) if figure else "–"), note]
        for place, (figure, note) in enumerate(rows, 1)
    ]
    return table_html(headings, cells, current)
