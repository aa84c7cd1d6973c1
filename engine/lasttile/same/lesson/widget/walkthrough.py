"""A live annotated game: step along its line, or leave it and come back."""

from lasttile.core.messages import _
from lasttile.same.lesson.view.walkthrough import add_walkthrough
from lasttile.same.lesson.widget.board import EVENTS, LessonBoard
from lasttile.same.lesson.widget.marks import keep_marks_in_view
from lasttile.ui.widget.browser import Element
from lasttile.ui.widget.page import Page

__all__ = ["EVENTS", "make"]


def make(root: Element, page: Page) -> LessonBoard:
    board = LessonBoard(root, page)
    plans = [int(start) for start in (root.getAttribute("data-plans") or "").split()]
    stops = plans or [note[0] for note in board.attempt.lesson.notes]
    board.shell.actions.update(step=lambda: _step(board), skip=lambda: _skip(board, stops))
    board.on_draw.append(lambda scene: add_walkthrough(scene, board.attempt, plans))
    keep_marks_in_view(board)
    board.redraw()
    return board


def _step(board: LessonBoard) -> None:
    attempt = board.attempt
    if not attempt.is_on_solution:
        board.shell.go_to(attempt.moves_on_solution, _("Back in the game."))
    elif attempt.history.index < len(attempt.lesson.solution):
        board.play(attempt.move_to_show())


def _skip(board: LessonBoard, stops: list[int]) -> None:
    attempt, played = board.attempt, board.attempt.history.index
    later = [stop for stop in stops if stop > played]
    moves = attempt.lesson.solution[played : later[0] if later else None]
    if moves and attempt.is_on_solution:
        for move in moves:
            attempt.take(attempt.state.board.group_at(*move))
        board.jumped("", backwards=False)
