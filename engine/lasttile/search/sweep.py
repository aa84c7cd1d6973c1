"""A whole game with no search, for boards so large that even the narrowest beam takes a while."""

from __future__ import annotations

from collections.abc import Generator

from lasttile.same.board import Board, cells_of
from lasttile.same.step import Step


def sweep(board: Board) -> Generator[None, None, tuple[list[tuple[int, int]], Step]]:
    """Take each group as it is met, from the top right. Returns the line and its end."""
    step, moves = Step(board), []
    while not step.board.over:
        for cell in reversed(cells_of(step.board)):
            if group := step.board.group_at(*cell):
                moves.append(group[0])
                step = step.after(group)
            yield
    return moves, step
