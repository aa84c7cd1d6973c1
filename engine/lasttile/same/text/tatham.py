"""Game IDs from Simon Tatham's Same Game: `WxHcN[s1|s2][r]:v,v,...`, top row first."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from lasttile.same.board import MAX_KINDS, MAX_SIDE
from lasttile.same.moves import is_number
from lasttile.same.text.marks import BoardTextError, Mark

if TYPE_CHECKING:
    from lasttile.same.text.marks import Line


def is_game_id(text: str) -> bool:
    return re.match(r'[ \t"]*[0-9]+x[0-9]+c[0-9][0-9sr]* *:', text[:60]) is not None


def read_game_id(line: Line) -> list[list[Mark]]:
    number, text = line
    head, _, body = text.partition(":")
    size = re.match(r"([0-9]+)x([0-9]+)c([0-9]+)(s[12])?r?$", head.strip(' \t"'))
    if not size:
        raise BoardTextError("a game ID starts like 5x5c3s2:", number, 1)
    width, height, kinds = int(size.group(1)), int(size.group(2)), int(size.group(3))
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        limit = f"from 1x1 to the limit of {MAX_SIDE}x{MAX_SIDE}"
        raise BoardTextError(f"the size is {width}x{height}; it must be {limit}", number, 1)
    if kinds > MAX_KINDS:
        raise BoardTextError(f"{kinds} kinds is over the limit of {MAX_KINDS}", number, 1)

    column = len(head) + 2
    values = body.rstrip(' \t",').split(",")
    if len(values) != width * height:
        cause = f"{width}x{height} needs {width * height} values, but there are {len(values)}"
        raise BoardTextError(cause, number, column)
    marks = []
    for value in values:
        if not is_number(value.strip()) or int(value) > kinds:
            cause = f"{value[:20]!r} is not a number from 0 to {kinds}"
            raise BoardTextError(cause, number, column)
        marks.append(Mark(int(value), number, column))
        column += len(value) + 1
    return [marks[start : start + width] for start in range(0, len(marks), width)]
