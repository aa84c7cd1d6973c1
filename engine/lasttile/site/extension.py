"""The Markdown extension: directives such as `@board NAME`, and ```lasttile blocks."""

import logging
import re
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from textwrap import shorten
from xml.etree import ElementTree

from markdown import Extension, Markdown
from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor

from lasttile.authoring.errors import LessonError, MalformedLessonError
from lasttile.authoring.feature import UsageError, stylesheet
from lasttile.authoring.languages import using_language
from lasttile.custom.build.gamefile import piece_styles
from lasttile.same.setup.game import use_game
from lasttile.site.boards import typed_html, typed_lesson
from lasttile.site.bundle import engine_stamp
from lasttile.site.features import BLOCKS, DIRECTIVES, WIDGETS
from lasttile.site.fences import LANGUAGE, MARK, Fence, FenceFinder, FenceRestorer
from lasttile.site.lessons import TOO_LARGE, games_in, needs_the_solver, typed_note
from lasttile.site.own_game import read_game
from lasttile.site.page_language import Languages, PageMessages
from lasttile.ui.markup import Markup, tag

log = logging.getLogger("mkdocs.plugins.lasttile")

# Wider than a directive, so that a misspelt one is seen too.
_LINE = re.compile(
    rf"^ {{0,3}}(?:{MARK.pattern}|@(?P<name> ?\w+:?)(?P<words>[ \t].*)?)$", re.MULTILINE
)
_NAMES = [*DIRECTIVES, *BLOCKS]
UNSEARCHED = re.compile(r"(<!--lasttile-->.*?<!--/lasttile-->)", re.DOTALL)
_BEFORE_OTHER_FENCES = 29
_AFTER_CODE_BLOCKS = 75

# Given some lines of the page, and a fault whose `line` is an index of them, makes the error.
ErrorMaker = Callable[[list[str], LessonError], Exception]

_FAULT_STYLE = (
    "margin:1.4em 0;padding:12px 16px;border:2px dashed var(--lt-warning);border-radius:18px;"
    "background:var(--lt-warning-ground);color:var(--lt-ink);overflow-wrap:anywhere"
)


def _fault_html(message: str) -> Markup:
    """Stands in for a board under `serve`. Its style is inline, so no published page has it."""
    return tag(
        "div.lt-faulty",
        tag("strong", "This board cannot be built.", style="color:var(--lt-warning)"),
        " Mend this and save; the page will reload.",
        tag("ul", [tag("li", line) for line in message.splitlines()], style="margin-bottom:0"),
        role="alert",
        lang="en",
        dir="ltr",
        style=_FAULT_STYLE,
    )


def _plain_error(lines: list[str], fault: LessonError) -> Exception:
    said = (f"at {lines[each.line].strip()[:60]!r}: {each.cause}" for each in fault.faults)
    return ValueError("lasttile, " + "\n".join(said))


def placed(file: str, text: str, lines: list[str], fault: LessonError) -> LessonError:
    """The fault at its line of the file. Markdown keeps no line numbers, so this looks for it."""
    page = text.splitlines()

    def starts_at(start: int) -> bool:
        pairs = zip(page[start : start + len(lines)], lines, strict=False)
        return all("".join(own.split()).endswith("".join(it.split())) for own, it in pairs)

    fault.place(file, next(filter(starts_at, range(len(page) - len(lines), -1, -1)), 0) + 1)
    return fault


def _lines_from(line: re.Match[str]) -> list[str]:
    """To the end of its paragraph."""
    return line.string[line.start() :].rstrip().splitlines()


def _nearest_name(line: re.Match[str]) -> str:
    return "".join(get_close_matches(line["name"].lower(), _NAMES, n=1, cutoff=0.7))


class BoardExtension(Extension):
    """Where `make_error` gives a `LessonError`, `on_fault` may take it, and the page goes on."""

    on_fault: Callable[[LessonError], None] | None = None

    def __init__(
        self,
        lessons: Path | str,
        make_error: ErrorMaker = _plain_error,
        config_file: str = "",
        locales: Path | str | None = None,
    ) -> None:
        """Where no plugin has chosen the site's game, it is read from `config_file`."""
        super().__init__()
        if config_file:
            use_game(read_game(Path(config_file)))
        self.languages = Languages(Path(locales) if locales else None)
        self._lessons = Path(lessons)
        self._make_error = make_error
        self.fences: list[Fence] = []  # those of the latest page

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802 (Markdown's name)
        processor = _WidgetProcessor(md.parser, self._lessons, self._make_error, self.languages)
        self.fences, processor.on_fault = processor.fences, self.on_fault
        md.preprocessors.register(FenceFinder(processor.fences), "lasttile", _BEFORE_OTHER_FENCES)
        md.parser.blockprocessors.register(processor, "lasttile", _AFTER_CODE_BLOCKS)
        md.postprocessors.register(FenceRestorer(processor.fences), "lasttile", 0)


class _WidgetProcessor(BlockProcessor):
    on_fault: Callable[[LessonError], None] | None = None

    def __init__(
        self, parser: BlockParser, lessons: Path, make_error: ErrorMaker, languages: Languages
    ) -> None:
        super().__init__(parser)
        self._messages = PageMessages(languages, parser.md)
        self.fences: list[Fence] = []
        self._lessons = lessons
        self._make_error = make_error
        self._styled: set[str] = set()
        self._stamped = False

    def test(self, parent: ElementTree.Element, block: str) -> bool:
        return _LINE.search(block) is not None

    def run(self, parent: ElementTree.Element, blocks: list[str]) -> bool:
        match = next(filter(self._is_widget, _LINE.finditer(blocks[0])), None)
        if match is None:
            return False
        block = blocks.pop(0)
        before, after = block[: match.start()].rstrip("\n"), block[match.end() :].lstrip("\n")
        if before:
            self.parser.parseBlocks(parent, [before])
        if match["name"] in BLOCKS:
            after = ""
        try:
            with using_language(self._messages.language):
                markup = str(self._markup(match))
        except LessonError as fault:
            if not self.on_fault:
                raise
            self.on_fault(fault)
            markup = str(_fault_html(str(fault)))
        markup = self._styles_for(markup) + self._messages.added_to(markup)
        if "data-search-exclude" in markup:
            markup = f"<!--lasttile-->{markup}<!--/lasttile-->"
        ElementTree.SubElement(parent, "p").text = self.parser.md.htmlStash.store(markup)
        if after:
            blocks.insert(0, after)
        return True

    def _is_widget(self, line: re.Match[str]) -> bool:
        """A line that would work but for a slip in its name is a fault. @someone is only text."""
        if line["name"] is None or line["name"] in _NAMES:
            return True
        if name := _nearest_name(line):
            try:
                if name in BLOCKS:
                    BLOCKS[name](self._lessons, _lines_from(line))
                else:
                    DIRECTIVES[name](self._lessons, (line["words"] or "").split())
            except (UsageError, LessonError):
                log.info(self._misspelt(line))
            else:
                return True
        return False

    def _misspelt(self, line: re.Match[str]) -> Exception:
        cause = f"@{line['name']} is not a directive; did you mean @{_nearest_name(line)}?"
        return self._error([line[0]], f"{cause} For plain text, write the @ as &#64;")

    def _markup(self, line: re.Match[str]) -> Markup:
        if line["name"] is None:
            return self._fence(int(line[1]))
        if line["name"] not in _NAMES:
            raise self._misspelt(line)
        return self._block(line) if line["name"] in BLOCKS else self._directive(line)

    def _directive(self, line: re.Match[str]) -> Markup:
        try:
            return DIRECTIVES[line["name"]](self._lessons, (line["words"] or "").split())
        except UsageError as error:
            raise self._error([line[0]], shorten(f"{line[0]}: {error}", 400)) from None
        except LessonError as error:
            fault = type(error)(0, str(error))
            fault.shown = error
            raise self._make_error([line[0]], fault) from None

    def _block(self, line: re.Match[str]) -> Markup:
        lines = _lines_from(line)
        try:
            return BLOCKS[line["name"]](self._lessons, lines)
        except LessonError as error:
            raise self._make_error(lines, error) from None

    def _fence(self, number: int) -> Markup:
        fence = self.fences[number]
        if fence.closing is None:
            raise self._error([fence.opening], "this block is never closed")
        lines, info = [fence.opening, *fence.lines, fence.closing], fence.opening.strip("`~ ")
        if len(info.split()) > 1:
            cause = f"write nothing after {LANGUAGE}; for a caption, put a lesson in the block"
            raise self._error(lines, cause)
        if info.lower() != LANGUAGE:
            raise self._error(lines, f"there is no language {info!r}; did you mean {LANGUAGE!r}?")
        try:
            lesson = typed_lesson("\n".join(fence.lines))
        except LessonError as error:
            for fault in error.faults:
                fault.line = min(fault.line, len(fence.lines))
            raise self._make_error(lines, error) from None
        if note := typed_note("\n".join(fence.lines)):
            log.info(self._error(lines, note))
        if needs_the_solver(lesson):
            log.info(self._error(lines, TOO_LARGE))
        return typed_html(f"typed-{number + 1}", lesson)

    def _error(self, lines: list[str], cause: str) -> Exception:
        return self._make_error(lines, MalformedLessonError(0, cause))

    def _styles_for(self, markup: str) -> str:
        """In the page itself, so that they are there at once after instant navigation too.

        The stamp lets a tab that was opened before a deploy see that this page is newer.
        """
        kinds = re.findall(r' data-lt="([\w-]+)"', markup)
        wanted = dict.fromkeys(name for kind in kinds for name in WIDGETS[kind].stylesheets)
        new = [name for name in wanted if name not in self._styled]
        games = [game for game in games_in(markup) if game.name not in self._styled]
        if not (new or games) and (self._stamped or not kinds):
            return ""
        self._styled.update(new, (game.name for game in games))
        styles = stylesheet(new) + "".join(map(piece_styles, games))
        self._stamped = True
        return f'<style data-lt-engine="{engine_stamp()}">{styles}</style>'
