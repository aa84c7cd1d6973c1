"""The sandbox's tools, above its board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.board import MAX_SIDE
from lasttile.same.deal import SHAPES
from lasttile.same.kinds import KIND_NAMES
from lasttile.view.card import card_html
from lasttile.view.html import aria, button_html
from lasttile.view.words import capitalised, tile_label

if TYPE_CHECKING:
    from lasttile.game.lesson import Lesson
    from lasttile.game.painting import Painting
    from lasttile.same.board import Cell

_PASTE_EXAMPLE = ". T K&#10;O O K&#10;T T K"


def sandbox_html(lesson: Lesson) -> str:
    panes = [("deal", _deal()), ("paint", _paint()), ("paste", _paste()), ("share", _share())]
    tabs = [
        button_html("tab", capitalised(name), name, f'aria-expanded="{aria(name == "deal")}"')
        for name, _ in panes
    ]
    bodies = [
        f'<div class="lt-pane" data-pane="{name}"{"" if name == "deal" else " hidden"}>{body}</div>'
        for name, body in panes
    ]
    return (
        '<div class="lt-sandbox" data-search-exclude>'
        '<div class="lt-tools" data-lt="sandbox" data-state="static">'
        f'<div class="lt-tabs">{"".join(tabs)}</div>{"".join(bodies)}'
        '<p class="lt-message" data-slot="message" role="status"></p>'
        '<div class="lt-notice"></div></div>'
        f'<div class="lt-sandbox-board">{board_html(lesson)}</div></div>'
    )


def board_html(lesson: Lesson) -> str:
    return card_html("sandbox", lesson, in_sandbox=True)


def canvas_html(painting: Painting) -> str:
    """Top row first, as a CSS grid lays it out."""
    return "".join(
        [
            f'<i class="{square_class(painting.kind_at((column, row)))}" role="button"'
            f' data-square="{column},{row}"'
            f' aria-label="{square_label(painting, (column, row))}"></i>'
            for row in range(painting.height - 1, -1, -1)
            for column in range(painting.width)
        ]
    )


def square_class(kind: int) -> str:
    return f"lt-icon lt-k{kind}"


def square_label(painting: Painting, cell: Cell) -> str:
    return tile_label(painting.kind_at(cell), cell)


def _deal() -> str:
    shapes = [button_html("shape", capitalised(name), name) for name in SHAPES]
    return (
        '<div class="lt-row">'
        + _number("deal-rows", "Rows", 6, MAX_SIDE)
        + _number("deal-columns", "Columns", 8, MAX_SIDE)
        + _number("deal-kinds", "Kinds", 4, len(KIND_NAMES))
        + '<label class="lt-grow">Deal number<input data-field="deal-seed" inputmode="numeric"'
        ' maxlength="24" placeholder="any" autocomplete="off"></label>'
        + button_html("deal-board", "Deal a board", more='class="lt-offer"')
        + f'</div><div class="lt-row lt-shapes">or {"".join(shapes)}</div>'
    )


def _paint() -> str:
    brushes = [
        button_html(
            "brush",
            f'<i class="{square_class(kind)}"></i>',
            str(kind),
            f'aria-label="{name}" title="{name}" aria-pressed="{aria(kind == 1)}"',
        )
        for kind, name in list(enumerate(KIND_NAMES, 1)) + [(0, "eraser")]
    ]
    return (
        f'<div class="lt-row lt-brushes">{"".join(brushes)}</div>'
        '<div class="lt-easel"><div class="lt-canvas" data-slot="canvas" tabindex="0"'
        ' role="application" aria-label="Squares. Arrow keys move, 1 to 5 paint, 0 erases.">'
        '</div></div><div class="lt-row">'
        + _number("paint-rows", "Rows", 6, MAX_SIDE)
        + _number("paint-columns", "Columns", 8, MAX_SIDE)
        + button_html("wipe", "Erase all")
        + button_html("play-painting", "Play this board", more='class="lt-offer"')
        + "</div>"
    )


def _paste() -> str:
    return (
        "<label>Board text, top row first: digits, the letters F K O T C, or spreadsheet cells"
        f'<textarea data-field="text" rows="5" wrap="off" placeholder="{_PASTE_EXAMPLE}"'
        ' spellcheck="false" autocapitalize="off"></textarea></label><div class="lt-row">'
        '<label class="lt-grow">Or open a file<input data-field="file" type="file"></label>'
        + button_html("load-text", "Load this board", more='class="lt-offer"')
        + "</div>"
    )


def _share() -> str:
    return (
        '<div class="lt-row"><label class="lt-grow">A link to this board, as it starts'
        '<input data-field="link" readonly></label>'
        + button_html("copy-link", "Copy link", more='class="lt-offer"')
        + button_html("export", "Export as a lesson")
        + "</div>"
    )


def _number(field: str, label: str, value: int, most: int) -> str:
    return (
        f'<label>{label}<input data-field="{field}" type="number" min="1" max="{most}"'
        f' value="{value}" autocomplete="off"></label>'
    )
