"""A lesson of any game in a page: `@board`, `@puzzle`, `@walkthrough`, `@popup` or a block."""

import logging
import zlib
from copy import copy
from pathlib import Path

from lasttile.authoring.cache import lesson_path
from lasttile.authoring.feature import UsageError
from lasttile.core.entries import is_entry_name
from lasttile.core.messages import SCORE_PLACEHOLDER, _
from lasttile.custom import view as custom
from lasttile.custom.lesson import CustomLesson
from lasttile.same.course.view.puzzle import puzzle_html
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import card_html
from lasttile.same.lesson.view.guided import guided_html
from lasttile.same.lesson.view.walkthrough import walkthrough_html
from lasttile.same.rules.board import key_of
from lasttile.same.rules.site import saved_form
from lasttile.same.setup.game import site_game
from lasttile.site.lessons import AnyLesson, as_lesson_text, cached_lesson, load_lesson
from lasttile.swap.lesson.lesson import SwapLesson
from lasttile.swap.lesson.view.lesson import swap_card_html
from lasttile.ui.markup import Markup, tag

log = logging.getLogger("mkdocs.plugins.lasttile")


def _board_html(name: str, lesson: AnyLesson) -> Markup:
    if isinstance(lesson, SwapLesson):
        return swap_card_html(name, lesson)
    for key, directive in (("puzzle", "@puzzle"), ("notes", "@walkthrough")):
        if getattr(lesson, key):
            log.info(f"@board {name} leaves out the lesson's {key!r}; {directive} shows that")
    if isinstance(lesson, CustomLesson):
        return custom.card_html(name, lesson)
    return guided_html(name, lesson) if lesson.steps else card_html(name, lesson)


def board(lessons: Path, names: list[str]) -> Markup:
    if len(names) not in (1, 2):
        raise UsageError("name one lesson, or two to stand side by side")
    cards = [_board_html(name, load_lesson(lesson_path(lessons, name))) for name in names]
    return tag("div.lt-twins", cards) if len(names) == 2 else cards[0]


def popup(lessons: Path, words: list[str]) -> Markup:
    if len(words) < 2:
        raise UsageError("name a lesson, and then give its title")
    return tag("template", board(lessons, words[:1]), data_popup=" ".join(words[1:]))


def puzzle(lessons: Path, words: list[str]) -> Markup:
    lesson = _lesson_with("puzzle", lessons, words)
    if not is_entry_name(f"stars:1:{words[0]}"):
        raise UsageError("stars are saved under this name, so keep to letters, digits and ./_-")
    if isinstance(lesson, CustomLesson):
        return custom.puzzle_html(words[0], lesson)
    return puzzle_html(words[0], lesson)


def walkthrough(lessons: Path, words: list[str]) -> Markup:
    lesson = _lesson_with("notes", lessons, words)
    if isinstance(lesson, CustomLesson):
        return custom.walkthrough_html(words[0], lesson)
    return walkthrough_html(words[0], lesson)


def _lesson_with(key: str, lessons: Path, words: list[str]) -> Lesson | CustomLesson:
    if len(words) != 1:
        raise UsageError("name one lesson")
    lesson = load_lesson(lesson_path(lessons, words[0]))
    if isinstance(lesson, SwapLesson):
        raise UsageError(f"the lesson {words[0]!r} needs `game: same` to be used here")
    if not getattr(lesson, key):
        raise UsageError(f"this lesson has no {key!r} key; add one, or show it with @board")
    return lesson


def typed_lesson(typed: str) -> AnyLesson:
    text = as_lesson_text(typed)
    lesson = copy(cached_lesson(text))
    if text != typed:
        lesson.caption = _("Tap a group of matching tiles to take it.")
        # Added after the proof, which refuses it on a board that cannot be cleared.
        if site_game().rules.has_score:
            lesson.success = _("You scored {score}.", score=SCORE_PLACEHOLDER)
    return lesson


def typed_html(name: str, lesson: AnyLesson) -> Markup:
    """A block has no directive, so the lesson's keys say how to show it."""
    if isinstance(lesson, CustomLesson) and lesson.puzzle:
        key = f"{lesson.game} {lesson.board}"
        return custom.puzzle_html(f"typed/{zlib.crc32(key.encode()):x}", lesson)
    if isinstance(lesson, CustomLesson) and lesson.notes:
        return custom.walkthrough_html(name, lesson)
    if isinstance(lesson, Lesson) and lesson.puzzle:
        if lesson.notes:
            log.info(f"a typed puzzle leaves out its 'notes': {lesson.caption}")
        # Stars are saved by name, and a block's number is the same on many pages.
        key = key_of(lesson.board) + saved_form(lesson.board.rules)
        task = f"{lesson.goal.name} {lesson.goal.target} {lesson.puzzle['ask']}"
        sums = [f"{zlib.crc32(part.encode()):x}" for part in (key, task)]
        return puzzle_html("typed/" + ".".join(sums), lesson)
    if isinstance(lesson, Lesson) and lesson.notes:
        return walkthrough_html(name, lesson)
    return _board_html(name, lesson)
