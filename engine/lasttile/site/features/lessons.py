"""`@board NAME [NAME]` and `@slider`."""

from __future__ import annotations

from pathlib import Path

from lasttile.game.swap.lesson import SwapLesson
from lasttile.lesson.cache import remembered
from lasttile.lesson.library import AnyLesson, any_lesson_named, lesson_from_text
from lasttile.lesson.typed import as_lesson_text
from lasttile.site.feature import Feature, UsageError, Widget, without_words
from lasttile.view.card import card_html
from lasttile.view.slider import slider_html
from lasttile.view.swap.lesson import swap_card_html


def board_html(name: str, lesson: AnyLesson) -> str:
    if isinstance(lesson, SwapLesson):
        return swap_card_html(name, lesson)
    return card_html(name, lesson)


def _boards(lessons: Path, names: list[str]) -> str:
    if len(names) not in (1, 2):
        raise UsageError("name one lesson, or two to stand side by side")
    cards = "".join(board_html(name, any_lesson_named(lessons, name)) for name in names)
    return f'<div class="lt-twins">{cards}</div>' if len(names) == 2 else cards


def typed_lesson(typed: str) -> AnyLesson:
    return remembered(as_lesson_text(typed), lesson_from_text)


FEATURE = Feature(
    widgets={
        "board": Widget("lasttile.widget.board"),
        "slider": Widget("lasttile.widget.slider", ("slider.css",)),
    },
    directives={"board": _boards, "slider": without_words(slider_html)},
)
