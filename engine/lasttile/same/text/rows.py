"""Turns lines of tiles into rows of marks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.board import MAX_SIDE
from lasttile.same.text.marks import KINDS, PADDING, BoardTextError, Mark

if TYPE_CHECKING:
    from lasttile.same.text.marks import Line

TILE_HELP = "use 1-9, F K O T C, or . for an empty cell"


def read_rows(lines: list[Line]) -> list[list[Mark]]:
    rows: list[list[Mark]] = []
    for number, text in lines:
        offset = 0
        for part in text.split("/"):
            row = _read_row(part, number, offset, is_first=not rows) if part else []
            offset += len(part) + 1
            if not any(mark.kind is not None for mark in row):
                continue
            if len(rows) == MAX_SIDE:
                raise row[0].error(f"the board is over the limit of {MAX_SIDE} rows")
            rows.append(row)
    # A table that starts in a spreadsheet's second column, or is indented with tabs.
    while all(row[0].kind is None for row in rows):
        rows = [row[1:] for row in rows]
    return rows


def _read_row(text: str, line: int, offset: int, is_first: bool) -> list[Mark]:
    delimiters = ",;" if "," in text or ";" in text else "\t"
    row: list[Mark] = []
    written = in_cell = cells_used = 0
    crowded = None
    for column, character in enumerate(text + delimiters[0], offset + 1):
        if character in delimiters:
            if in_cell:
                cells_used += 1
            elif len(row) <= 2 * MAX_SIDE:
                row.append(Mark(None, line, column))
            in_cell = 0
        elif character in KINDS:
            row.append(Mark(KINDS[character], line, column))
            in_cell += 1
            written += 1
            if in_cell > 1 and not crowded:
                crowded = row[-1]
            if written > MAX_SIDE or len(row) > 2 * MAX_SIDE:
                raise row[-1].error(f"the board is over the limit of {MAX_SIDE} columns")
        elif character not in PADDING:
            advice = TILE_HELP + ("; if this is a title, start it with #" if is_first else "")
            raise BoardTextError(f"{character!r} is not a tile ({advice})", line, column)
    if crowded and cells_used > 1:
        raise crowded.error("this cell holds more than one tile")
    return row
