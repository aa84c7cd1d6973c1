"""What programs write: a JSON object, and a game ID from Simon Tatham's Same Game.

A game ID is `WxH[cN][s1|s2][r]:v,v,...`, top row first.
"""

import json
import re

from lasttile.core.digits import is_digits
from lasttile.same.rules.board import MAX_KINDS, MAX_SIDE
from lasttile.same.rules.text import messages
from lasttile.same.rules.text.cells import BoardTextError, Cell
from lasttile.same.rules.text.messages import say

_START = r'[ \t"]*[0-9]+x[0-9]+[0-9csr]* *'
_ESCAPE = re.compile(r"\\u(d[89ab]..)\\u(d[c-f]..)|\\u([23f]...)")


def unescaped(text: str) -> str:
    """JSON's escapes for emoji undone, since MicroPython's `json` does not join their halves."""

    def emoji(found: re.Match[str]) -> str:
        codes = [found.group(index) for index in (1, 2, 3) if found.group(index)]
        if "".join(codes).strip("0123456789abcdef"):
            return found.group(0)
        high, low = int(codes[0], 16), int(codes[-1], 16)
        return chr(high if len(codes) == 1 else 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF))

    return _ESCAPE.sub(emoji, text) if "\\u" in text else text


def json_string(text: str) -> tuple[str, str] | None:
    """The key and the string that hold a JSON object's board. A list is left to `read_rows`."""
    lines = [line for line in text.split("\n") if line.lstrip()[:1] not in ("#", "`", "/")]
    text = "\n".join(lines).lstrip()
    if text[:1] != "{" or ":" not in text:
        return None
    try:
        fields = json.loads(text if '"' in text else text.replace("'", '"'))
        items = [(key, fields[key]) for key in fields if isinstance(fields[key], (str, list))]
    except (ValueError, RuntimeError):  # the second is for deep nesting
        if "[" in text:
            return None
        raise BoardTextError(say(messages.JSON_BROKEN), 1, 1) from None
    items = [item for item in items if str(item[0]).lower() in ("board", "grid", "tiles")] or items
    if len(items) == 1 and isinstance(items[0][1], str):
        rows = fields.get("rows", fields.get("height", 1))
        is_flat = not any(end in items[0][1].strip() for end in "/\n[:#")
        width = fields.get("columns", fields.get("width", len(items[0][1])))
        if is_flat and (rows != 1 or (isinstance(width, int) and 2 * width <= len(items[0][1]))):
            raise BoardTextError(say(messages.JSON_ONE_ROW), 1, 1)
        return items[0]
    if "[" not in text:
        raise BoardTextError(say(messages.JSON_NO_BOARD), 1, 1)
    return None


def is_game_id(text: str) -> bool:
    return re.match(_START + ": *[0-9]", text[:60]) is not None


def refuse_other_forms(text: str, line: int) -> None:
    """His seeds and save files look like boards to a user, so they are named."""
    if re.match(_START[:-2] + "#[0-9]", text[:60]):
        raise BoardTextError(say(messages.TATHAM_SEED), line, 1)
    if text.startswith("SAVEFILE:"):
        raise BoardTextError(say(messages.TATHAM_SAVE), line, 1)


def read_game_id(text: str, line: int) -> list[list[Cell]]:
    head, _, body = text.partition(":")
    start = Cell([head], line, [1])
    size = re.match(r"([0-9]+)x([0-9]+)(c[0-9]+)?(s[12])?r?$", head.strip(' \t"'))
    if not size:
        raise start.error(messages.TATHAM_HEAD)
    width, height = int(size.group(1)), int(size.group(2))
    kinds = int(size.group(3)[1:]) if size.group(3) else MAX_KINDS
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise start.error(messages.TATHAM_SIZE, width=width, height=height, limit=MAX_SIDE)
    if kinds > MAX_KINDS:
        raise start.error(messages.TOO_MANY_KINDS, kinds=kinds, limit=MAX_KINDS)

    column = len(head) + 2
    values = body.rstrip(' \t",').split(",")
    if len(values) != width * height:
        slots = {"width": width, "height": height, "needed": width * height, "found": len(values)}
        raise Cell([body], line, [column]).error(messages.TATHAM_COUNT, **slots)
    cells = []
    for value in values:
        if not is_digits(value.strip()) or int(value) > kinds:
            raise Cell([value], line, [column]).error(messages.TATHAM_VALUE, kinds=kinds)
        cells.append(Cell([str(int(value))], line, [column]))
        column += len(value) + 1
    return [cells[first : first + width] for first in range(0, len(cells), width)]
