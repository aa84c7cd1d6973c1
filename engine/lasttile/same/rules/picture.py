"""A position as an SVG picture, for a notebook. Its edges are numbered as moves name cells."""

import base64
import html
from collections.abc import Sequence
from pathlib import Path

COLOURS = "#c9ecb2 #c3dcfa #ffd7a8 #fbcade #ffe98c #dfcdf7 #b5ece6 #e2e2e2 #e6c9b0"
_ART = Path(__file__).parents[2] / "ui/art"
_PICTURES = ("frog", "kennel", "orange", "tulip", "chick")
_TILE, _MARGIN, _LINE = 36, 24, 24  # pixels
_LETTER = 8


def board_svg(columns: Sequence[str], caption: str = "") -> str:
    rows = max(map(len, columns), default=0)
    caption = caption or ("" if columns else "The board is clear.")
    floor = rows * _TILE + _MARGIN // 3
    width = max(len(columns) * _TILE + _MARGIN * 4 // 3, len(caption) * _LETTER + _MARGIN)
    height = floor + (_MARGIN if columns else 0) + (_LINE if caption else 0)
    parts = [f"<defs>{''.join(map(_tile, sorted(set(''.join(columns)))))}</defs>"]
    parts.append(f'<rect width="{width}" height="{height}" rx="10" fill="#fffaf0"/>')
    for column, kinds in enumerate(columns):
        left = _MARGIN + column * _TILE
        parts.append(_text(left + _TILE // 2, floor + 16, str(column)))
        parts += [
            f'<use href="#lt-k{kind}" x="{left}" y="{floor - (row + 1) * _TILE}"/>'
            for row, kind in enumerate(kinds)
        ]
    parts += [_text(_MARGIN // 2, floor - row * _TILE - 14, str(row)) for row in range(rows)]
    if caption:
        parts.append(_text(width // 2, height - 10, caption, 14))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle"'
        f' fill="#33261f">{"".join(parts)}</svg>'
    )


def image_html(svg: str, alternative: str) -> str:
    """An `img`, since a notebook that is not trusted drops inline SVG."""
    source = "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
    return f'<img src="{source}" alt="{html.escape(alternative)}">'


def _tile(digit: str) -> str:
    kind = int(digit)
    if kind <= len(_PICTURES):
        art = (_ART / f"{_PICTURES[kind - 1]}.svg").read_text("utf-8")
        face = art.replace("<svg", '<svg x="3" y="3" width="30" height="30"', 1)
    else:
        face = _text(_TILE // 2, 26, digit, 22)
    square = f'<rect x="1" y="1" width="34" height="34" rx="8" fill="{COLOURS.split()[kind - 1]}"/>'
    return f'<g id="lt-k{kind}">{square}{face}</g>'


def _text(x: int, y: int, words: str, size: int = 11) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}">{html.escape(words)}</text>'
