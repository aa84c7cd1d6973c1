"""A board from a program's own rows. Unlike board text, they leave nothing to be guessed."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

_GAPS = ("0", ".", "None")
_LETTERS = "FKOTC"


def columns_from_rows(
    rows: Iterable[Iterable[object]], longest_side: int, slides_right: bool
) -> list[str]:
    """Each column's kinds as digits, from the bottom up."""
    if isinstance(rows, str):
        raise ValueError("give a list of rows; parse_board reads a whole text")
    grid = ["".join([_digit(cell) for cell in row if str(cell) != " "]) for row in rows]
    for number, row in enumerate(grid):
        if len(row) != len(grid[0]):
            raise ValueError(f"rows[{number}] has {len(row)} cells, but rows[0] has {len(grid[0])}")
    columns = ["".join(cells).rstrip("0") for cells in zip(*reversed(grid))]
    if max(len(grid), len(columns)) > longest_side:
        raise ValueError(f"a board has at most {longest_side} rows and columns")
    for number, column in enumerate(columns):
        if "0" in column:
            raise ValueError(
                f"a tile floats over {number},{column.index('0')}; put the top row first"
            )
        if not column and any(columns[:number] if slides_right else columns[number:]):
            side = "left" if slides_right else "right"
            raise ValueError(f"column {number} is empty, but one to its {side} is not")
    return columns


def _digit(cell: object) -> str:
    """By its text, so that NumPy's numbers will do too."""
    text = str(cell)
    text = text[:-2] if text.endswith(".0") else text
    if text in _GAPS:
        return "0"
    if len(text) == 1 and text in "123456789":
        return text
    if len(text) == 1 and text.upper() in _LETTERS:
        return str(_LETTERS.index(text.upper()) + 1)
    raise ValueError(f"{cell!r} is not a kind from 1 to 9, or 0 for a gap")
