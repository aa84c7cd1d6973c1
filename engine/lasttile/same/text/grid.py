"""Checks that rows of marks make a settled rectangle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.board import MAX_SIDE, Board

if TYPE_CHECKING:
    from lasttile.same.text.marks import Mark


def board_from_rows(rows: list[list[Mark]]) -> Board:
    columns: list[str] = []
    for index in range(_common_width(rows)):
        marks = [row[index] for row in reversed(rows)]
        for below, mark in zip(marks, marks[1:]):
            if mark.kind and not below.kind:
                raise mark.error("this tile is floating: the cell under it is empty")
        if marks[0].kind and columns and not columns[-1]:
            raise rows[-1][index - 1].error("this empty column is a gap left of a used one")
        columns.append("".join([str(mark.kind) for mark in marks if mark.kind]))
    return Board(columns)


def _common_width(rows: list[list[Mark]]) -> int:
    """Blank cells at the end of a row may pad it out, but need not."""
    written = [
        max([index + 1 for index, mark in enumerate(row) if mark.kind is not None]) for row in rows
    ]
    width = max(written)
    if width > MAX_SIDE:
        raise rows[written.index(width)][MAX_SIDE].error(
            f"the board is over the limit of {MAX_SIDE} columns"
        )
    lengths = [min(len(row), width) for row in rows]
    # Blame the odd row out; in a tie, the first row sets the width.
    usual = max(lengths, key=lengths.count)
    for row, length in zip(rows, lengths):
        if length != usual:
            raise row[min(length - 1, usual)].error(
                f"the rows are ragged: this one is {length} wide, and another is {usual}"
            )
    return width
