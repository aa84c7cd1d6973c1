"""A SameGame lesson's card, and what it says as the reader plays."""

from collections.abc import Sequence

from lasttile.core.messages import _, counted, ngettext, paragraph
from lasttile.core.verdict import LOST, MET, OPEN, THINKING, UNKNOWN
from lasttile.same.board.view import board as view
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.warning import longest_warning, loss_notice, usual_hint
from lasttile.same.rules.proofs import NO_MOVES, Reason
from lasttile.same.words import goal_title, reason_text, tiles_left_report
from lasttile.ui.markup import Content, Markup, tag
from lasttile.ui.view.card import Card, Marks, Notice, Scene
from lasttile.ui.view.lesson import (
    WIDEST_SCORE,
    add_buttons,
    attempt_scene,
    over_notice,
    success_notice,
)

_MOST_BESIDE_NOTES = 10  # columns
_MOST_IN_THE_ROW = 3  # besides More
_FEWEST_FOR_A_LENS = 25  # tiles


def lesson_scene(attempt: SameAttempt, warnings: bool = True, thinking: bool = False) -> Scene:
    verdict = THINKING if thinking and attempt.verdict == UNKNOWN else attempt.verdict
    lesson, notice = attempt.lesson, lesson_notice(attempt, warnings)
    has_hint = bool(lesson.solution or lesson.table)
    scene = attempt_scene(attempt, notice, verdict, lesson.goal.name != "free", has_hint)
    if lesson.deal_kinds:
        scene.controls, scene.main, scene.labels["deal"] = ["undo", "deal"], "deal", _("New board")
    return scene


def lesson_notice(attempt: SameAttempt, warnings: bool) -> Notice | None:
    lesson, state = attempt.lesson, attempt.state
    if attempt.status == MET:
        return success_notice(lesson.goal.is_clear, lesson.success, attempt.score_when_met())
    if warnings and attempt.was_lost:
        return loss_notice(attempt)
    if not state.over:
        return None
    could_have_won = lesson.goal.name != "free" and attempt.last_safe_index is not None
    return over_notice(_ending(lesson, state.board.tiles_left, state.score), could_have_won)


def card_html(name: str, lesson: Lesson, can_solve: bool = False) -> Markup:
    attempt = SameAttempt(lesson)
    return board_card("board", name, attempt, lesson_scene(attempt), can_solve).html()


def board_card(
    widget: str, name: str, attempt: SameAttempt, scene: Scene, can_solve: bool = False
) -> Card:
    """A lesson's card with the usual buttons."""
    lesson = attempt.lesson
    card = lesson_card(widget, name, attempt, scene)
    scene.pressed["label"] = False
    own = [("label", card.button("label", _("Label moves")))] if lesson.can_be_lost else []
    if lesson.deal_kinds:
        own.append(("deal", card.button("deal")))
    add_lesson_buttons(card, lesson, own, has_lens=can_solve)
    if attempt.needs_solver or can_solve:
        add_status(card, status_html(attempt))
    # A page may have dozens, so each is made at its first event and the first tap comes sooner.
    card.attributes.append(("data-lazy", None if _needs_zoom(lesson) else ""))
    return card


def lesson_card(
    widget: str,
    name: str,
    attempt: SameAttempt,
    scene: Scene,
    title: str = "",
    in_grid: Content = "",
) -> Card:
    """The card of any `widget` that is built on a lesson board. It has no More yet."""
    lesson, state = attempt.lesson, attempt.state
    board, title = lesson.board, title or goal_title(lesson.goal)
    card = Card(widget, "same", name, title, (board.span, board.height), scene)
    if board.span > _MOST_BESIDE_NOTES:
        card.classes.append("lt-wide")
    card.attributes += view.position_attributes(board, board, state.score)
    card.attributes += [("data-lesson", lesson.to_json()), ("data-lens", lesson.lens or None)]
    card.caption = lesson.caption
    marks, count = through_lens(lesson)
    card.grid = view.grid_html(board, marks, in_grid)
    card.plank = view.plank_html(state, lesson.show, lens_count=count)
    card.hold_room_for([success_notice(lesson.goal.is_clear, lesson.success, WIDEST_SCORE)])
    card.hold_room_for([over_notice(_ending(lesson, board.tiles_left, WIDEST_SCORE), False)])
    if lesson.can_be_lost:
        card.hold_room_for([longest_warning(lesson)])
    if lesson.goal.is_clear and lesson.table:
        card.hold_room_for([usual_hint(board)])
    return card


def add_lesson_buttons(
    card: Card,
    lesson: Lesson,
    own: Sequence[tuple[str, Content]] = (),
    has_lens: bool = False,
    warns: bool = True,
) -> None:
    """A board that can be taken in at a glance has no lens, unless `has_lens`."""
    buttons = list(own)
    if has_lens or lesson.lens or lesson.board.tiles_left >= _FEWEST_FOR_A_LENS:
        buttons.append(("lens", view.lens_button_html(lesson.lens)))
        card.notes = card.notes, view.lens_note_html()
    if _needs_zoom(lesson):
        buttons.append(("zoom", view.zoom_html()))
    taught = lesson.show + (["lens"] if lesson.lens else [])
    has_room = len(card.scene.controls) < _MOST_IN_THE_ROW
    add_buttons(card, warns and lesson.can_be_lost, buttons, taught if has_room else [])


def add_status(card: Card, words: Content = "") -> None:
    """The line under the caption that says what the solver knows."""
    card.notes = card.slot("div", "status", words), card.notes


def through_lens(lesson: Lesson) -> tuple[Marks, Content]:
    """The marks and the count of the lesson's own lens."""
    if not lesson.lens:
        return {}, ""
    from lasttile.same.board.view.lenses import LENSES  # late: most boards never need it

    lens = LENSES[lesson.lens]
    return lens.marks(lesson.board), lens.count_html(lens.count(lesson.board))


def _needs_zoom(lesson: Lesson) -> bool:
    return max(lesson.board.span, lesson.board.height) > _MOST_BESIDE_NOTES


def _ending(lesson: Lesson, tiles_left: int, score: int) -> str:
    ending = ngettext(
        "You end on {score}, with {count} tile on the board.",
        "You end on {score}, with {count} tiles on the board.",
        tiles_left,
        score=score,
    )
    if not lesson.board.rules.has_score:
        ending = tiles_left_report(tiles_left)
    reason = reason_text(Reason(NO_MOVES), lesson.goal)
    return paragraph(reason, ending)


def status_html(attempt: SameAttempt, thinking: bool = False) -> Content:
    if attempt.status == MET or attempt.was_lost:
        return ""  # the notice says it
    return tag("span", _status(attempt, thinking))


def labels_html(statuses: list[str], thinking: bool) -> Markup:
    """`statuses` has one for each move."""
    parts = [
        counted("✓ {count} safe", statuses.count(OPEN)),
        counted("✕ {count} losing", statuses.count(LOST)),
    ]
    if UNKNOWN in statuses and thinking:
        parts.append(counted("? {count} still to judge", statuses.count(UNKNOWN)))
    elif UNKNOWN in statuses:
        parts.append(counted("? {count} too hard to judge", statuses.count(UNKNOWN)))
    return tag("span", " · ".join(parts))


def _status(attempt: SameAttempt, thinking: bool) -> str:
    goal = attempt.lesson.goal
    if attempt.status == LOST:
        return paragraph(_("Impossible."), reason_text(attempt.loss().reason, goal))
    if attempt.status == UNKNOWN:
        return (
            _("Thinking…") if thinking else _("Too hard to judge: it may or may not be possible.")
        )
    return _("The board can be cleared.") if goal.is_clear else _("The goal is in reach.")
