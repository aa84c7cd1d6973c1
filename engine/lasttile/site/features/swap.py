"""`@swap`: the line to sweep, and the four games. Swap lessons come in through `@board`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from lasttile.game.entries import is_entry_name
from lasttile.game.swap.lesson import SwapLesson
from lasttile.lesson.errors import suggestion
from lasttile.lesson.library import any_lesson_named, lesson_files
from lasttile.site.feature import Feature, UsageError, Widget
from lasttile.swap.goals import CLEAR
from lasttile.swap.modes import QUESTS, SIX_MOVES, TWO_AT_ONCE
from lasttile.view.swap.game import game_html
from lasttile.view.swap.levels import levels_html
from lasttile.view.swap.line import line_html

_LEVELS = "clear-out"
_PARTS: dict[str, Callable[[], str]] = {
    "line": line_html,
    "six-moves": lambda: game_html("six-moves", "Six moves", [SIX_MOVES]),
    "quests": lambda: game_html("quests", "Quests", QUESTS),
    "two-at-once": lambda: game_html("two-at-once", "Two at once", [TWO_AT_ONCE]),
}
_BOARD_STYLES = ("swap-art.css", "swap-board.css")
_GAME_STYLES = (*_BOARD_STYLES, "buttons.css", "toolbar.css", "dialog.css", "swap-game.css")


def _swap(lessons: Path, words: list[str]) -> str:
    part, *rest = words or [""]
    if part == _LEVELS:
        if len(rest) != 1:
            raise UsageError(f"name one folder of lessons after {_LEVELS}")
        return _levels(lessons, rest[0].strip("/"))
    if part not in _PARTS:
        raise UsageError(f"{part!r} is not a swap game{suggestion(part, [*_PARTS, _LEVELS])}")
    if rest:
        raise UsageError(f"nothing may follow {part}")
    return _PARTS[part]()


def _levels(lessons: Path, folder: str) -> str:
    levels = []
    for path in lesson_files(lessons / folder):
        name = f"{folder}/{path.relative_to(lessons / folder).with_suffix('').as_posix()}"
        lesson = any_lesson_named(lessons, name)
        if not (isinstance(lesson, SwapLesson) and lesson.goal.name == CLEAR and lesson.table):
            raise UsageError(f"{name} is no level: it needs `game: swap`, `goal: clear`, no budget")
        if not is_entry_name(f"swap-level:1:{name}"):
            raise UsageError(f"progress is saved by name, so rename {name} in a-z, 0-9, - and _")
        levels.append((name, lesson))
    if not levels:
        raise UsageError(f"there are no lessons in the folder {folder!r}")
    return levels_html(folder, levels)


FEATURE = Feature(
    widgets={
        "swap-board": Widget("lasttile.widget.swap.lesson", _BOARD_STYLES),
        "swap-line": Widget(
            "lasttile.widget.swap.line", ("swap-art.css", "buttons.css", "swap-line.css")
        ),
        "swap-levels": Widget("lasttile.widget.swap.levels", _GAME_STYLES),
        "swap-game": Widget("lasttile.widget.swap.game", _GAME_STYLES),
    },
    directives={"swap": _swap},
)
