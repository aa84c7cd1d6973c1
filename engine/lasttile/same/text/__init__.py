"""Board text: every way that people and spreadsheets write a board down."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.text.grid import board_from_rows
from lasttile.same.text.marks import BoardTextError, content_lines
from lasttile.same.text.rows import read_rows
from lasttile.same.text.tatham import is_game_id, read_game_id
from lasttile.same.text.titles import drop_titles

if TYPE_CHECKING:
    from lasttile.same.board import Board

__all__ = ["MAX_TEXT", "BoardTextError", "parse_board"]

MAX_TEXT = 1024 * 1024


def parse_board(text: str) -> Board:
    """Read board text, top row first, or raise `BoardTextError`.

    >>> board = parse_board(".TK/OOK/TTK")
    >>> board.group_at(1, 1)
    [(0, 1), (1, 1)]
    >>> print(board.take(1, 1))
    ..2
    .42
    442
    """
    if len(text) > MAX_TEXT:
        raise BoardTextError("the text is over the limit of 1 MB", 1, 1)
    lines = content_lines(text)
    if not lines:
        raise BoardTextError("there is no board here", 1, 1)
    lines = drop_titles(lines)
    if not is_game_id(lines[0][1]):
        return board_from_rows(read_rows(lines))
    if len(lines) > 1:
        raise BoardTextError("more follows the game ID; keep one board to a file", lines[1][0], 1)
    return board_from_rows(read_game_id(lines[0]))
