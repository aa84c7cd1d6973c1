"""A line that the reader edits, with the three-cell window stepping along it."""

from __future__ import annotations

from lasttile.swap.items import BITS, STAMPER, WILD
from lasttile.swap.matches import WINDOW, spans
from lasttile.view.html import button_html
from lasttile.view.swap.pieces import icon_html
from lasttile.view.swap.words import NAMES

LETTERS = "ABCWX"
EXAMPLES = ("CAAWBBC", "AAABBBC", "CAAAABC", "CBAWBAC", "AAAXBBB")
LENGTH = len(EXAMPLES[0])
DONE = LENGTH - WINDOW + 1  # the window's place once it has left the line

_ITEMS = dict(zip(LETTERS, "FKO" + WILD + STAMPER))


def marks(line: str, place: int) -> list[tuple[int, int]]:
    """The matches that the window has marked by the time it stands at `place`."""
    return spans([BITS[_ITEMS[letter]] for letter in line[: place + WINDOW]])


def cell_html(line: str, index: int) -> str:
    letter = line[index]
    name = f'<span class="lt-unseen">, {NAMES[_ITEMS[letter]]}, cell {index + 1}. Change</span>'
    return f"{icon_html(_ITEMS[letter])}<b>{letter}</b>{name}"


def marks_html(line: str, place: int) -> str:
    return "".join(
        [
            f'<b style="grid-column:{first + 1}/{last + 2}">{last - first + 1} marked</b>'
            for first, last in marks(line, place)
        ]
    )


def commentary(line: str, place: int) -> str:
    found = marks(line, place)
    if place == DONE:
        sizes = [
            f"{line[first : last + 1]}, a match of {last - first + 1}" for first, last in found
        ]
        return "The sweep is over. " + (
            "Out goes " + ", and ".join(sizes) + "." if found else "Nothing matches."
        )
    window = line[place : place + WINDOW]
    if not found or found[-1][1] != place + WINDOW - 1:
        why = "a stamper never matches" if "X" in window else "no colour is in all three"
        return f"{window}: {why}. Move on."
    if found[-1][0] < place:
        size = found[-1][1] - found[-1][0] + 1
        return (
            f"{window} shares a colour. It overlaps the last mark, so that match grows to {size}."
        )
    if len(found) > 1 and found[-2][1] == place - 1:
        return f"{window} shares a colour. It only touches the last mark, so it is a new match."
    return f"{window} shares a colour. Mark all three, but leave them there."


def line_html() -> str:
    line = EXAMPLES[0]
    cells = [
        button_html("change", cell_html(line, index), str(index), f'data-slot="cell-{index}"')
        for index in range(LENGTH)
    ]
    controls = [("slide", "Step"), ("sweep", "Sweep"), ("example", "Another line")]
    return (
        '<div class="lt-sweep" data-lt="swap-line" data-state="static" data-search-exclude'
        f' data-line="{line}" role="group" aria-label="A line to sweep" style="--place:0">'
        f'<div class="lt-card"><div class="lt-strip"><div class="lt-cells">{"".join(cells)}'
        '<i class="lt-window"></i></div>'
        f'<div class="lt-marks" data-slot="marks">{marks_html(line, 0)}</div></div>'
        f'<div class="lt-notes"><p class="lt-caption" data-slot="caption">{commentary(line, 0)}</p>'
        f'<div class="lt-spacer" data-text="{commentary("AAAAAAA", 1)}"></div>'
        '<div class="lt-notice"></div></div><div class="lt-buttons">'
        + "".join([button_html(action, label) for action, label in controls])
        + '</div><div class="lt-spoken" role="status"></div></div></div>'
    )
