"""An annotated game: a lesson board that follows its solution, with notes on the way.

One that is told plan by plan has `plans`, the moves at which they start, and a note for every move.
"""

from lasttile.core.messages import _
from lasttile.same.analysis.hints import MOVE, Hint
from lasttile.same.analysis.plans import Plan
from lasttile.same.board.view.board import HINT, grid_html
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import (
    add_lesson_buttons,
    add_status,
    lesson_card,
    lesson_scene,
)
from lasttile.same.lesson.view.hints import plan_notice
from lasttile.same.lesson.view.marks import add_marks, print_marks
from lasttile.same.rules.moves import parse_moves
from lasttile.ui.markup import Markup
from lasttile.ui.view.card import Notice, Scene


def add_walkthrough(scene: Scene, attempt: SameAttempt, plans: list[int]) -> None:
    lesson, played, in_game = attempt.lesson, attempt.history.index, attempt.is_on_solution
    has_next = in_game and played < len(lesson.solution)
    scene.enabled.update(step=has_next or not in_game, skip=has_next)
    scene.labels.update(step=_("Next move") if in_game else _("Rejoin"), skip=_("Next note"))
    scene.controls, scene.main = ["undo", "step", "skip"], "step"
    if has_next:
        scene.marks[HINT] = attempt.group_to_show()
    if plans:
        _add_plan(scene, attempt, plans)
    else:
        _add_note(scene, attempt)


def _add_plan(scene: Scene, attempt: SameAttempt, plans: list[int]) -> None:
    played, notes = attempt.history.index, attempt.lesson.notes
    scene.labels["skip"], scene.slots["title"] = _("Next plan"), _("Replay")
    if attempt.is_on_solution and played < len(notes):
        number = len([start for start in plans if start <= played])
        scene.slots["title"] = _("Plan {number} of {last}", number=number, last=len(plans))
        moves = attempt.lesson.solution[played : (plans + [len(notes)])[number]]
        plan = Plan(attempt.state.board, moves, [], *parse_moves(notes[played][2]))
        scene.notice = plan_notice(Hint(plan, MOVE))
        scene.notice.title = ""


def _add_note(scene: Scene, attempt: SameAttempt) -> None:
    lesson, played, in_game = attempt.lesson, attempt.history.index, attempt.is_on_solution
    # A note stays up until the next, but its cells hold only for its own move.
    marks = [note[2:] for note in lesson.notes if in_game and note[0] == played]
    add_marks(scene, attempt.state.board, *(marks[0] if marks else ("", "")))
    scene.slots["title"] = _("Replay")
    if in_game:
        place = _("Move {move} of {moves}", move=played, moves=len(lesson.solution))
        scene.slots["title"] = place
        notes = [note for note in lesson.notes if note[0] <= played]
        scene.notice = scene.notice or (_note(*notes[-1][:2]) if notes else None)


def walkthrough_html(name: str, lesson: Lesson, plans: list[int] | None = None) -> Markup:
    attempt = SameAttempt(lesson)
    scene = lesson_scene(attempt)
    add_walkthrough(scene, attempt, plans or [])
    card = lesson_card("walkthrough", name, attempt, scene, _("Replay"))
    add_status(card)
    add_lesson_buttons(card, lesson)
    if plans:
        card.attributes.append(("data-plans", " ".join([str(start) for start in plans])))
        card.grid = grid_html(lesson.board, scene.all_marks())
        card.hold_room(max([note[1] for note in lesson.notes], key=len))
    else:
        print_marks(card, lesson)
        card.hold_room_for([_note(*note[:2]) for note in lesson.notes])
    return card.html()


def _note(after: int, words: str) -> Notice:
    return Notice("hint", _("After move {move}.", move=after) if after else _("The start."), words)
