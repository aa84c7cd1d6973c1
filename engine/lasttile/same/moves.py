"""Lines of moves as text: `0,0 2,1`."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

    from lasttile.same.board import Cell


def is_number(text: str) -> bool:
    """Whether this is a short run of plain digits. `int` alone also takes `1_0` and `-1`."""
    return 0 < len(text) < 10 and not text.strip("0123456789")


def parse_moves(text: str) -> list[Cell]:
    moves = []
    joined = ",".join([part.strip() for part in text.split(",")])
    for number, word in enumerate(joined.split(), 1):
        column, _, row = word.partition(",")
        if not (is_number(column) and is_number(row)):
            raise ValueError(f"move {number} is {word[:20]!r}; write column,row, such as 2,0")
        moves.append((int(column), int(row)))
    return moves


def format_moves(moves: Iterable[Cell]) -> str:
    return " ".join([f"{column},{row}" for column, row in moves])
