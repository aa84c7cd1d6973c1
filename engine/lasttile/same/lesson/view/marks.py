"""An author's circles and arrows: on a board, and in words for a screen reader."""

from collections.abc import Callable

from lasttile.core.messages import _, ngettext, paragraph
from lasttile.core.steps import WHOLE_GROUP, arrows_of, cell_of
from lasttile.same.board.view.board import grid_html
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import through_lens
from lasttile.same.rules.board import Board, Cell
from lasttile.same.words import tile_label
from lasttile.ui.markup import Content, Markup, join, tag
from lasttile.ui.view.card import Card, Scene

FOCUS = "focus"  # the word of `data-mark`
_MOST_NAMED = 4
# An arrow's outline, in tiles: how far from the tail's middle it starts, and its head's size.
_TAIL, _SHAFT, _HEAD_LENGTH, _HEAD_WIDTH = 0.25, 0.06, 0.32, 0.2


def add_marks(scene: Scene, board: Board, mark: str, arrow: str) -> None:
    cells, arrows = marked_cells(board, mark), arrows_of(arrow)
    scene.marks[FOCUS] = cells
    scene.slots["arrows"] = arrows_html(arrows)
    scene.unseen = paragraph(scene.unseen, marks_report(board.kind_at, cells, arrows))


def print_marks(card: Card, lesson: Lesson) -> None:
    """Draw the first scene's marks, which must show before Python has started."""
    board, marks = lesson.board, through_lens(lesson)[0]
    marks[FOCUS] = card.scene.marks.get(FOCUS, [])
    arrows = arrows_layer_html(board.width, board.height, card.scene.slots["arrows"])
    card.grid = grid_html(board, marks, arrows)


def arrows_layer_html(columns: int, rows: int, arrows: Content) -> Markup:
    """Its origin is the middle of the bottom left cell."""
    box = f"-.5 {0.5 - rows} {columns} {rows}"
    return tag("svg.lt-arrows", arrows, data_slot="arrows", aria_hidden="true", viewBox=box)


def arrows_html(arrows: list[tuple[Cell, Cell]]) -> Markup:
    return join([tag("polygon", points=_outline(*arrow)) for arrow in arrows])


def marks_report(
    kind_at: Callable[[int, int], int], cells: list[Cell], arrows: list[tuple[Cell, Cell]]
) -> str:
    def label(cell: Cell) -> str:
        return tile_label(kind_at(*cell), cell)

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


def marked_cells(board: Board, mark: str) -> list[Cell]:
    cells: set[Cell] = set()
    for word in mark.split():
        cell = cell_of(word)
        cells.update(board.group_at(*cell) if word.endswith(WHOLE_GROUP) else [cell])
    return sorted(cells)
