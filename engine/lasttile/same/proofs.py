"""Proofs, needing no search, that a board cannot be cleared."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.board import cells_of
from lasttile.same.kinds import kind_name

if TYPE_CHECKING:
    from lasttile.same.board import Board, Cell

NO_MOVES = "no moves are left"
EVERY_LINE_STICKS = "every line from here gets stuck"


class Proof:
    """A reason in plain words, and the tiles that show it."""

    def __init__(self, reason: str, cells: list[Cell] | None = None) -> None:
        self.reason = reason
        self.cells = cells or []


def cells_of_kind(board: Board, kind: int) -> list[Cell]:
    return [cell for cell in cells_of(board) if board.kind_at(cell[0], cell[1]) == kind]


def no_partner(board: Board, kind: int) -> Proof:
    reason = f"one {kind_name(kind)} is left, and it has no partner"
    return Proof(reason, cells_of_kind(board, kind))


def cheap_proof(board: Board) -> Proof | None:
    """Why the board cannot be cleared, where that is plain to see."""
    if board.tiles_left > 1 and board.over:
        return Proof(NO_MOVES, cells_of(board))
    stranded = [kind for kind, count in board.counts().items() if count == 1]
    return no_partner(board, min(stranded)) if stranded else None
