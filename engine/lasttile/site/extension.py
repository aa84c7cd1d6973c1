"""The Markdown extension: `@board NAME`, `@slider` and `@sandbox`, each on a line of its own."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

from markdown import Extension, Markdown
from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor

from lasttile.game.goals import FreePlay
from lasttile.game.lesson import Lesson
from lasttile.game.sandbox import sandbox_lesson
from lasttile.lesson.library import UnknownLessonError, lesson_named
from lasttile.lesson.tablebase import build_tablebase
from lasttile.same.deal import deal
from lasttile.same.step import Step
from lasttile.view.card import card_html
from lasttile.view.sandbox import sandbox_html
from lasttile.view.slider import slider_html

_DIRECTIVE = re.compile(r"^ {0,3}@(board|slider|sandbox)(?:[ \t]+(.*?))?[ \t]*$", re.MULTILINE)
_AFTER_CODE_BLOCKS = 75
_SANDBOX_SEED = 13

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
            markup = self._markup(match[1], (match[2] or "").split())
        except (UnknownLessonError, _UsageError) as error:
            raise self._make_error(match[0].strip(), str(error)) from None
        ElementTree.SubElement(parent, "p").text = self.parser.md.htmlStash.store(markup)
        if after:
            blocks.insert(0, after)
        return True

    def _markup(self, directive: str, names: list[str]) -> str:
        if directive != "board":
            if names:
                raise _UsageError(f"nothing may follow @{directive}")
            return slider_html() if directive == "slider" else sandbox_html(_first_in_sandbox())
        if len(names) not in (1, 2):
            raise _UsageError("name one lesson, or two to stand side by side")
        cards = "".join(card_html(name, lesson_named(self._lessons, name)) for name in names)
        return f'<div class="lt-twins">{cards}</div>' if len(names) == 2 else cards


def _first_in_sandbox() -> Lesson:
    """Small enough for a table, so that merely opening the page fetches no solver."""
    board = deal(_SANDBOX_SEED, rows=5, columns=6, kinds=4)
    return sandbox_lesson(board, build_tablebase(Step(board), FreePlay()).table)


class _UsageError(Exception):
    pass
