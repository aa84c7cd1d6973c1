"""Proves the boards in a site's pages, as a build would, and writes nothing."""

import html
import re
from functools import partial
from pathlib import Path
from typing import Any

from markdown import Markdown
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import get_files

from lasttile.authoring.errors import LessonError
from lasttile.authoring.files import decode, read_text, shown
from lasttile.same.lesson.lesson import Lesson
from lasttile.site.extension import BoardExtension, placed
from lasttile.site.features import MAPS, WIDGETS, generated_pages
from lasttile.site.lessons import needs_the_solver


def _read_page(path: Path) -> str:
    """As MkDocs reads it: UTF-8 alone, of any size."""
    return decode(path.read_bytes(), shown(path), allow_utf16=False)


def site_pages(config: MkDocsConfig, lessons: Path) -> dict[str, str]:
    """The Markdown of each page, by its file's name."""
    return generated_pages(lessons) | {
        shown(path): _read_page(path)
        for file in get_files(config).documentation_pages()
        for path in [Path(config.docs_dir, file.src_uri)]
    }


def check_file(
    path: Path, lessons: Path, config: MkDocsConfig | None
) -> tuple[int, list[LessonError]]:
    """A map is checked as the page that the build makes of it, with the lessons round it."""
    for source, page in MAPS.items():
        if path.absolute().match(source):
            lessons = path.absolute().parents[1]
            text = generated_pages(lessons).get(page, "")
            return _drawn(str(path), text, lessons, config, source=read_text(path))[1:]
    return check_page(str(path), _read_page(path), lessons, config)


def check_page(
    name: str, text: str, lessons: Path, config: MkDocsConfig | None
) -> tuple[int, list[LessonError]]:
    """How many lessons are typed into the page, and its faults."""
    return _drawn(name, text, lessons, config)[1:]


def site_needs_the_solver(config: MkDocsConfig, lessons: Path) -> bool:
    pages = site_pages(config, lessons).items()
    return any(can_need_the_solver(_drawn(*page, lessons, config)[0]) for page in pages)


def _drawn(
    name: str, text: str, lessons: Path, config: MkDocsConfig | None, source: str = ""
) -> tuple[str, int, list[LessonError]]:
    faults: list[LessonError] = []
    ours = BoardExtension(lessons, partial(placed, name, source or text))
    ours.on_fault = faults.append
    others: list[Any] = config.markdown_extensions if config else ["admonition", "fenced_code"]
    settings = config.mdx_configs if config else {}
    markup = Markdown(extensions=[*others, ours], extension_configs=settings).convert(text)
    return markup, len(ours.fences), faults


def can_need_the_solver(markup: str) -> bool:
    """A site with no such page ships no Pyodide."""
    kinds = re.findall(r'<\w+ [^<>]*data-lt="([\w-]+)"', markup)
    if any(WIDGETS[kind].asks_the_solver for kind in kinds if kind in WIDGETS):
        return True
    lessons = re.findall(r'<\w+ [^<>]*data-game="same"[^<>]* data-lesson="([^"]*)"', markup)
    return any(needs_the_solver(Lesson.from_json(html.unescape(text))) for text in lessons)
