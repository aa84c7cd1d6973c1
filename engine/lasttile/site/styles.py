"""Stylesheets, with their art inlined: first paint waits for no picture, and none flickers."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

STATIC = Path(__file__).parent / "static"
ON_EVERY_PAGE = ("art.css", "tiles.css", "card.css", "advice.css")


def stylesheet(names: Iterable[str]) -> str:
    css = "\n".join((STATIC / name).read_text("utf-8") for name in names)
    return re.sub(r'url\("(art/[\w/-]+\.svg)"\)', _inlined, css)


def _inlined(reference: re.Match[str]) -> str:
    svg = " ".join((STATIC / reference[1]).read_text("utf-8").split()).replace('"', "'")
    return 'url("data:image/svg+xml,' + quote(svg, safe=" '=/:,") + '")'
