"""The Markdown extension: directives such as `@board NAME`, each on a line of its own."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

from markdown import Extension, Markdown
from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor

from lasttile.lesson.library import UnknownLessonError
from lasttile.site.feature import UsageError
from lasttile.site.features import DIRECTIVES, WIDGETS
from lasttile.site.styles import stylesheet

_DIRECTIVE = re.compile(rf"^ {{0,3}}@({'|'.join(DIRECTIVES)})(?:[ \t]+(.*?))?[ \t]*$", re.MULTILINE)
_AFTER_CODE_BLOCKS = 75

# Given a directive and what is wrong with it, makes the error to raise.
ErrorMaker = Callable[[str, str], Exception]


class BoardExtension(Extension):
    def __init__(self, lessons: Path, make_error: ErrorMaker) -> None:
        super().__init__()
        self._lessons = lessons
        self._make_error = make_error

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802 (Markdown's name)
        processor = _DirectiveProcessor(md.parser, self._lessons, self._make_error)
        md.parser.blockprocessors.register(processor, "lasttile", _AFTER_CODE_BLOCKS)


class _DirectiveProcessor(BlockProcessor):
    def __init__(self, parser: BlockParser, lessons: Path, make_error: ErrorMaker) -> None:
        super().__init__(parser)
        self._lessons = lessons
        self._make_error = make_error
        self._styled: set[str] = set()

    def test(self, parent: ElementTree.Element, block: str) -> bool:
        return _DIRECTIVE.search(block) is not None

    def run(self, parent: ElementTree.Element, blocks: list[str]) -> bool:
        match = _DIRECTIVE.search(blocks[0])
        if match is None:
            return False
        block = blocks.pop(0)
        before, after = block[: match.start()].rstrip("\n"), block[match.end() :].lstrip("\n")
        if before:
            self.parser.parseBlocks(parent, [before])
        try:
            markup = DIRECTIVES[match[1]](self._lessons, (match[2] or "").split())
        except (UnknownLessonError, UsageError) as error:
            raise self._make_error(match[0].strip(), str(error)) from None
        markup = self._styles_for(markup) + markup
        ElementTree.SubElement(parent, "p").text = self.parser.md.htmlStash.store(markup)
        if after:
            blocks.insert(0, after)
        return True

    def _styles_for(self, markup: str) -> str:
        """In the page itself, so that they are there at once after instant navigation too."""
        kinds = re.findall(r' data-lt="([\w-]+)"', markup)
        wanted = dict.fromkeys(name for kind in kinds for name in WIDGETS[kind].stylesheets)
        new = [name for name in wanted if name not in self._styled]
        self._styled.update(new)
        return f"<style>{stylesheet(new)}</style>" if new else ""
