"""The sandbox's tools, above its board."""

from lasttile.core.messages import N_, _
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import card_html
from lasttile.same.rules.board import MAX_KINDS, MAX_SIDE, Cell
from lasttile.same.rules.deal import SHAPES
from lasttile.same.rules.kinds import KIND_LETTERS, OWN_KINDS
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

_FILES = "image/*,text/*,.csv,.tsv,.json"
_SHAPES = {"wide": N_("Wide"), "upright": N_("Upright"), "small": N_("Small"), "large": N_("Large")}


def sandbox_html(lesson: Lesson) -> Markup:
    """No tab is open at first, so that the board is on the first screen."""
    tabs, panes = [], []
    for name, label, pane in (
        ("own", _("Your own board"), _own()),
        ("deal", _("Deal"), _deal(len(lesson.board.counts()))),
        ("paint", _("Paint"), _paint()),
        ("share", _("Share"), _share()),
    ):
        tabs.append(button_html("tab", label, value=name, aria_expanded="false"))
        panes.append(tag("div.lt-pane", pane, data_pane=name, hidden=True))
    message = tag("p.lt-message", data_slot="message", role="status")
    # The loader writes in a widget's first notice, and the picture's widget has one too.
    parts = tag("div.lt-notice"), tag("div.lt-tabs", tabs), panes, message
    tools = widget_html("div.lt-tools", "sandbox", parts, tag("style", data_slot="palette"))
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
            data_unsure=(column, row) in painting.unsure,
            aria_label=square_label(painting, (column, row)),
        )
        for row in range(painting.height - 1, -1, -1)
        for column in range(painting.width)
    ]


def square_class(kind: int) -> str:
    return f"lt-icon lt-k{kind}"


def square_label(painting: EditableBoard, cell: Cell) -> str:
    label = tile_label(painting.kind_at(cell), cell)
    return _("{square}, unsure", square=label) if cell in painting.unsure else label


def brushes_html(kinds: int, chosen: int | None) -> Content:
    brushes = []
    for kind in list(range(1, kinds + 1)) + [0]:
        name, icon = kind_name(kind) if kind else _("eraser"), tag(f"i.lt-icon.lt-k{kind}")
        pressed = aria(kind == chosen)
        brushes.append(
            button_html(
                "brush", icon, value=kind, aria_pressed=pressed, aria_label=name, title=name
            )
        )
    return brushes


def _deal(kinds: int) -> Content:
    shapes = [button_html("shape", _(_SHAPES[name]), value=name) for name in SHAPES]
    seed = dict(inputmode="numeric", maxlength="24", autocomplete="off", placeholder=_("any"))
    fields = tag(
        "div.lt-row",
        _size_fields("deal"),
        _number("deal-kinds", _("Kinds"), kinds, MAX_KINDS),
        _wide("deal-seed", _("Deal number"), **seed),
        offer_html("deal-board", _("Deal a board")),
    )
    return fields, tag("div.lt-row.lt-shapes", _("or"), " ", shapes)


def _paint() -> Content:
    """It is also where a board that was read from a picture is checked."""
    keys = _("Squares. Arrow keys move, 1 to {most} paint, 0 erases.", most=MAX_KINDS)
    canvas = tag(
        "div.lt-canvas", data_slot="canvas", tabindex=0, role="application", aria_label=keys
    )
    # The picture's widget comes out of its template, and is fetched, with the first picture.
    picture = tag("template", _picture(), data_slot="picture")
    blank = tag("span.lt-blank", _size_fields("paint"), button_html("wipe", _("Erase all")))
    buttons = (
        button_html("adjust", _("Fix crop or size")),
        offer_html("play-painting", _("Play this board")),
    )
    return (
        tag("div.lt-easel", picture, canvas, data_slot="easel"),
        tag("div.lt-row.lt-brushes", data_slot="brushes"),
        tag("div.lt-row.lt-finish", blank, buttons),
    )


def _picture() -> Markup:
    corners = [
        tag("button", type="button", data_corner=corner, aria_label=label)
        for corner, label in (
            (0, _("Top left corner. Arrow keys move it.")),
            (2, _("Bottom right corner. Arrow keys move it.")),
        )
    ]
    photo = tag("canvas", data_slot="photo", role="img", aria_label=_("Your picture"))
    return widget_html(
        "div.lt-picture-reader",
        "picture",
        tag("div.lt-photo", photo, tag("div.lt-frame", corners, data_slot="frame")),
        tag("div.lt-row", _size_fields("crop"), offer_html("read-again", _("Read again"))),
        tag("div.lt-notice"),
    )


def _paste_example() -> str:
    """A site with its own tiles reads only its own letters."""
    first, second, third = (KIND_LETTERS * 2)[:3] if OWN_KINDS else "RBG"
    return f". {first} {second}\n{third} {third} {second}\n{first} {first} {second}"


def _own() -> Content:
    file = tag("input", data_field="file", type="file", accept=_FILES, hidden=True)
    picture = (
        offer_html("choose-file", _("Choose a screenshot")),
        tag("p", _("Or drop or paste one. It stays on this device.")),
    )
    text = tag(
        "textarea",
        data_field="text",
        rows=3,
        wrap="off",
        placeholder=_paste_example(),
        spellcheck="false",
        autocapitalize="off",
    )
    label = _("Or type it, in letters, digits or emoji")
    load = offer_html("load-text", _("Load this board"))
    return tag("div.lt-drop", file, picture), tag("div.lt-typed", tag("label", label, text), load)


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
