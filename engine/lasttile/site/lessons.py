"""Loads and checks lessons of any game."""

import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from lasttile.authoring.cache import cached
from lasttile.authoring.errors import LessonError
from lasttile.authoring.faults import Faults
from lasttile.authoring.fields import Field, check_format, read_yaml
from lasttile.authoring.files import faults_of, read_text, shown
from lasttile.custom.build.gamefile import BUILT_IN, GameFile, code_stamp, game_paths, load_game
from lasttile.custom.build.prove import prove_custom
from lasttile.custom.lesson import CustomLesson
from lasttile.same.lesson.build.prove import prove_text
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.setup.game import site_game
from lasttile.site.reading import lesson_note
from lasttile.swap.lesson.build.prove import prove_swap_text
from lasttile.swap.lesson.lesson import SwapLesson

TOO_LARGE = (
    "too large for a complete table, so this board will fetch the solver,"
    " and its warnings may take a moment"
)

log = logging.getLogger("mkdocs.plugins.lasttile")

AnyLesson = Lesson | SwapLesson | CustomLesson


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
    if not (key := _game_key(root)):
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


def _game_key(root: Field) -> Field | None:
    return next((value for _, value in root.pairs() if value.name == "game"), None)


def _game_file(root: Field) -> GameFile | None:
    if (name := game_name(root)) in BUILT_IN:
        return None
    try:
        return load_game(game_paths(site_game().games)[name])
    except LessonError as error:
        raise (_game_key(root) or root).error(str(error)) from None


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
