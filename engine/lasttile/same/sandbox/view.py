"""The sandbox's tools, above its board."""

from lasttile.core.messages import N_, _
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import card_html
from lasttile.same.rules.board import MAX_SIDE, Cell
from lasttile.same.rules.deal import SHAPES
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.same.sandbox.editable import EditableBoard
from lasttile.same.words import kind_name, tile_label
from lasttile.ui.markup import (
    Attribute,
    Content,
    Markup,
    aria,
    button_html,
    offer_html,
    tag,
    widget_html,
)

_PASTE_EXAMPLE = ". T K\nO O K\nT T K"
_SHAPES = {"wide": N_("Wide"), "upright": N_("Upright"), "small": N_("Small"), "large": N_("Large")}


def sandbox_html(lesson: Lesson) -> Markup:
    """No tab is open at first, so that the board is on the first screen."""
    tabs, panes = [], []
    for name, label, pane in (
        ("deal", _("Deal"), _deal()),
        ("paint", _("Paint"), _paint()),
        ("paste", _("Paste"), _paste()),
        ("share", _("Share"), _share()),
    ):
        tabs.append(button_html("tab", label, value=name, aria_expanded="false"))
        panes.append(tag("div.lt-pane", pane, data_pane=name, hidden=True))
    message = tag("p.lt-message", data_slot="message", role="status")
    tools = widget_html(
        "div.lt-tools", "sandbox", tag("div.lt-tabs", tabs), panes, message, tag("div.lt-notice")
    )
    return tag("div.lt-sandbox", tools, tag("div.lt-sandbox-board", board_html(lesson)))


def board_html(lesson: Lesson) -> Markup:
    return card_html("sandbox", lesson, can_solve=True)


def canvas_html(painting: EditableBoard) -> Content:
    """Top row first, as a CSS grid lays it out."""
    return [
        tag(
            f"i.lt-icon.lt-k{painting.kind_at((column, row))}",
            role="button",
            data_square=f"{column},{row}",
            aria_label=square_label(painting, (column, row)),
        )
        for row in range(painting.height - 1, -1, -1)
        for column in range(painting.width)
    ]


def square_class(kind: int) -> str:
    return f"lt-icon lt-k{kind}"


def square_label(painting: EditableBoard, cell: Cell) -> str:
    return tile_label(painting.kind_at(cell), cell)


def _deal() -> Content:
    shapes = [button_html("shape", _(_SHAPES[name]), value=name) for name in SHAPES]
    seed = dict(inputmode="numeric", maxlength="24", autocomplete="off", placeholder=_("any"))
    fields = tag(
        "div.lt-row",
        _size_fields("deal"),
        _number("deal-kinds", _("Kinds"), 4, len(KIND_NAMES)),
        _wide("deal-seed", _("Deal number"), **seed),
        offer_html("deal-board", _("Deal a board")),
    )
    return fields, tag("div.lt-row.lt-shapes", _("or"), " ", shapes)


def _paint() -> Content:
    brushes = []
    for kind in list(range(1, len(KIND_NAMES) + 1)) + [0]:
        name, icon = kind_name(kind) if kind else _("eraser"), tag(f"i.lt-icon.lt-k{kind}")
        pressed = aria(kind == 1)
        brushes.append(
            button_html(
                "brush", icon, value=kind, aria_pressed=pressed, aria_label=name, title=name
            )
        )
    keys = _("Squares. Arrow keys move, 1 to {most} paint, 0 erases.", most=len(KIND_NAMES))
    canvas = tag(
        "div.lt-canvas", data_slot="canvas", tabindex=0, role="application", aria_label=keys
    )
    buttons = button_html("wipe", _("Erase all")), offer_html("play-painting", _("Play this board"))
    return (
        tag("div.lt-row.lt-brushes", brushes),
        tag("div.lt-easel", canvas),
        tag("div.lt-row", _size_fields("paint"), buttons),
    )


def _paste() -> Content:
    label = _("Board text, top row first: digits, the letters F K O T C, or spreadsheet cells")
    text = tag(
        "textarea",
        data_field="text",
        rows=5,
        wrap="off",
        placeholder=_PASTE_EXAMPLE,
        spellcheck="false",
        autocapitalize="off",
    )
    file = _wide("file", _("Or open a file"), type="file")
    load = offer_html("load-text", _("Load this board"))
    return tag("label", label, text), tag("div.lt-row", file, load)


def _share() -> Markup:
    return tag(
        "div.lt-row",
        _wide("link", _("A link to this board, as it starts"), readonly=True),
        offer_html("copy-link", _("Copy link")),
        button_html("export", _("Export as a lesson")),
    )


def _wide(field: str, label: str, **attributes: Attribute) -> Markup:
    return tag("label.lt-grow", label, tag("input", data_field=field, **attributes))


def _size_fields(tab: str) -> Content:
    return _number(tab + "-rows", _("Rows"), 6), _number(tab + "-columns", _("Columns"), 8)


def _number(field: str, label: str, value: int, most: int = MAX_SIDE) -> Markup:
    box = tag(
        "input", data_field=field, type="number", min=1, max=most, value=value, autocomplete="off"
    )
    return tag("label", label, box)
