"""Last Tile: a SameGame engine for CPython, Pyodide and MicroPython.

The names in `__all__` are the public API. Every subpackage is private and may change.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.game import Game
from lasttile.game.verdict import Verdict
from lasttile.same.board import Board, IllegalMoveError
from lasttile.same.deal import deal
from lasttile.same.text import BoardTextError, parse_board

if TYPE_CHECKING:
    from lasttile.search.line import Line

__all__ = [
    "Board",
    "BoardTextError",
    "Game",
    "IllegalMoveError",
    "Verdict",
    "deal",
    "parse_board",
    "play",
    "solve",
]


def solve(board: Board, seconds: float = 10) -> Verdict:
    """Say whether `board` can be cleared, or "unknown" after `seconds`. Not on MicroPython."""
    # Imported late, because the page's bundle leaves the search out.
    from lasttile.search.solver import search_for_clear

    return search_for_clear(board, seconds)


def play(board: Board, seconds: float = 10, *, scoring: str = "classic") -> Line:
    """The best line found in `seconds`: one that clears if possible. Not on MicroPython."""
    from lasttile.search.player import search_for_score

    return search_for_score(board, seconds, scoring=scoring)
