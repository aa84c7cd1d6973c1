"""The Markdown extension: directives such as `@board NAME`, and ```lasttile blocks."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable
from pathlib import Path
from textwrap import shorten
from xml.etree import ElementTree

from markdown import Extension, Markdown
from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor

from lasttile.lesson.errors import LessonError
from lasttile.lesson.library import TOO_LARGE, UnknownLessonError, needs_the_solver
from lasttile.site.bundle import engine_stamp
from lasttile.site.feature import UsageError
from lasttile.site.features import DIRECTIVES, WIDGETS
from lasttile.site.features.lessons import board_html, typed_lesson
from lasttile.site.fences import LANGUAGE, MARK, Fence, FenceFinder, FenceRestorer
from lasttile.site.styles import stylesheet

log = logging.getLogger("mkdocs.plugins.lasttile")

_LINE = re.compile(
    rf"^ {{0,3}}(?:{MARK.pattern}|@(?P<name>{'|'.join(DIRECTIVES)})(?P<words>[ \t].*)?)$",
    re.MULTILINE,
)
_BEFORE_OTHER_FENCES = 29
_AFTER_CODE_BLOCKS = 75

# Given the lines at fault, which of them is to blame and why, makes the error to raise.
ErrorMaker = Callable[[list[str], int, str], Exception]


def _plain_error(lines: list[str], culprit: int, cause: str) -> Exception:
    return ValueError(f"lasttile, at {lines[culprit].strip()[:60]!r}: {cause}")


class BoardExtension(Extension):
    def __init__(self, lessons: Path | str, make_error: ErrorMaker = _plain_error) -> None:
        super().__init__()
        self._lessons = Path(lessons)
        self._make_error = make_error
        self.markups: list[str] = []  # the HTML of each widget on the latest page

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802 (Markdown's name)
        processor = _WidgetProcessor(md.parser, self._lessons, self._make_error)
        self.markups = processor.markups
        md.preprocessors.register(FenceFinder(processor.fences), "lasttile", _BEFORE_OTHER_FENCES)
        md.parser.blockprocessors.register(processor, "lasttile", _AFTER_CODE_BLOCKS)
        md.postprocessors.register(FenceRestorer(processor.fences), "lasttile", 0)


class _WidgetProcessor(BlockProcessor):
    def __init__(self, parser: BlockParser, lessons: Path, make_error: ErrorMaker) -> None:
        super().__init__(parser)
        self.fences: list[Fence] = []
        self.markups: list[str] = []
        self._lessons = lessons
        self._make_error = make_error
        self._styled: set[str] = set()
        self._stamped = False

    def test(self, parent: ElementTree.Element, block: str) -> bool:
        return _LINE.search(block) is not None

    def run(self, parent: ElementTree.Element, blocks: list[str]) -> bool:
        match = _LINE.search(blocks[0])
        if match is None:
            return False
        block = blocks.pop(0)
        before, after = block[: match.start()].rstrip("\n"), block[match.end() :].lstrip("\n")
        if before:
            self.parser.parseBlocks(parent, [before])
        markup = self._directive(match) if match["name"] else self._fence(int(match[1]))
        markup = self._styles_for(markup) + markup
        self.markups.append(markup)
        ElementTree.SubElement(parent, "p").text = self.parser.md.htmlStash.store(markup)
        if after:
            blocks.insert(0, after)
        return True

    def _directive(self, line: re.Match[str]) -> str:
        try:
            return DIRECTIVES[line["name"]](self._lessons, (line["words"] or "").split())
        except (UnknownLessonError, UsageError) as error:
            raise self._make_error([line[0]], 0, shorten(f"{line[0]}: {error}", 400)) from None

    def _fence(self, number: int) -> str:
        fence = self.fences[number]
        lines = [fence.opening, *fence.lines]
        if fence.closing is None:
            raise self._make_error(lines, 0, "this block is never closed")
        if fence.opening.strip("`~ ").lower() != LANGUAGE:
            cause = f"write nothing after {LANGUAGE}; for a caption, put a lesson in the block"
            raise self._make_error(lines, 0, cause)
        try:
            lesson = typed_lesson("\n".join(fence.lines))
        except LessonError as error:
            culprit = min(error.line, len(fence.lines))
            raise self._make_error([*lines, fence.closing], culprit, error.cause) from None
        if needs_the_solver(lesson):
            log.info(self._make_error([*lines, fence.closing], 0, TOO_LARGE))
        return board_html(f"typed-{number + 1}", lesson)

    def _styles_for(self, markup: str) -> str:
        """In the page itself, so that they are there at once after instant navigation too.

        The stamp lets a tab that was opened before a deploy see that this page is newer.
        """
        kinds = re.findall(r' data-lt="([\w-]+)"', markup)
        wanted = dict.fromkeys(name for kind in kinds for name in WIDGETS[kind].stylesheets)
        new = [name for name in wanted if name not in self._styled]
        if not new and (self._stamped or not kinds):
            return ""
        self._styled.update(new)
        self._stamped = True
        return f'<style data-lt-engine="{engine_stamp()}">{stylesheet(new)}</style>'
