"""Loads and checks lessons of either game."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from lasttile.authoring.errors import LessonError
from lasttile.authoring.fields import Field, check_format, read_yaml
from lasttile.authoring.files import read_text, shown
from lasttile.authoring.library import load
from lasttile.same.lesson.build.prove import prove_text
from lasttile.same.lesson.lesson import Lesson
from lasttile.site.reading import lesson_note
from lasttile.swap.lesson.build.prove import prove_swap_text
from lasttile.swap.lesson.lesson import SwapLesson

GAMES = ("same", "swap")
TOO_LARGE = (
    "too large for a complete table, so this board will fetch the solver,"
    " and its warnings may take a moment"
)

log = logging.getLogger("mkdocs.plugins.lasttile")

AnyLesson = Lesson | SwapLesson


@dataclass
class Report:
    errors: list[LessonError] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def load_lesson(path: Path) -> AnyLesson:
    lesson = load(path, lesson_from_text)
    if note := lesson_note(read_text(path)):
        log.info(f"{shown(path)}: board: {note}")
    return lesson


def lesson_from_text(text: str) -> AnyLesson:
    return prove_swap_text(text) if is_swap(read_yaml(text)) else prove_text(text)


def is_swap(root: Field) -> bool:
    check_format(root)
    return "swap" in [value.choice(GAMES) for _, value in root.pairs() if value.name == "game"]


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
