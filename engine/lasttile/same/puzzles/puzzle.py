"""What a puzzle adds to a lesson: a hint, a par to earn stars against, and perhaps a question."""

from __future__ import annotations

from typing import Any

from lasttile.same.rules.board import Board, Cell, Group, key_of
from lasttile.same.rules.moves import format_moves

ASK_MOVE = "move"
ASK_CLEARABLE = "clearable"
QUESTIONS = (ASK_MOVE, ASK_CLEARABLE)
LEVELS = 10


class Puzzle:
    """`par` is the best score there is, and `lowest` the lowest that meets the goal.

    One with a tile to `rescue` has neither. It is solved once that tile has gone from a board that
    can still be cleared.
    """

    def __init__(
        self,
        ask: str,
        hint: str,
        par: int,
        lowest: int,
        difficulty: float = 0,
        key_moves: dict[str, int] | None = None,
        closings: dict[str, str] | None = None,
        traps: list[Cell] | None = None,
        rescue: Cell | None = None,
    ) -> None:
        self.ask = ask
        self.hint = hint
        self.par = par
        self.lowest = lowest
        self.difficulty = difficulty
        self.key_moves = key_moves or {}  # the kind that each use of the idea is about
        self.closings = closings or {}  # what to say of a key move, by that kind
        self.traps = traps or []  # first moves proved to lose, where the table is not complete
        self.rescue = rescue

    def fields(self) -> dict[str, Any]:
        """A lesson carries these, so that a plain board never has to import this module."""
        return dict(self.__dict__)


def move_name(board: Board, group: Group) -> str:
    return f"{key_of(board)}={format_moves(group[:1])}"
