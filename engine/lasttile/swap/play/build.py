"""`@swap`: the four games and the lessons' figures. A lesson itself comes in through `@board`."""

from collections.abc import Callable
from pathlib import Path

from lasttile.authoring.cache import lesson_files, lesson_path, load
from lasttile.authoring.errors import suggestion
from lasttile.authoring.feature import UsageError
from lasttile.authoring.fields import check_format, read_yaml
from lasttile.authoring.files import faults_of, read_text
from lasttile.core.entries import is_entry_name
from lasttile.swap.lesson.build.budgets import budget_slider
from lasttile.swap.lesson.build.prove import prove_swap_text
from lasttile.swap.lesson.lesson import SwapLesson
from lasttile.swap.lesson.view.line import line_html
from lasttile.swap.play.view.game import game_html
from lasttile.swap.play.view.levels import levels_html
from lasttile.swap.rules.goals import CLEAR
from lasttile.swap.rules.variants import LATE_START, QUESTS, SIX_MOVES, TWO_AT_ONCE
from lasttile.ui.markup import Markup

_LEVELS = "clear-out"
_PARTS: dict[str, Callable[[], Markup]] = {
    "line": line_html,
    "budget": budget_slider,
    "six-moves": lambda: game_html("six-moves", [SIX_MOVES, LATE_START]),
    "quests": lambda: game_html("quests", QUESTS),
    "two-at-once": lambda: game_html("two-at-once", [TWO_AT_ONCE]),
}


def swap(lessons: Path, words: list[str]) -> Markup:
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


def _swap_lesson(path: Path) -> SwapLesson | None:
    with faults_of(path):
        root = read_yaml(read_text(path))
        check_format(root)
        is_swap = (game := root.get("game")) and game.text().lower() == "swap"
    return load(path, prove_swap_text) if is_swap else None


def _levels(lessons: Path, folder: str) -> Markup:
    levels = []
    for path in lesson_files(lessons / folder):
        name = f"{folder}/{path.relative_to(lessons / folder).with_suffix('').as_posix()}"
        lesson = _swap_lesson(lesson_path(lessons, name))
        if not (lesson and lesson.goal.name == CLEAR and lesson.table):
            raise UsageError(f"{name} is no level: it needs `game: swap`, `goal: clear`, no budget")
        if not is_entry_name(f"swap-level:1:{name}"):
            raise UsageError(f"progress is saved by name, so rename {name} in a-z, 0-9, - and _")
        levels.append((name, lesson))
    if not levels:
        raise UsageError(f"there are no lessons in the folder {folder!r}")
    return levels_html(folder, levels)
