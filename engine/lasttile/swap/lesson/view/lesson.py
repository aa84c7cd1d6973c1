"""A swap lesson's card, and what it says as the reader plays."""

from lasttile.core.attempt import cell_of
from lasttile.core.messages import _, number, paragraph, with_score
from lasttile.core.verdict import LOST, MET, VERDICTS
from lasttile.swap.board.view.card import Readouts, add_board, help_button, swap_card
from lasttile.swap.board.view.pieces import field_html, trail_html
from lasttile.swap.lesson.attempt import SwapAttempt
from lasttile.swap.lesson.lesson import SwapLesson
from lasttile.swap.rules.board import DIRECTIONS
from lasttile.swap.rules.goals import CLEAR, FREE, TOO_FEW, why_lost
from lasttile.swap.rules.items import SKULL
from lasttile.swap.words import goal_title, pointer_text, reason_text, step_label
from lasttile.ui.markup import Markup
from lasttile.ui.view.card import Card, Marks, Notice, Scene
from lasttile.ui.view.lesson import (
    add_buttons,
    attempt_scene,
    hint_notice,
    over_notice,
    success_notice,
    warning_notice,
)
from lasttile.ui.view.steps import add_prompt, hold_room_for_steps, prompt_text


def lesson_scene(attempt: SwapAttempt, warnings: bool = True) -> Scene:
    lesson, world, status = attempt.lesson, attempt.state.world, attempt.status
    is_clear, notice = lesson.goal.name == CLEAR, None
    if status == MET:
        notice = success_notice(is_clear, lesson.success, world.players[0].score)
    elif status == LOST and attempt.history.index and (warnings or world.over):
        notice = _loss_notice(attempt)
    has_hint = bool(lesson.solution) and not world.rules.helps  # or the game has its own
    verdict = VERDICTS[status] if is_clear else None
    scene = attempt_scene(attempt, notice, verdict, lesson.goal.name != FREE, has_hint)
    scene.slots["caption"] = lesson.caption
    add_board(scene, attempt.run, world, _readouts(attempt), warnings)
    if lesson.steps:
        _add_step(scene, attempt)
    return scene


def _add_step(scene: Scene, attempt: SwapAttempt) -> None:
    step, world = attempt.prompter.step, attempt.state.world
    if step and not attempt.run.world.locks and attempt.status != MET:
        scene.marks["target"] = [cell_of(word) for word in step.mark.split()]
        scene.slots["trails"] = trail_html(world, 0, step.arrow)
    add_prompt(
        scene, attempt.prompter, attempt.history.index, attempt.lesson.caption, attempt.reply
    )


def hint_notices(attempt: SwapAttempt) -> list[Notice]:
    """The next step, which `add_hint` then draws. A guided step's prompt stays as its reason."""
    way = attempt.move_to_show()
    if not way or way not in DIRECTIONS:
        return []
    if attempt.prompter.step:
        text = prompt_text(attempt.prompter, attempt.history.index, attempt.lesson.caption)
    else:
        text = pointer_text() if attempt.cells_to_take() else _("Step along the pointer.")
    notice = hint_notice(text)
    notice.unseen = step_label(0, way)
    return [notice]


def add_hint(scene: Scene, attempt: SwapAttempt) -> None:
    if not attempt.run.world.locks:
        world = attempt.state.world
        scene.slots["trails"] = trail_html(world, 0, attempt.move_to_show())
        if not attempt.prompter.step:
            scene.marks["target"] = [world.board.place_of(cell) for cell in attempt.cells_to_take()]


def swap_card_html(name: str, lesson: SwapLesson) -> Markup:
    card = lesson_card("swap-board", name, goal_title(lesson.goal), [lesson])
    card.attributes.append(("data-lesson", lesson.to_json()))
    return card.html()


def lesson_card(widget: str, name: str, title: str, lessons: list[SwapLesson]) -> Card:
    """It shows the first of the lessons, and has room for any."""
    attempt, boards = SwapAttempt(lessons[0]), [each.start().board for each in lessons]
    lesson, run = attempt.lesson, attempt.run
    run.wait()
    size = max([board.width for board in boards]), max([board.height for board in boards])
    card = swap_card(widget, name, title, size, lesson_scene(attempt), field_html(run.world))
    helps = [("help-0", help_button(card, "help-0"))] if run.world.rules.helps else []
    if helps and lesson.solution:
        helps.append(("solution", card.button("solution", _("Solution"))))
    add_buttons(card, lesson.warns, helps, taught=["help-0"])
    if lesson.steps:
        hold_room_for_steps(card, attempt.prompter, lesson.caption)
    if lesson.solution:
        prompts = [
            prompt_text(attempt.prompter, at, lesson.caption) for at in range(len(lesson.steps))
        ]
        card.hold_room_for([hint_notice(max([pointer_text()] + prompts, key=len))])
    longest_reason = reason_text(TOO_FEW, 2, "O")
    for each in lessons:
        mistake = max(list(each.mistakes.values()) + [""], key=len)
        card.hold_room(each.caption)
        card.hold_room_for([success_notice(each.goal.name == CLEAR, each.success, 8888)])
        if each.warns or each.limit or SKULL in each.board:
            card.hold_room_for([_warning(each, paragraph(longest_reason, mistake))])
    return card


def _readouts(attempt: SwapAttempt) -> Readouts:
    lesson, world = attempt.lesson, attempt.run.world
    player, taken = world.players[0], (_("Steps"), str(len(attempt.state.line)))
    limit = [(_("Limit"), str(lesson.limit))] if lesson.limit else []
    if lesson.goal.name == CLEAR:
        return [taken, (_("Shortest"), str(lesson.par))] + limit
    # "Steps left" is for a budget alone, so that a limit is not taken for one that a match refills.
    readouts = [(_("Steps left"), str(player.steps))] if lesson.budget else [taken] + limit
    if lesson.goal.name == "matches" and lesson.goal.target > 1:
        readouts.append((_("Matches"), str(player.tally["matches"])))
    elif world.rules.gravity or lesson.goal.name == "score":
        readouts.append((_("Score"), number(player.score)))
    return readouts


def _loss_notice(attempt: SwapAttempt) -> Notice:
    lesson, world = attempt.lesson, attempt.state.world
    board, player = world.board, world.players[0]
    code, cells = why_lost(world, lesson.goal)
    reason = reason_text(code, len(cells) or player.steps, board.items[cells[0]] if cells else "")
    text = paragraph(reason, with_score(attempt.foreseen_mistake(), player.score))
    if lesson.goal.name == FREE and player.fate:
        return over_notice(text, could_have_won=False)
    return _warning(lesson, text, {"blamed": [board.place_of(cell) for cell in cells]})


def _warning(lesson: SwapLesson, text: str, marks: Marks | None = None) -> Notice:
    notice = warning_notice(lesson.goal.name == CLEAR, text, marks)
    if lesson.budget and lesson.goal.name != CLEAR:
        notice.title = _("No match is in reach now.")
    return notice
