"""A SameGame lesson's card, and what it says as the reader plays."""

from lasttile.core.messages import _, ngettext, paragraph
from lasttile.core.verdict import MET, THINKING, UNKNOWN
from lasttile.same.board.view import board as view
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.advice import status_html
from lasttile.same.lesson.view.room import longest_warning
from lasttile.same.lesson.view.warning import loss_notice
from lasttile.same.rules.proofs import NO_MOVES, Reason
from lasttile.same.words import goal_title, reason_text, tiles_left_report
from lasttile.ui.markup import Content, Markup
from lasttile.ui.view.card import Card, Marks, Notice, Scene
from lasttile.ui.view.lesson import (
    WIDEST_SCORE,
    attempt_scene,
    success_notice,
    switch_html,
)

_MOST_BESIDE_NOTES = 10  # columns
_FEWEST_FOR_A_LENS = 25  # tiles


def lesson_scene(attempt: SameAttempt, warnings: bool = True, thinking: bool = False) -> Scene:
    verdict = THINKING if thinking and attempt.verdict == UNKNOWN else attempt.verdict
    has_goal = attempt.lesson.goal.name != "free"
    return attempt_scene(attempt, lesson_notice(attempt, warnings), verdict, has_goal)


def lesson_notice(attempt: SameAttempt, warnings: bool) -> Notice | None:
    lesson, state = attempt.lesson, attempt.state
    if attempt.status == MET:
        return success_notice(lesson.goal.is_clear, lesson.success, attempt.score_when_met())
    if warnings and attempt.was_lost:
        return loss_notice(attempt)
    return _game_over(lesson, state.board.tiles_left, state.score) if state.over else None


def card_html(name: str, lesson: Lesson, can_solve: bool = False) -> Markup:
    attempt = SameAttempt(lesson)
    return board_card("board", name, attempt, lesson_scene(attempt), can_solve).html()


def board_card(
    widget: str, name: str, attempt: SameAttempt, scene: Scene, can_solve: bool = False
) -> Card:
    """A lesson's card with the usual buttons."""
    lesson = attempt.lesson
    scene.pressed["label"] = False
    card = lesson_card(widget, name, attempt, scene)
    card.controls = [card.button("undo"), card.button("redo"), card.button("restart")]
    if can_solve or lesson.solution:
        card.controls.append(card.button("solve", _("Solve")) if can_solve else card.button("show"))
    if lesson.can_be_lost:
        card.controls.append(card.button("label", _("Label")))
    card.controls.append(lens_button(lesson, always=can_solve))
    if lesson.deal_kinds:
        card.controls.append(card.button("deal", _("New deal")))
    if attempt.needs_solver or can_solve:
        card.strip = card.slot("div", "status", status_html(attempt))
    # A page may have dozens, so each is made at its first event and the first tap comes sooner.
    card.attributes.append(("data-lazy", None if _needs_zoom(lesson) else ""))
    return card


def lesson_card(
    widget: str,
    name: str,
    attempt: SameAttempt,
    scene: Scene,
    title: str = "",
    warns: bool = True,
    in_grid: Content = "",
) -> Card:
    """The card of any `widget` that is built on a lesson board. It has no buttons yet."""
    lesson, state = attempt.lesson, attempt.state
    board, warns = lesson.board, warns and lesson.can_be_lost
    title = title or goal_title(lesson.goal)
    card = Card(widget, "same", name, title, (board.width, board.height), scene)
    if board.width > _MOST_BESIDE_NOTES:
        card.classes.append("lt-wide")
    card.attributes += view.position_attributes(board, board, state.score)
    card.attributes.append(("data-lesson", lesson.to_json()))
    card.head = view.zoom_html() if _needs_zoom(lesson) else "", switch_html() if warns else ""
    card.caption = lesson.caption
    marks, count = through_lens(lesson)
    card.attributes.append(("data-lens", lesson.lens or None))
    card.grid = view.grid_html(board, marks, in_grid)
    card.plank = view.plank_html(state, lesson.show, lens_count=count)
    success = success_notice(lesson.goal.is_clear, lesson.success, WIDEST_SCORE)
    card.hold_room_for([success, _game_over(lesson, board.tiles_left, WIDEST_SCORE)])
    if warns:
        card.hold_room_for([longest_warning(lesson)])
    return card


def lens_button(lesson: Lesson, always: bool = False) -> Content:
    """Nothing, for a board that can be taken in at a glance."""
    is_wanted = always or lesson.lens or lesson.board.tiles_left >= _FEWEST_FOR_A_LENS
    return view.lens_button_html(lesson.lens) if is_wanted else ""


def through_lens(lesson: Lesson) -> tuple[Marks, Content]:
    """The marks and the count of the lesson's own lens."""
    if not lesson.lens:
        return {}, ""
    from lasttile.same.board.view.lenses import LENSES  # late: most boards never need it

    lens = LENSES[lesson.lens]
    return lens.marks(lesson.board), lens.count_html(lens.count(lesson.board))


def _needs_zoom(lesson: Lesson) -> bool:
    return max(lesson.board.width, lesson.board.height) > _MOST_BESIDE_NOTES


def _game_over(lesson: Lesson, tiles_left: int, score: int) -> Notice:
    ending = ngettext(
        "You end on {score}, with {count} tile on the board.",
        "You end on {score}, with {count} tiles on the board.",
        tiles_left,
        score=score,
    )
    if not lesson.board.rules.has_score:
        ending = tiles_left_report(tiles_left)
    reason = reason_text(Reason(NO_MOVES), lesson.goal)
    return Notice("over", _("Game over."), paragraph(reason, ending))
