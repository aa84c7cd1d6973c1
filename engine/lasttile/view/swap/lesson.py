"""A swap lesson's scene, notices and card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.attempt import LOST, MET, VERDICTS
from lasttile.game.swap.attempt import SwapAttempt
from lasttile.swap.goals import CLEAR, FREE
from lasttile.swap.items import WILD
from lasttile.swap.player import SKULLED
from lasttile.swap.proofs import stranded_colour
from lasttile.view.card import switch_html
from lasttile.view.html import escape
from lasttile.view.notice import Notice, with_score
from lasttile.view.swap.card import Card
from lasttile.view.swap.pieces import field_html
from lasttile.view.swap.scene import SwapScene
from lasttile.view.swap.words import FATES, NAMES, goal_title
from lasttile.view.words import counted, number

if TYPE_CHECKING:
    from lasttile.game.swap.lesson import SwapLesson

_LONGEST_REASON = "Only 2 oranges are left, and a match needs three."


def lesson_scene(attempt: SwapAttempt, warnings: bool, success: Notice | None = None) -> SwapScene:
    """`success` is said in place of the lesson's own message."""
    lesson, history, standing = attempt.lesson, attempt.history, attempt.standing
    notice = None
    if standing == MET:
        notice = success or _success(lesson, attempt.turn.world.players[0].score)
    elif standing == LOST and history.index and (warnings or attempt.turn.world.over):
        notice = _why_lost(attempt)
    caption = escape(lesson.caption)
    scene = SwapScene(attempt, attempt.turn.world, notice, caption, _readouts(attempt))
    scene.attributes += [
        ("data-verdict", VERDICTS[standing] if lesson.goal.name == CLEAR else None),
        ("data-goal", None if lesson.goal.name == FREE else standing),
    ]
    scene.enabled.pop("cash-0", None)
    has_begun = history.index > 0
    scene.enabled.update({"undo": has_begun, "redo": history.can_redo, "restart": has_begun})
    return scene


def lesson_card(kind: str, name: str, title: str, lessons: list[SwapLesson]) -> Card:
    """It shows the first of the lessons, and has room for any."""
    lesson, boards = lessons[0], [each.start().board for each in lessons]
    attempt = SwapAttempt(lesson)
    attempt.wait()
    box = max([board.width for board in boards]), max([board.height for board in boards])
    card = Card(kind, name, title, box, lesson_scene(attempt, warnings=True))
    card.field = field_html(attempt.world)
    card.head = switch_html() if lesson.warns else ""
    controls = [("undo", "Undo"), ("redo", "Redo"), ("restart", "Restart")]
    controls += [("show", "Show me")] if lesson.solution else []
    controls += [("help-0", "")] if "helps" in lesson.switches else []
    card.controls = "".join([card.button(action, label) for action, label in controls])
    for each in lessons:
        mistake = max(list(each.mistakes.values()) + [""], key=len)
        card.notices.append(_success(each, 8888))
        if each.warns or each.steps or "S" in each.board:
            card.notices.append(_warning(each, f"{_LONGEST_REASON} {mistake}", []))
    card.captions = [each.caption for each in lessons]
    return card


def swap_card_html(name: str, lesson: SwapLesson) -> str:
    card = lesson_card("swap-board", name, goal_title(lesson.goal), [lesson])
    card.attributes.append(("data-lesson", lesson.to_json()))
    return card.html()


def _readouts(attempt: SwapAttempt) -> list[tuple[str, str]]:
    lesson, world = attempt.lesson, attempt.world
    player = world.players[0]
    readouts = [("Steps", str(len(attempt.turn.line)))]
    if world.rules.steps:
        readouts = [("Steps left", str(player.steps))]
    if lesson.goal.name == CLEAR:
        readouts = [("Steps", str(len(attempt.turn.line))), ("Par", str(lesson.par))]
        readouts += [("Limit", str(lesson.steps))] if lesson.steps else []
    elif lesson.goal.name == "matches" and lesson.goal.target > 1:
        readouts.append(("Matches", str(player.tally["matches"])))
    elif world.rules.gravity or lesson.goal.name == "score":
        readouts.append(("Score", number(player.score)))
    return readouts


def _success(lesson: SwapLesson, score: int) -> Notice:
    title = "Cleared!" if lesson.goal.name == CLEAR else "You did it!"
    return Notice("success", title, with_score(lesson.success, score))


def _why_lost(attempt: SwapAttempt) -> Notice:
    lesson, world = attempt.lesson, attempt.turn.world
    board, player = world.board, world.players[0]
    colour = stranded_colour(board) if lesson.goal.name == CLEAR else ""
    marked = [board.place_of(cell) for cell, item in enumerate(board.items) if item == colour]
    if colour and player.fate != SKULLED:
        few = counted(len(marked), NAMES[colour]) + (" is" if len(marked) == 1 else " are")
        needs = "one wild is not enough" if WILD in board.items else "a match needs three"
        reason = f"Only {few} left, and {needs}."
    elif player.fate:
        reason = FATES[player.fate]
    elif world.rules.steps:
        what = "reaches a match" if lesson.budget else "can do it"
        reason = f"With {counted(player.steps, 'step')} left, no walk {what}."
    else:
        reason = "No walk from here can do it."
    mistake = with_score(attempt.foreseen_mistake(), player.score)
    if lesson.goal.name == FREE and player.fate:
        return Notice("over", "Game over.", f"{reason} {mistake}".strip())
    return _warning(lesson, f"{reason} {mistake}".strip(), marked)


def _warning(lesson: SwapLesson, text: str, marked: list[tuple[int, int]]) -> Notice:
    if lesson.goal.name == CLEAR:
        title, back = "The board can’t be cleared now.", "Back to the last clearable position"
    elif lesson.budget:
        title, back = "No match is in reach now.", "Back to before the slip"
    else:
        title, back = "The goal is out of reach now.", "Back to the last winnable position"
    return Notice("warning", title, text, back, marked)
