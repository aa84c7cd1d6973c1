"""A guided lesson: a lesson board with a prompt, marks and arrows for each move."""

from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import board_card, lesson_scene
from lasttile.same.lesson.view.marks import add_marks, print_marks
from lasttile.ui.markup import Markup, tag
from lasttile.ui.view.card import Scene
from lasttile.ui.view.steps import add_prompt, hold_room_for_steps


def add_step(scene: Scene, attempt: SameAttempt, reply: str = "") -> None:
    """`reply` answers the wrong move that was last tried at this step."""
    step, board = attempt.prompter.step, attempt.state.board
    add_marks(scene, board, step.mark if step else "", step.arrow if step else "")
    add_prompt(scene, attempt.prompter, attempt.history.index, attempt.lesson.caption, reply)


def add_wrong_move(scene: Scene) -> None:
    """While one is on show, nothing that is known of the real position applies."""
    scene.marks, scene.unseen = {}, ""
    scene.slots.update(arrows="", status="")
    scene.attributes += [("data-verdict", None), ("data-goal", None)]
    scene.enabled["undo"] = True


def guided_html(name: str, lesson: Lesson) -> Markup:
    attempt = SameAttempt(lesson)
    scene, step = lesson_scene(attempt), attempt.prompter.steps[0]
    add_marks(scene, lesson.board, step.mark, step.arrow)
    marks = scene.unseen
    add_prompt(scene, attempt.prompter, 0, lesson.caption)
    if marks:
        scene.slots["caption"] = scene.slots["caption"], " ", tag("span.lt-unseen", marks)
    card = board_card("guided", name, attempt, scene)
    print_marks(card, lesson)
    hold_room_for_steps(card, attempt.prompter, lesson.caption)
    return card.html()
