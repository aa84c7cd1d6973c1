"""The practice course as Markdown: its map, and a page for each puzzle.

Links are written here, not by a widget, so that MkDocs can fit them to any address.
"""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from lasttile.authoring.cache import lesson_files
from lasttile.authoring.files import read_text
from lasttile.core.messages import _
from lasttile.same.course.missed import COURSE_FOLDER

MAP_SOURCE = "map.md"

_PUZZLE_NAME = re.compile(r"(?P<stage>.+)-(?P<number>[0-9]+)[a-z]?")
_STAGE_LINE = r"@stage +(?P<name>[a-z0-9-]+) *$"
# A heading, the paragraphs under it, and the line that asks for its puzzles.
_STAGE = re.compile(rf"(?m)^## +(?P<title>.+?) *\n(?P<about>(?:(?!## ).*\n)*?){_STAGE_LINE}")

_PUZZLE_PAGE = """\
---
title: {quoted_title}
hide: [navigation, toc]
search:
  exclude: true
---

# {stage} <small>{place}</small> {{ .lt-puzzle-title }}

@puzzle {name}

{links}
{{ .lt-trail }}

{about}
"""


@dataclass(frozen=True)
class Stage:
    name: str
    title: str
    about: str
    puzzles: list[str]


def course_pages(lessons: Path) -> dict[str, str]:
    source = lessons / COURSE_FOLDER / MAP_SOURCE
    if not source.is_file():
        return {}
    text, stages = read_text(source), stages_in(lessons)
    in_order = [puzzle for stage in stages for puzzle in stage.puzzles]
    order = [(stage, *each) for stage in stages for each in enumerate(stage.puzzles, 1)]
    pages = {
        f"{COURSE_FOLDER}/{puzzle}.md": _puzzle_page(stage, number, in_order, place)
        for place, (stage, number, puzzle) in enumerate(order)
    }
    links = {stage.name: _links(stage) for stage in stages}
    # A line that is left as it was reaches the directive, which says what is wrong with it.
    course_map = re.sub(rf"(?m)^{_STAGE_LINE}", lambda line: links.get(line["name"], line[0]), text)
    return {f"{COURSE_FOLDER}/index.md": course_map, **pages}


def stages_in(lessons: Path) -> list[Stage]:
    """Those of the map that have puzzles."""
    source = lessons / COURSE_FOLDER / MAP_SOURCE
    numbered = defaultdict(list)
    for path in lesson_files(source.parent):
        if path.parent == source.parent and (stem := _PUZZLE_NAME.fullmatch(path.stem)):
            numbered[stem["stage"]].append((int(stem["number"]), path.stem))
    stages = []
    for found in _STAGE.finditer(read_text(source) if source.is_file() else ""):
        puzzles = [stem for number, stem in sorted(numbered[found["name"]])]
        stages.append(Stage(found["name"], found["title"], found["about"].strip(), puzzles))
    return [stage for stage in stages if stage.puzzles]


def _links(stage: Stage) -> str:
    links = (
        f'[{number}]({puzzle}.md "{_plain(stage.title)} {number}")'
        f'{{ data-puzzle="{COURSE_FOLDER}/{puzzle}" data-stars="0" }}'
        for number, puzzle in enumerate(stage.puzzles, 1)
    )
    return "\n".join([*links, "{ .lt-stage-links }"])


def _puzzle_page(stage: Stage, number: int, in_order: list[str], place: int) -> str:
    before, after = in_order[place - 1 : place], in_order[place + 1 : place + 2]
    previous, course_map, onward = map(as_text, (_("Previous"), _("Course map"), _("Next")))
    links = [
        *(f"[{previous}]({other}.md){{ rel=prev }}" for other in before),
        f"[{course_map}](index.md){{ data-course-map{'' if after else ' data-next-puzzle'} }}",
        *(f"[{onward}]({other}.md){{ rel=next data-next-puzzle }}" for other in after),
    ]
    return _PUZZLE_PAGE.format(
        quoted_title=json.dumps(f"{stage.title} {number}", ensure_ascii=False),
        stage=stage.title,
        place=as_text(_("{number} of {last}", number=number, last=len(stage.puzzles))),
        name=f"{COURSE_FOLDER}/{in_order[place]}",
        links="\n".join(links),
        about=stage.about,
    )


def as_text(message: str) -> str:
    """A translation must not be read as Markdown or as HTML."""
    return re.sub(r"[^\w ]|_", lambda mark: f"&#{ord(mark[0])};", message)


def _plain(title: str) -> str:
    return title.replace('"', "&quot;")
