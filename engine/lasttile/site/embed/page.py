"""One lesson as a bare page, and an iframe for it.

MkDocs builds the page, so its site's game and catalogues apply. The iframe's height is an
estimate, since no browser is at hand: the page's tiles take whatever room the words leave.
"""

import html
import io
import json
import re
import shutil
import tempfile
import textwrap
import unicodedata
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from lasttile.authoring.files import write_whole
from lasttile.site import runtime
from lasttile.site.assets import FOLDER
from lasttile.site.features import WIDGETS
from lasttile.site.lessons import AnyLesson
from lasttile.site.output import EMBED_SIGN, OUR_ASSET, Output
from lasttile.swap.lesson.lesson import SwapLesson

_THEME = Path(__file__).parent / "theme"
# In pixels.
_NARROWEST, _USUAL, _WIDEST = 288, 420, 590  # from 600, a card has two columns
_LEAST_TILE, _FULL_TILE, _TALLEST_GRID = 24, 60, 400
_LINE, _LETTER = 22, 8.6
_ROUND_THE_GRID, _ROUND_THE_WORDS = 20, 40
_HEIGHTS = {".lt-head": 50, ".lt-plank": 58, ".lt-status": 24, ".lt-controls": 68}
_PADDING = 42


def embed_output(out: Path) -> Output:
    page = out / "index.html"
    is_embed = page.is_file() and EMBED_SIGN in page.read_bytes()

    def is_recognised(name: str) -> bool:
        return is_embed and (name == page.name or bool(OUR_ASSET.fullmatch(name)))

    return Output(out, "embed", is_recognised, (page.name, FOLDER))


def write_page(
    path: Path, lesson: AnyLesson, site: MkDocsConfig | None, language: str, out: Path
) -> str:
    """Writes index.html and its assets, and touches nothing else in `out`. Gives the page."""
    name = re.sub(r"[^A-Za-z0-9_-]", "-", path.stem)[:60]
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        shutil.copyfile(path, scratch / f"{name}.yml")
        (scratch / "docs").mkdir()
        markdown = f"---\nlang: {json.dumps(language)}\n---\n\n@{_directive(lesson)} {name}\n"
        (scratch / "docs/index.md").write_text(markdown, "utf-8")
        config = _config(scratch, site, path.stem)
        config.plugins.on_startup(command="build", dirty=False)
        build(config)
        page = (scratch / "site/index.html").read_text("utf-8")
        _drop_unread(scratch / "site" / FOLDER, page)
        with embed_output(out).rewritten():
            write_whole(out / "index.html", page)
            shutil.rmtree(out / FOLDER, ignore_errors=True)
            shutil.copytree(scratch / "site" / FOLDER, out / FOLDER)
    return page


def _directive(lesson: AnyLesson) -> str:
    if not isinstance(lesson, SwapLesson) and (lesson.puzzle or lesson.notes):
        return "puzzle" if lesson.puzzle else "walkthrough"
    return "board"


def _config(scratch: Path, site: MkDocsConfig | None, title: str) -> MkDocsConfig:
    """It passes for the site's own file, from which the plugin's settings are read."""
    settings: dict[str, Any] = dict(site.plugins["lasttile"].config) if site else {}
    return load_config(
        io.StringIO("{}"),
        config_file_path=site.config_file_path if site else str(scratch / "mkdocs.yml"),
        site_name=title,
        docs_dir=str(scratch / "docs"),
        site_dir=str(scratch / "site"),
        theme={"name": None, "custom_dir": str(_THEME)},
        plugins=[{"lasttile": settings | {"lessons": str(scratch), "app": None, "preview": None}}],
    )


def _drop_unread(assets: Path, page: str) -> None:
    """Other widgets' code, and the parts of PyScript that are never loaded."""
    needed, kind = set(), re.findall(r' data-lt="([\w-]+)"', page)[-1]
    while kind:
        needed.add(kind)
        kind = WIDGETS[kind].builds_on
    for other in WIDGETS.keys() - needed:
        for bundle in assets.glob(f"{other}.*.json"):
            bundle.unlink()
    for file in (assets / runtime.PYSCRIPT.folder).iterdir():
        if file.suffix in (".js", ".css") and not any(map(file.match, runtime.PYSCRIPT_LOADS)):
            file.unlink()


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
