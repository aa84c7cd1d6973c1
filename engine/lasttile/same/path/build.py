"""The path from the rules to a clear: a page made from `path/map.md`, with `@path` and `@stop`.

`@continue`, on any page, leads to the next step.

Links are written as Markdown, so that MkDocs can check them and fit them to any address.
"""

import re
from dataclasses import dataclass
from itertools import dropwhile, takewhile
from pathlib import Path

from markdown.extensions.toc import slugify

from lasttile.authoring.errors import LessonError
from lasttile.authoring.feature import UsageError
from lasttile.authoring.files import read_text
from lasttile.same.course.build.pages import Stage, as_text, stages_in
from lasttile.same.course.missed import COURSE_FOLDER
from lasttile.same.deals.stock import lines_for_play
from lasttile.same.deals.variant import Variant, offered_kinds
from lasttile.same.ladder.build import stock_of
from lasttile.same.ladder.rungs import RUNGS, UPRIGHT, WIDE
from lasttile.same.lesson.build.prove import lesson_named
from lasttile.same.path.progress import BOARDS, KINDS, RUNG, STAGE, Task
from lasttile.same.path.view import card_html, onward_html, picture_html, status
from lasttile.same.rules.board import Board
from lasttile.ui.markup import Markup

SOURCE = "path/map.md"
PAGE = "path.md"

_STOP_LINES = re.compile(r"(?m)(?:^@stop\b.*\n?)+")
_STOP = re.compile(
    r"\[(?P<title>[^]]+)\]\((?P<address>\S+)\) "
    rf"(?P<sort>{BOARDS}|{RUNG}|{KINDS}) (?P<names>.+?)(?: {STAGE} (?P<stage>\S+))?"
)


@dataclass(frozen=True)
class Link:
    title: str
    address: str
    task: Task


@dataclass(frozen=True)
class Stop:
    """A picture on the map, with one task, or with a chapter and its stage of the course."""

    board: Board
    links: list[Link]


def stops_in(lessons: Path) -> list[Stop]:
    lines = "".join(_STOP_LINES.findall(_source(lessons))).splitlines()
    return [stop for line in lines for stop in _read_stops(lessons, line.split()[1:])]


def _source(lessons: Path) -> str:
    source = lessons / SOURCE
    return read_text(source) if source.is_file() else ""


def _read_stops(lessons: Path, words: list[str]) -> list[Stop]:
    """One line's stop, and one for each stage that follows its own and that no line names."""
    if not (found := _STOP.fullmatch(" ".join(words))):
        raise UsageError(
            f"write a link and then `{BOARDS} NAME ...`, `{RUNG} TILES` or `{KINDS} NUMBER`"
        )
    task = Task(f"{found['sort']} {found['names']}")
    board = _board_of(lessons, task)
    link = Link(found["title"], found["address"], task)
    if not found["stage"]:
        return [Stop(board, [link])]
    own, *others = map(_stage_link, _stages_from(lessons, found["stage"]))
    return [
        Stop(board, [link, own]),
        *(Stop(lesson_named(lessons, other.task.names[0]).board, [other]) for other in others),
    ]


def _stages_from(lessons: Path, name: str) -> list[Stage]:
    """That stage of the course, and those after it up to the next that has a line of its own."""
    stages = list(dropwhile(lambda stage: stage.name != name, stages_in(lessons)))
    if not stages:
        raise UsageError(f"the course has no stage {name!r}")
    named = re.findall(rf"(?m)^@stop .* {STAGE} +(\S+) *$", _source(lessons))
    return [stages[0], *takewhile(lambda stage: stage.name not in named, stages[1:])]


def _board_of(lessons: Path, task: Task) -> Board:
    if task.sort == BOARDS:
        boards = [lesson_named(lessons, name).board for name in task.names]
        return max(boards, key=lambda board: board.tiles_left)
    choices = [str(number) for number in (RUNGS if task.sort == RUNG else _clearable_kinds())]
    if not choices:
        raise UsageError("no whole deal that clears was found under these rules")
    if " ".join(task.names) not in choices:
        raise UsageError(f"after `{task.sort}`, write one of {', '.join(choices)}")
    number = int(task.names[0])
    if task.sort == RUNG:
        return stock_of(number)[0].board
    return Variant(WIDE, number).board(number)


def _clearable_kinds() -> list[int]:
    """Such a stop promises a deal that clears, on any screen."""
    return list(offered_kinds()[: min(len(lines_for_play(shape)) for shape in (WIDE, UPRIGHT))])


def _stage_link(stage: Stage) -> Link:
    task = Task(" ".join([STAGE, *(f"{COURSE_FOLDER}/{puzzle}" for puzzle in stage.puzzles)]))
    return Link(stage.title, f"{COURSE_FOLDER}/index.md#{slugify(stage.title, '-')}", task)


def path_pages(lessons: Path) -> dict[str, str]:
    def as_list(lines: re.Match[str]) -> str:
        stops = []
        for line in lines[0].splitlines():
            try:
                stops += _read_stops(lessons, line.split()[1:])
            except (UsageError, LessonError):
                return line + "\n"  # it reaches the directive, which says what is wrong with it
        items = "".join(map(_stop_markdown, stops))
        return f'<ol class="lt-stops" markdown="block">\n{items}</ol>\n'

    source = _source(lessons)
    return {PAGE: _STOP_LINES.sub(as_list, source)} if source else {}


def _stop_markdown(stop: Stop) -> str:
    links = "\n".join(
        f'[{link.title}]({link.address}){{ data-task="{link.task.text}"'
        f' data-status="{as_text(status(link.task))}" }}'
        for link in stop.links
    )
    return f'<li markdown="block">\n{picture_html(stop.board)}\n\n{links}\n</li>\n'


def path(lessons: Path, words: list[str]) -> Markup:
    stops = stops_in(lessons)
    if words or not stops:
        raise UsageError(f"write it alone, in a {SOURCE} that has a @stop")
    tasks = [link.task for stop in stops for link in stop.links]
    return card_html(tasks, stops[0].links[0].title, picture_html(stops[0].board))


def onward(lessons: Path, words: list[str]) -> Markup:
    links = [link for stop in stops_in(lessons) for link in stop.links]
    if words or not links:
        raise UsageError(f"write it alone, on a site whose {SOURCE} has a @stop")
    return onward_html([(link.task.text, link.title, link.address) for link in links])


def stop(lessons: Path, words: list[str]) -> Markup:
    _read_stops(lessons, words)
    raise UsageError(f"a stop goes in {SOURCE} of the lessons folder")
