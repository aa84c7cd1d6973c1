"""An iframe for an embedded board.

Its height is an estimate, since no browser is at hand. The page makes up the difference: its tiles
take whatever room the words leave.
"""

import html
import re
import textwrap
import unicodedata

from bs4 import BeautifulSoup, Tag

# In pixels.
_NARROWEST, _USUAL, _WIDEST = 288, 420, 590  # from 600, a card has two columns
_LEAST_TILE, _FULL_TILE, _TALLEST_GRID = 24, 60, 400
_LINE, _LETTER = 22, 8.6
_ROUND_THE_GRID, _ROUND_THE_WORDS = 20, 40
_HEIGHTS = {".lt-head": 50, ".lt-plank": 58, ".lt-status": 24, ".lt-controls": 68}
_PADDING = 42


def iframe_html(page: str, source: str) -> str:
    board = BeautifulSoup(page, "html.parser").select(".lt-board")[0]
    width, height = _size(board)
    return (
        f'<iframe src="{html.escape(source)}" title="{html.escape(str(board["aria-label"]))}"'
        f' width="{width}" height="{height}" style="max-width:100%;border:0" loading="lazy">'
        "</iframe>"
    )


def _size(board: Tag) -> tuple[int, int]:
    """Room for full tiles at that width, and for small ones in a phone's narrow column."""
    columns, rows = map(int, re.findall(r"\d+", str(board["style"]))[:2])
    width = min(max(_USUAL, columns * 36 + _ROUND_THE_GRID), _WIDEST)
    tile = max(_LEAST_TILE, min(_FULL_TILE, (width - _ROUND_THE_GRID) // columns))
    usual = min(rows * tile, _TALLEST_GRID) + _words(board, width)
    narrow = min(rows * min(tile, 36), _TALLEST_GRID) + _words(board, _NARROWEST)
    parts = sum(height for part, height in _HEIGHTS.items() if board.select_one(part))
    return width, max(usual, narrow) + parts + _PADDING


def _words(board: Tag, width: int) -> int:
    """The height of the caption, or of the tallest notice that the card holds room for."""
    heights = [_lines(board.select(".lt-caption")[0].get_text(), width) * _LINE]
    for spacer in board.select(".lt-spacer"):
        heights.append(_lines(str(spacer["data-text"]), width) * _LINE)
    return max(heights)


def _lines(text: str, width: int) -> int:
    even = "".join("xx" if unicodedata.east_asian_width(each) in "WF" else each for each in text)
    return len(textwrap.wrap(even, int((width - _ROUND_THE_WORDS) / _LETTER)))
