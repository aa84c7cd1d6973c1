"""An author's circles and arrows: on a board, and in words for a screen reader."""

from collections.abc import Callable
from typing import TypeAlias

from lasttile.core.messages import _, ngettext, paragraph
from lasttile.ui.markup import Content, Markup, join, tag

Cell: TypeAlias = tuple[int, int]

FOCUS = "focus"  # the word of `data-mark`
_MOST_NAMED = 4
# An arrow's outline, in tiles: how far from the tail's middle it starts, and its head's size.
_TAIL, _SHAFT, _HEAD_LENGTH, _HEAD_WIDTH = 0.25, 0.06, 0.32, 0.2


def arrows_layer_html(columns: int, rows: int, arrows: Content) -> Markup:
    """Its origin is the middle of the bottom left cell."""
    box = f"-.5 {0.5 - rows} {columns} {rows}"
    return tag("svg.lt-arrows", arrows, data_slot="arrows", aria_hidden="true", viewBox=box)


def arrows_html(arrows: list[tuple[Cell, Cell]]) -> Markup:
    return join([tag("polygon", points=_outline(*arrow)) for arrow in arrows])


def marks_report(
    label: Callable[[Cell], str], cells: list[Cell], arrows: list[tuple[Cell, Cell]]
) -> str:
    sentences = [_("Circled: {tile}.", tile=label(cell)) for cell in cells[:_MOST_NAMED]]
    more = len(cells) - _MOST_NAMED
    if more > 0:
        sentences.append(ngettext("So is {count} more tile.", "So are {count} more tiles.", more))
    for tail, (column, row) in arrows:
        sentences.append(
            _(
                "An arrow runs from {tile}, to column {column}, row {row}.",
                tile=label(tail),
                column=column + 1,
                row=row + 1,
            )
        )
    return paragraph(*sentences)


def _outline(tail: Cell, head: Cell) -> str:
    across, down = head[0] - tail[0], tail[1] - head[1]
    length = (across * across + down * down) ** 0.5
    x, y, neck = across / length, down / length, length - _HEAD_LENGTH
    side = [(_TAIL, _SHAFT), (neck, _SHAFT), (neck, _HEAD_WIDTH)]
    corners = side + [(length, 0)] + [(along, -out) for along, out in reversed(side)]
    return " ".join(
        [
            f"{tail[0] + along * x - out * y:.2f},{along * y + out * x - tail[1]:.2f}"
            for along, out in corners
        ]
    )
