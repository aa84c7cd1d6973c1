"""An author's circles and arrows on a SameGame board."""

from lasttile.core.attempt import WHOLE_GROUP, arrows_of, cell_of
from lasttile.core.messages import paragraph
from lasttile.same.board.view.board import grid_html
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import through_lens
from lasttile.same.rules.board import Board, Cell
from lasttile.same.words import tile_label
from lasttile.ui.view.card import Card, Scene
from lasttile.ui.view.marks import FOCUS, arrows_html, arrows_layer_html, marks_report


def add_marks(scene: Scene, board: Board, mark: str, arrow: str) -> None:
    cells, arrows = marked_cells(board, mark), arrows_of(arrow)
    scene.marks[FOCUS] = cells
    scene.slots["arrows"] = arrows_html(arrows)
    report = marks_report(lambda cell: tile_label(board.kind_at(*cell), cell), cells, arrows)
    scene.unseen = paragraph(scene.unseen, report)


def print_marks(card: Card, lesson: Lesson) -> None:
    """Draw the first scene's marks, which must show before Python has started."""
    board, marks = lesson.board, through_lens(lesson)[0]
    marks[FOCUS] = card.scene.marks.get(FOCUS, [])
    arrows = arrows_layer_html(board.span, board.height, card.scene.slots["arrows"])
    card.grid = grid_html(board, marks, arrows)


def marked_cells(board: Board, mark: str) -> list[Cell]:
    cells: set[Cell] = set()
    for word in mark.split():
        cell = cell_of(word)
        cells.update(board.group_at(*cell) if word.endswith(WHOLE_GROUP) else [cell])
    return sorted(cells)
