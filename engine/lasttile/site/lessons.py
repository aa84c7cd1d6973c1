"""Loads and checks lessons of any game, from a file or as they are typed into a page."""

import functools
import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from lasttile.authoring.cache import cached
from lasttile.authoring.errors import LessonError, MalformedLessonError
from lasttile.authoring.faults import Faults
from lasttile.authoring.fields import Field, check_format, read_yaml
from lasttile.authoring.files import faults_of, read_text, shown
from lasttile.authoring.languages import ENGLISH, using_language
from lasttile.core.messages import as_clause
from lasttile.custom.build.gamefile import BUILT_IN, GameFile, code_stamp, game_paths, load_game
from lasttile.custom.build.prove import prove_custom
from lasttile.custom.lesson import CustomLesson
from lasttile.same.lesson.build.prove import prove_text
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.rules.kinds import check_playable
from lasttile.same.rules.rules import Rules
from lasttile.same.rules.text import BoardTextError, parse_board, read_board
from lasttile.same.setup.game import site_game
from lasttile.same.setup.settings import read_rules
from lasttile.swap.lesson.build.prove import prove_swap_text
from lasttile.swap.lesson.lesson import SwapLesson

TOO_LARGE = (
    "too large for a complete table, so this board will fetch the solver,"
    " and its warnings may take a moment"
)

log = logging.getLogger("mkdocs.plugins.lasttile")

AnyLesson = Lesson | SwapLesson | CustomLesson
_A_LESSONS_KEY = re.compile(r"^ *(format|game|board|deal|goal|caption) *:", re.MULTILINE)
_FREE_PLAY = """\
format: 1
game: same
goal: free
caption: Free play.
show: [score]
board: "{rows}"
"""


@dataclass
class Report:
    errors: list[LessonError] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def load_lesson(path: Path) -> AnyLesson:
    text = read_text(path)
    with faults_of(path):
        lesson = cached_lesson(text)
    if note := lesson_note(text):
        log.info(f"{shown(path)}: board: {note}")
    return lesson


def cached_lesson(text: str) -> AnyLesson:
    file = _game_file(read_yaml(text)) if site_game().games else None
    return cached(text, lesson_from_text, code_stamp(file.path) if file else "")


def lesson_from_text(text: str) -> AnyLesson:
    root = read_yaml(text)
    if file := _game_file(root):
        return prove_custom(root, file)
    return prove_swap_text(text) if game_name(root) == "swap" else prove_text(text)


def game_name(root: Field) -> str:
    """It opens the site's game files only for a lesson that names no game of ours."""
    check_format(root)
    if not (key := root.get("game")):
        return "same"
    if key.text().strip().lower() in BUILT_IN:
        return key.choice(BUILT_IN)
    unnamed = Faults()
    names = game_paths(site_game().games, unnamed)
    if unnamed.found and key.text().strip().lower() not in names:
        raise key.error("\n".join(map(str, unnamed.found)))
    return key.choice((*BUILT_IN, *names))


def games_in(markup: str) -> list[GameFile]:
    """The site's own games that have a board there."""
    names = set(re.findall(r' data-game="([\w-]+)"', markup)).difference(BUILT_IN)
    return [load_game(game_paths(site_game().games)[name]) for name in sorted(names)]


def _game_file(root: Field) -> GameFile | None:
    if (name := game_name(root)) in BUILT_IN:
        return None
    try:
        return load_game(game_paths(site_game().games)[name])
    except LessonError as error:
        raise (root.get("game") or root).error(str(error)) from None


def check_lessons(paths: Iterable[Path]) -> Report:
    report = Report()
    for path in paths:
        try:
            lesson = load_lesson(path)
        except LessonError as error:
            report.errors.append(error)
            continue
        if needs_the_solver(lesson):
            report.notes.append(f"{shown(path)}: {TOO_LARGE}")
    return report


def needs_the_solver(lesson: AnyLesson) -> bool:
    return bool(isinstance(lesson, Lesson) and lesson.table and not lesson.table.complete)


@using_language(ENGLISH)
def as_lesson_text(typed: str) -> str:
    if _A_LESSONS_KEY.search(typed):
        return typed
    try:
        board = check_playable(parse_board(typed, rules=site_game().rules))
    except BoardTextError as error:
        if error.cause.startswith("'@'"):
            cause = "a board with a dog (@) needs a whole lesson round it, with `game: swap`"
            raise MalformedLessonError(error.line, cause) from None
        raise MalformedLessonError(error.line, f"column {error.column}: {error.cause}") from None
    except ValueError as error:
        raise MalformedLessonError(1, as_clause(str(error))) from None
    return _FREE_PLAY.format(rows=str(board).replace("\n", "/"))


@using_language(ENGLISH)
def _board_note(board_text: str, rules: Rules) -> str:
    """Empty for plain board text."""
    reading = read_board(board_text, rules)
    return " ".join(reading.sentences()) if reading.notes else ""


def typed_note(typed: str) -> str:
    """For a block in a page, which holds a whole lesson or board text alone."""
    return (
        lesson_note(typed)
        if as_lesson_text(typed) == typed
        else _board_note(typed, site_game().rules)
    )


def lesson_note(text: str) -> str:
    """For a lesson that has been proved. Its lines are counted within the board."""
    return _lesson_note(text, site_game().rules)


@functools.cache
def _lesson_note(text: str, site_rules: Rules) -> str:
    fields = {value.name: value for _, value in read_yaml(text).pairs()}
    if "board" not in fields or fields["game"].text().strip().lower() != "same":
        return ""
    rules = read_rules(fields["rules"], site_rules) if "rules" in fields else site_rules
    return _board_note(fields["board"].board_text(), rules)
