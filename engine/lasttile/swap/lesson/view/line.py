"""A line that the reader edits, with the three-cell window stepping along it."""

from lasttile.core.messages import N_, _, counted, paragraph
from lasttile.swap.board.view.pieces import icon_html
from lasttile.swap.rules.items import BITS, STAMPER, WILD
from lasttile.swap.rules.matches import WINDOW, spans
from lasttile.swap.words import item_name
from lasttile.ui.markup import Content, Markup, button_html, join, tag, widget_html

LETTERS = "ABCWX"
EXAMPLES = ("CAAWBBC", "AAABBBC", "CAAAABC", "CBAWBAC", "AAAXBBB")
LENGTH = len(EXAMPLES[0])
DONE = LENGTH - WINDOW + 1  # the window's place once it has left the line

_ITEMS = dict(zip(LETTERS, "FKO" + WILD + STAMPER))


def marks(line: str, place: int) -> list[tuple[int, int]]:
    """The matches that the window has marked by the time it stands at `place`."""
    return spans([BITS[_ITEMS[letter]] for letter in line[: place + WINDOW]])


def cell_html(line: str, index: int) -> Markup:
    letter = line[index]
    # It follows the letter, in the button's name.
    name = _("{item}, cell {cell}. Change", item=item_name(_ITEMS[letter]), cell=index + 1)
    label = tag("b", letter), " ", tag("small", _digits(_mask(letter)))
    return join(icon_html(_ITEMS[letter]), label, tag("span.lt-unseen", ", ", name))


def sum_html(line: str, place: int) -> Content:
    """The one test that the engine makes of a window: whether any bit is set in all three."""
    if place == DONE:
        return ""
    one, two, three = [_mask(letter) for letter in line[place : place + WINDOW]]
    terms = " & ".join([_digits(mask) for mask in (one, two, three)])
    return join(terms, " = ", tag("b", _digits(one & two & three)))


def _mask(letter: str) -> int:
    """The engine's own bits, for the three colours that the line has."""
    return BITS[_ITEMS[letter]] & 0b111


def _digits(mask: int) -> str:
    return f"{mask:03b}"


def marks_html(line: str, place: int) -> Content:
    bars = []
    for first, last in marks(line, place):
        label = counted("{count} marked", last - first + 1)
        bars.append(tag("b", label, style=f"grid-column:{first + 1}/{last + 2}"))
    return bars


def commentary(line: str, place: int) -> str:
    found, window = marks(line, place), line[place : place + WINDOW]
    if place == DONE:
        matches = [line[first : last + 1] for first, last in found]
        return paragraph(_("The sweep is over."), _result(matches))
    if not found or found[-1][1] != place + WINDOW - 1:
        if "X" in window:
            return _("{window}: a stamper never matches. Move on.", window=window)
        return _("{window}: no colour is in all three. Move on.", window=window)
    first, last = found[-1]
    if first < place:
        then = _("It overlaps the last mark, so that match grows to {size}.", size=last - first + 1)
    elif len(found) > 1 and found[-2][1] == place - 1:
        then = _("It only touches the last mark, so it is a new match.")
    else:
        then = _("Mark all three, but leave them there.")
    return paragraph(_("{window} shares a colour.", window=window), then)


def _result(matches: list[str]) -> str:
    """The line has room for two matches at most."""
    if not matches:
        return _("Nothing matches.")
    one, other = matches[0], matches[-1]
    message = N_("Out goes {one}, a match of {size}.")
    if len(matches) > 1:
        message = N_("Out goes {one}, a match of {size}, and {other}, a match of {other_size}.")
    return _(message, one=one, size=len(one), other=other, other_size=len(other))


def line_html() -> Markup:
    line = EXAMPLES[0]
    cells = [
        button_html("change", cell_html(line, index), value=index, data_slot=f"cell-{index}")
        for index in range(LENGTH)
    ]
    strip = tag(
        "div.lt-strip",
        tag("div.lt-cells", cells, tag("i.lt-window")),
        tag("div.lt-marks", marks_html(line, 0), data_slot="marks"),
        tag("div.lt-masks", sum_html(line, 0), dir="ltr", data_slot="masks"),
    )
    notes = tag(
        "div.lt-notes",
        tag("p.lt-caption", commentary(line, 0), data_slot="caption"),
        tag("div.lt-spacer", data_text=commentary("AAAAAAA", 1)),
        tag("div.lt-notice"),
    )
    controls = [("slide", _("Step")), ("sweep", _("Sweep")), ("example", _("Another line"))]
    buttons = tag("div.lt-buttons", [button_html(action, label) for action, label in controls])
    return widget_html(
        "div.lt-sweep",
        "swap-line",
        tag("div.lt-card", strip, notes, buttons, tag("div.lt-spoken", role="status")),
        data_line=line,
        role="group",
        aria_label=_("A line to sweep"),
        style="--place:0",
    )
