"""Lines of moves as text: `0,0 2,1`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.core.digits import is_digits
from lasttile.same.rules.board import Cell

if TYPE_CHECKING:
    from collections.abc import Iterable


def parse_moves(text: str) -> list[Cell]:
    moves = []
    joined = ",".join([part.strip() for part in text.split(",")])
    for number, word in enumerate(joined.split(), 1):
        column, _, row = word.partition(",")
        if not (is_digits(column) and is_digits(row)):
            raise ValueError(f"move {number} is {word[:20]!r}; write column,row, such as 2,0")
        moves.append((int(column), int(row)))
    return moves


def format_moves(moves: Iterable[Cell]) -> str:
    return " ".join([f"{column},{row}" for column, row in moves])


def spell_move(cell: Cell, first_column: str = "a") -> str:
    """The short form, for links and storage: column and row as letters, from `a`."""
    return chr(ord(first_column) + cell[0]) + chr(ord("a") + cell[1])


def spell_moves(moves: Iterable[Cell]) -> str:
    return "".join([spell_move(cell) for cell in moves])


def read_spelt_moves(text: str) -> list[Cell]:
    """Anything but letters gives cells that are off the board."""
    numbers = [ord(letter) - ord("a") for letter in text.lower()]
    return [(numbers[at - 1], numbers[at]) for at in range(1, len(numbers), 2)]
