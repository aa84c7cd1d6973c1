"""The board as markup: its tiles, and the plank with the counters, the dog and the score."""

from __future__ import annotations

from lasttile.core.messages import N_, _, counted, number
from lasttile.same.rules.board import Board, Group, columns_of, text_rows
from lasttile.same.rules.proofs import Reason
from lasttile.same.rules.state import GameState
from lasttile.same.words import group_label, kind_name, tile_label
from lasttile.ui.markup import Attributes, Content, Markup, button_html, join, placement, tag
from lasttile.ui.view import card
from lasttile.ui.view.dog import dog_html, dog_mood

# The words of a tile's `data-mark`.
HINT, BLAMED, KEEPS, LOSES, UNSURE = "hint", "blamed", "keeps", "loses", "unsure"
DOOMED, BLOCKER, NEEDED = "doomed", "blocker", "needed"
RESCUE, PARTNER = "rescue", "partner"
LONE, STRAY, SKELETON, SKELETON_LONE = "lone", "stray", "skeleton", "skeleton-lone"
SPOKEN_MARKS = {
    DOOMED: N_("Stuck: it can never go."),
    BLOCKER: N_("In the way, and it can never go."),
    BLAMED: N_("Marked by the warning."),
    "focus": N_("Circled."),
    HINT: N_("Starred."),
    RESCUE: N_("The tile to rescue."),
    PARTNER: N_("Its partner."),
    NEEDED: N_("Marked by the warning."),
    KEEPS: N_("Safe."),
    LOSES: N_("A losing move."),
    UNSURE: N_("Not judged."),
    STRAY: N_("A stray."),
    SKELETON_LONE: N_("Lone in the skeleton too."),
}

DISPLAYS = ("score", "counters", "dog")  # what may stand on the plank
LENS_NAMES = ("lone", "strays", "skeleton")  # in the order that the button goes through them
_LENS_LABELS = {"lone": N_("Lone"), "strays": N_("Strays"), "skeleton": N_("Skeleton")}
_counters: dict[int, tuple[object, Markup]] = {}
_DOT = ord(".")
_COUNTER_COLOURS = ((29, "red"), (26, "yellow"), (23, "cyan"), (0, "plain"))


def reason_marks(reason: Reason) -> card.Marks:
    return {DOOMED: reason.doomed, BLOCKER: reason.blockers, BLAMED: reason.blamed}


def grid_html(board: Board | None, marks: card.Marks | None = None, more: Content = "") -> Markup:
    return card.grid_html(
        _("Tiles. Arrow keys move, Enter takes a group, U undoes."),
        tag("div.lt-preview", data_slot="paths", aria_hidden="true"),
        tag("div.lt-preview", data_slot="preview", aria_hidden="true"),
        tag("div.lt-tiles.lt-joined", tiles_html(board, marks) if board else ""),
        tag("div.lt-cursor"),
        more,
    )


def tiles_html(board: Board, marks: card.Marks | None = None) -> Markup:
    columns, layout = joining_columns(board), numbered(board)
    words, tiles = mark_words(marks or {}, layout), []
    for column, numbers in enumerate(layout):
        for row, joined in enumerate(joins(columns[column], columns[column + 1])):
            kind = board.kind_at(column, row)
            tile = tag(
                f"div.lt-tile.lt-k{kind}",
                role="button",
                data_col=column,
                data_row=row,
                data_mark=words.get(numbers[row]),
                data_join=joined or None,
                aria_label=tile_label(kind, (column, row)),
                style=placement((column, row)),
            )
            tiles.append(tile)
    return join(tiles)


def numbered(board: Board) -> list[list[int]]:
    """The board's columns, with each tile's place in the markup instead of its kind."""
    layout, first = [], 0
    for tiles in columns_of(board):
        layout.append(list(range(first, first + len(tiles))))
        first += len(tiles)
    return layout


def mark_words(marks: card.Marks, layout: list[list[int]]) -> dict[int, str]:
    """The `data-mark` of each marked tile, by its number."""
    words: dict[int, str] = {}
    for name in sorted(marks):
        for column, row in marks[name]:
            tile = layout[column][row]
            words[tile] = words[tile] + " " + name if tile in words else name
    return words


def joining_columns(board: Board) -> tuple[str, ...]:
    """The columns for `joins`, and an empty one. Tiles too few to be a group are dots."""
    columns = columns_of(board)
    if board.rules.min_group > 2:
        signs = [["."] * len(tiles) for tiles in columns]
        for group in board.groups():
            for column, row in group:
                signs[column][row] = columns[column][row]
        columns = tuple(["".join(tiles) for tiles in signs])
    return columns + ("",)


def joins(column: str, right: str) -> list[str]:
    """Each tile's `data-join`, from the digits of its column and of the next, bottom up.

    It has "r" if the tile to the right is of its kind, "u" if the one above is, and "s" if they
    are in a square of four.
    """
    found, own = [], column.encode()  # MicroPython is slow to take text apart
    others = right.encode() + bytes(len(own) + 1)
    for kind, above, beside, across in zip(own, own[1:] + b"\0", others, others[1:]):
        if kind == _DOT:
            found.append("")
        elif kind != beside:
            found.append("u" if kind == above else "")
        elif kind != above:
            found.append("r")
        else:
            found.append("rus" if kind == across else "ru")
    return found


def lens_button_html(name: str = "") -> Markup:
    label, spoken = lens_button_words(name)
    return button_html("lens", label, aria_disabled="false", aria_label=spoken)


def lens_note_html() -> Markup:
    return tag("div.lt-lens-note", data_slot="lens-note", aria_hidden="true")


def lens_button_words(name: str) -> tuple[str, str]:
    """What the button shows, and what a screen reader calls it. No name means no lens."""
    if not name:
        return _("Highlight"), _("Highlight: off")
    label = _(_LENS_LABELS[name])
    return label, _("Highlight: {name}", name=label)


def zoom_html() -> Markup:
    """The page shows these buttons if the tiles turn out too small."""
    out = button_html("zoom-out", _("Zoom out"))
    closer = button_html("zoom-in", _("Zoom in"))
    return tag("span.lt-zoom", out, closer, hidden=True)


def position_attributes(start: Board, board: Board, score: int) -> Attributes:
    rows = "/".join(text_rows(board, start.span, start.height))
    return [("data-rows", rows), ("data-score", str(score))]


def plank_html(
    start: GameState, displays: list[str], more: Content = "", lens_count: Content = ""
) -> Markup:
    slots = position_slots(start.board, start.board, start.score)
    slots.update(pointing_slots(start, None, "score" in displays), lens=lens_count)

    def slot(name: str) -> Content:
        is_shown = name in displays or name in ("label", "lens")
        return tag(f"span.lt-{name}-slot", slots[name], data_slot=name) if is_shown else ""

    readout = tag("span.lt-readout", slot("label"), slot("score"))
    return tag("div.lt-plank", slot("counters"), slot("dog"), slot("lens"), readout, more)


def position_slots(start: Board, board: Board, score: int) -> dict[str, Content]:
    counts, counters, least = board.counts(), [], board.rules.min_group
    for kind in sorted(start.counts()):
        count = counts.get(kind, 0)
        tiles, is_stranded = kind_name(kind, count), 0 < count < least
        label = counted("{count} {tiles} left", count, tiles=tiles)
        if is_stranded and least > 2:
            label = counted("{count} {tiles} left, too few for a group", count, tiles=tiles)
        elif is_stranded:
            label = _("1 {tile} left, with no partner", tile=tiles)
        colour = counter_colour(count, start.tiles_left)
        counters.append(_counter_html(kind, count, label, is_stranded, colour))
    return {"counters": join(counters), "score": number(score)}


def _counter_html(kind: int, count: int, label: str, is_stranded: bool, colour: str) -> Markup:
    """A move changes one kind's counter, so the last of each is kept."""
    looks = count, label, is_stranded, colour
    if kind not in _counters or _counters[kind][0] != looks:
        counter = tag(
            "span.lt-counter",
            tag(f"i.lt-icon.lt-k{kind}"),
            tag("b", str(count)),
            role="img",
            aria_label=label,
            data_count=count,
            data_stranded=is_stranded,
            data_colour=colour,
        )
        _counters[kind] = looks, counter
    return _counters[kind][1]


def pointing_slots(state: GameState, group: Group | None, has_score: bool) -> dict[str, Content]:
    """`group` is the one pointed at: empty for a lone tile, and None for no tile."""
    label = _("Score") if has_score else ""
    if group is not None:
        label = group_label(state.board, group)
    return {"label": label, "dog": dog_html(dog_mood(len(group or state.group), state.over))}


def counter_colour(count: int, dealt: int) -> str:
    percent = 100 * count // dealt
    return next(colour for least, colour in _COUNTER_COLOURS if percent >= least)
