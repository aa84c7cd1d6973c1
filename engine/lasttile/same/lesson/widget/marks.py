"""Keeps an author's marks in view, on a board that is wider than the screen."""

from lasttile.same.lesson.widget.board import LessonBoard
from lasttile.same.rules.board import Cell
from lasttile.ui.view.card import Scene
from lasttile.ui.view.marks import FOCUS
from lasttile.ui.widget.browser import Timer

_PAN_MS = 80  # after the board's own pan to a new mark, and its first measuring


def keep_marks_in_view(board: LessonBoard) -> None:
    """Call it once the marks' own `on_draw` is in place."""
    timer, zoom = Timer(board.root), board.view.zoom
    shown: list[Cell] = []

    def pan() -> None:
        if zoom and shown:
            columns, rows = [cell[0] for cell in shown], [cell[1] for cell in shown]
            middle = (min(columns) + max(columns)) // 2, (min(rows) + max(rows)) // 2
            zoom.reveal(middle, board.attempt.start, exactly=True)

    def drawn(scene: Scene) -> None:
        cells = scene.marks.get(FOCUS, [])
        if cells != shown:
            shown[:] = cells
            timer.after(_PAN_MS, pan)

    if zoom:
        board.on_draw.append(drawn)
