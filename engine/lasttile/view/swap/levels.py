"""Clear-out: a folder of lessons, played as levels on one card."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from lasttile.view.notice import Notice
from lasttile.view.swap.extras import PANEL_HTML, toolbar_html
from lasttile.view.swap.lesson import lesson_card
from lasttile.view.swap.picker import picker_html
from lasttile.view.words import counted

if TYPE_CHECKING:
    from lasttile.game.swap.lesson import SwapLesson


def level_title(index: int) -> str:
    return f"Level {index + 1}"


def cleared_notice(steps: int, par: int, was_shown: bool, is_last: bool) -> Notice:
    took = counted(steps, "step")
    if was_shown:
        return Notice("success", "That is one way.", "Now it is your turn.", "Try it yourself")
    offer = "" if is_last else "Next level"
    if steps == par:
        return Notice("success", "Par!", f"Cleared in {took}, and nobody can do better.", offer)
    return Notice("success", "Cleared!", f"You took {took}. {par} would earn a star.", offer)


def levels_html(folder: str, levels: list[tuple[str, SwapLesson]]) -> str:
    card = lesson_card("swap-levels", folder, level_title(0), [lesson for _, lesson in levels])
    shipped = [[name, lesson.to_json()] for name, lesson in levels]
    card.attributes.append(("data-levels", json.dumps(shipped)))
    card.before = picker_html("Level", len(levels))
    card.tools, card.after = toolbar_html([("scores", "Progress")]), PANEL_HTML
    return card.html()
