"""`@diagram`: a still position with marks and arrows. Its tiles may be in mid-fall."""

import re
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from lasttile.authoring.draft import NONE, check_arrows, tidy_cells
from lasttile.authoring.errors import LessonError, MalformedLessonError, suggestion
from lasttile.authoring.feature import UsageError
from lasttile.authoring.fields import Text
from lasttile.authoring.game import check_in_frame
from lasttile.core.attempt import WHOLE_GROUP, arrows_of
from lasttile.core.messages import _, paragraph
from lasttile.same.board.view.board import joins
from lasttile.same.lesson.build.prove import lesson_named
from lasttile.same.rules.board import MAX_SIDE, Cell, text_rows
from lasttile.same.rules.kinds import KIND_LETTERS, KIND_NAMES
from lasttile.same.rules.moves import parse_moves
from lasttile.same.rules.rules import Rules
from lasttile.same.rules.text.kinds import KINDS, own_signs
from lasttile.same.setup.game import site_game
from lasttile.same.words import kind_name, tile_label
from lasttile.ui.markup import Markup, placement, tag
from lasttile.ui.view.marks import FOCUS, arrows_html, arrows_layer_html, marks_report

_KEYS = ("mark", "arrow", "fade", "alt", "lesson", "after")
_KEY_LINE = re.compile(r"(\w+) *:(.*)")
_MOST_SPELT_OUT = 48  # cells, in the text alternative


@dataclass(frozen=True)
class Diagram:
    caption: str
    columns: int
    rows: int
    tiles: dict[Cell, int]
    marked: list[Cell]
    faded: list[Cell]
    arrows: list[tuple[Cell, Cell]]
    alt: str
    min_group: int


def diagrams_html(lessons: Path, lines: list[str]) -> Markup:
    """`lines` run to the next blank one. A further `@diagram` in them stands beside the first."""
    texts = [Text(line.strip(), index) for index, line in enumerate(lines)]
    starts = [0] + [text.line for text in texts[1:] if text.words.split()[:1] == ["@diagram"]]
    parts = [texts[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    return tag("div.lt-diagrams", [_figure_html(read_diagram(lessons, part)) for part in parts])


def read_diagram(lessons: Path, lines: list[Text]) -> Diagram:
    head, keys, rows = lines[0], {}, []
    caption = " ".join(head.words.split()[1:])
    for text in lines[1:]:
        if not (match := _KEY_LINE.fullmatch(text.words)):
            rows += [Text("".join(row.split()), text.line) for row in text.words.split("/")]
        elif match[1] not in _KEYS:
            raise _error(text, f"unknown key {match[1][:40]!r}{suggestion(match[1], _KEYS)}")
        elif match[1] in keys or not match[2].strip():
            raise _error(text, f"give {match[1]!r} once, with a value")
        else:
            keys[match[1]] = Text(match[2].strip(), text.line)
    if not caption:
        raise _error(head, "write the caption after @diagram, on the same line")
    if bool(rows) == ("lesson" in keys) or (rows and "after" in keys):
        raise _error(
            head,
            "right under @diagram and its caption, with no blank line, put either the rows"
            " of a board, or `lesson: NAME` and perhaps `after: MOVES`",
        )
    rules = site_game().rules
    if not rows:
        rows, rules = _rows_of_lesson(lessons, keys["lesson"], keys.get("after"))
    tiles, columns = _tiles(rows), len(rows[0].words)
    arrow = check_arrows(tidy_cells("arrow", keys.get("arrow", NONE)))
    check_in_frame(arrow, columns, len(rows))
    marked, faded = (_cells(name, keys.get(name, NONE), tiles) for name in ("mark", "fade"))
    alt = keys.get("alt", NONE).words
    arrows = arrows_of(arrow.words)
    return Diagram(caption, columns, len(rows), tiles, marked, faded, arrows, alt, rules.min_group)


def _rows_of_lesson(lessons: Path, name: Text, after: Text | None) -> tuple[list[Text], Rules]:
    try:
        lesson = lesson_named(lessons, name.words)
    except (UsageError, LessonError) as error:
        raise _error(name, str(error)) from None
    most, board = len(lesson.solution), lesson.board
    if after and after.words not in map(str, range(most + 1)):
        raise _error(after, f"'after' counts moves of the lesson's solution, from 0 to {most}")
    for move in lesson.solution[: int(after.words) if after else 0]:
        board = board.take(*move)
    rows = text_rows(board, lesson.board.span, lesson.board.height)
    return [Text(row, name.line) for row in rows], board.rules


def _tiles(rows: list[Text]) -> dict[Cell, int]:
    """Not `parse_board`, which rightly refuses a tile with a gap under it."""
    tiles, width, kinds = {}, len(rows[0].words), own_signs() or KINDS
    letters = f"{', '.join(KIND_LETTERS[:-1])} or {KIND_LETTERS[-1]}"
    for row, text in enumerate(reversed(rows)):
        for column, sign in enumerate(text.words):
            if sign not in ".0" and not 0 < kinds.get(sign, 0) <= len(KIND_NAMES):
                cause = f"{sign!r} is not a tile; write {letters}, and . for a gap"
                raise _error(text, f"{cause}, and leave a blank line after the diagram")
            if sign not in ".0":
                tiles[column, row] = kinds[sign]
    for text in rows:
        if len(text.words) != width or not width:
            cause = f"this row is {len(text.words)} wide, and the first is {width}"
            raise _error(text, f"{cause}; write . for each gap")
    if max(width, len(rows)) > MAX_SIDE:
        raise _error(rows[0], f"a diagram has at most {MAX_SIDE} rows and {MAX_SIDE} columns")
    return tiles


def _cells(name: str, text: Text, tiles: dict[Cell, int]) -> list[Cell]:
    cells: set[Cell] = set()
    for word in tidy_cells(name, text, groups=True).words.split():
        found = parse_moves(word.removesuffix(WHOLE_GROUP))
        if found[0] not in tiles:
            raise _error(text, f"there is no tile to {name} at {word}; 0,0 is the bottom left")
        cells.update(_joined_to(tiles, found[0]) if word.endswith(WHOLE_GROUP) else found)
    return sorted(cells)


def _joined_to(tiles: dict[Cell, int], start: Cell) -> list[Cell]:
    found = [start]
    for x, y in found:
        beside = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - set(found)
        found += [cell for cell in beside if tiles.get(cell) == tiles[x, y]]
    return found


def _figure_html(diagram: Diagram) -> Markup:
    tiles = [_tile_html(diagram, cell) for cell in sorted(diagram.tiles)]
    arrows = arrows_layer_html(diagram.columns, diagram.rows, arrows_html(diagram.arrows))
    grid = tag("div.lt-grid", tag("div.lt-tiles.lt-joined", tiles), arrows)
    return tag(
        "figure.lt-diagram",
        tag("div", grid, role="img", aria_label=diagram.alt or _description(diagram)),
        tag("figcaption", diagram.caption),
        style=f"--columns:{diagram.columns};--rows:{diagram.rows}",
    )


def _tile_html(diagram: Diagram, cell: Cell) -> Markup:
    faded = ".lt-faded" if cell in diagram.faded else ""
    return tag(
        f"div.lt-tile.lt-k{diagram.tiles[cell]}{faded}",
        data_col=cell[0],
        data_row=cell[1],
        data_join=_join(diagram, cell) or None,
        data_mark=FOCUS if cell in diagram.marked else None,
        style=placement(cell),
    )


def _join(diagram: Diagram, cell: Cell) -> str:
    """A tile in mid-fall joins nothing, and nor do tiles that are too few for a group."""
    tiles = diagram.tiles
    if diagram.min_group > 2 and len(_joined_to(tiles, cell)) < diagram.min_group:
        return ""

    def landed(column: int) -> str:
        rows = takewhile(lambda row: (column, row) in tiles, range(MAX_SIDE))
        return "".join(str(tiles[column, row]) for row in rows)

    found = joins(landed(cell[0]), landed(cell[0] + 1))
    return found[cell[1]] if cell[1] < len(found) else ""


def _description(diagram: Diagram) -> str:
    def name(cell: Cell) -> str:
        if cell not in diagram.tiles:
            return _("empty")
        tile = kind_name(diagram.tiles[cell])
        return _("faded {tile}", tile=tile) if cell in diagram.faded else tile

    columns, rows = diagram.columns, diagram.rows
    sentences = [_("A board, {columns} wide and {rows} high.", columns=columns, rows=rows)]
    for row in reversed(range(rows if columns * rows <= _MOST_SPELT_OUT else 0)):
        names = ", ".join(name((column, row)) for column in range(columns))
        sentences.append(_("Row {row}: {tiles}.", row=row + 1, tiles=names))
    marks = marks_report(
        lambda cell: tile_label(diagram.tiles.get(cell, 0), cell), diagram.marked, diagram.arrows
    )
    return paragraph(*sentences, marks)


def _error(text: Text, cause: str) -> MalformedLessonError:
    return MalformedLessonError(text.line, cause)
