"""A puzzle's card: a lesson board with stars, a hint in steps, and perhaps a question."""

from lasttile.core.messages import N_, _, paragraph
from lasttile.core.verdict import MET
from lasttile.same.board.view.board import HINT
from lasttile.same.course.session import RIGHT, WRONG, PuzzleSession
from lasttile.same.course.stars import GROUP, IDEA, LINE, MOST_STARS
from lasttile.same.course.view.idea import idea_html
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import lens_button, lesson_card, lesson_notice, lesson_scene
from lasttile.same.puzzles.puzzle import ASK_CLEARABLE, ASK_MOVE
from lasttile.same.words import starred_move
from lasttile.ui.markup import Markup, button_html, tag
from lasttile.ui.view.card import Notice, Scene
from lasttile.ui.view.lesson import WIDEST_SCORE, success_notice

_HINT_LABELS = {IDEA: N_("Hint"), GROUP: N_("Which group?"), LINE: N_("Show me")}
_TITLES = {ASK_MOVE: N_("Which move is safe?"), ASK_CLEARABLE: N_("Can this be cleared?")}
_AT_PAR = N_("You scored {score}, which is par.")
_UNDER_PAR = N_("You scored {score}. Par is {par}, so there is a richer line.")
_SHOWN = N_("You scored {score}, with help. Restart and do it alone for more stars.")
_SHOWN_WITHOUT_SCORE = N_("You had help. Restart and do it alone for more stars.")
_NOT_FIRST_TIME = N_("Three stars need the right answer first time, with no move shown.")
_SAFE_MOVE = N_("That move keeps the clear. You can play on and finish the board.")
# By whether the board can be cleared.
_ANSWERS = {
    True: N_("It can be cleared."),
    False: N_("Every line gets stuck, so it cannot be cleared."),
}
_SECOND_LOOKS = {
    True: N_("There is a way. Look again, or take a hint."),
    False: N_("Try each first move, and see where it ends."),
}


def add_puzzle(scene: Scene, session: PuzzleSession, warnings: bool = True) -> None:
    scene.notice = _notice(session, warnings)
    scene.enabled["restart"] |= session.restart_lifts_limit
    scene.labels["show"] = _(_HINT_LABELS[session.next_hint])
    scene.slots["stars"] = stars_html(session.best)
    key_move = session.key_move() if session.attempt.status == MET else None
    scene.slots["idea"] = ""
    if key_move and scene.notice and (before := key_move[0].before):
        state, kind = key_move
        scene.slots["idea"] = idea_html(before.board, state.group, kind)
        scene.notice.text = paragraph(scene.notice.text, session.puzzle.closings[str(kind)])
    if session.showing in (GROUP, LINE):
        scene.marks[HINT] = session.attempt.group_to_show()
    if session.showing == RIGHT or session.attempt.status == MET:
        scene.unseen = _("{count} of {most} stars.", count=session.stars, most=MOST_STARS)


def puzzle_html(name: str, lesson: Lesson) -> Markup:
    session = PuzzleSession(SameAttempt(lesson))
    scene, ask = lesson_scene(session.attempt), session.puzzle.ask
    add_puzzle(scene, session)
    title = _(_TITLES.get(ask, ""))
    idea = tag("div.lt-idea", data_slot="idea", aria_hidden="true")
    card = lesson_card("puzzle", name, session.attempt, scene, title, ask != ASK_CLEARABLE, idea)
    card.strip = tag(
        "div.lt-strip",
        tag("span", stars_html(0), data_slot="stars"),
        _target_html(session),
        card.slot("p", "unsaved"),
        card.slot("div", "status") if session.attempt.needs_solver else "",
    )
    card.controls = [card.button(action) for action in ("undo", "restart", "show")]
    card.controls.append(lens_button(lesson))
    card.hold_room_for([_hint(session.puzzle.hint)] + _longest_endings(session))
    return card.html()


def stars_html(stars: int) -> Markup:
    label = _("{count} of {most} stars", count=stars, most=MOST_STARS)
    return tag("i.lt-stars", data_stars=stars, role="img", aria_label=label)


def _notice(session: PuzzleSession, warnings: bool) -> Notice | None:
    attempt, showing, puzzle = session.attempt, session.showing, session.puzzle
    if showing in (IDEA, GROUP, LINE):
        return _hint(puzzle.hint if showing == IDEA else _group_to_take(attempt))
    if showing == RIGHT:
        words = _SAFE_MOVE if puzzle.ask == ASK_MOVE else _ANSWERS[session.is_clearable]
        return _solved(_("Right!"), paragraph(_(words), _star_lost(session)))
    if showing == WRONG and puzzle.ask == ASK_CLEARABLE:
        return Notice("warning", _("Not so."), _(_SECOND_LOOKS[session.is_clearable]))
    if attempt.status != MET:
        warns = puzzle.ask != ASK_CLEARABLE and (warnings or showing == WRONG)
        return lesson_notice(attempt, warns)
    score, has_score = attempt.score_when_met(), attempt.start.rules.has_score
    if session.restart_lifts_limit:
        return _finished(session, score, _SHOWN if has_score else _SHOWN_WITHOUT_SCORE, "")
    result = "" if not _has_par(session) else _UNDER_PAR if score < puzzle.par else _AT_PAR
    return _finished(session, score, result, _star_lost(session))


def _has_par(session: PuzzleSession) -> bool:
    return session.attempt.start.rules.has_score and not session.puzzle.ask


def _star_lost(session: PuzzleSession) -> str:
    """Why the third star was out of reach, if it was."""
    if session.puzzle.ask:
        return _(_NOT_FIRST_TIME) if 0 < session.stars < MOST_STARS else ""
    if session.stars_allowed < MOST_STARS:
        return _("Being shown a move cost the third star.")
    if not session.has_slipped or session.best == MOST_STARS:
        return ""
    if session.can_be_tried_tomorrow:
        return _("A slip cost the third star, until tomorrow.")
    return _("A slip cost the third star.")


def _longest_endings(session: PuzzleSession) -> list[Notice]:
    puzzle = session.puzzle
    closing = max(sorted(puzzle.closings.values()) + [""], key=len)
    if not puzzle.ask:
        more = paragraph(_("A slip cost the third star, until tomorrow."), closing)
        return [_finished(session, WIDEST_SCORE, _UNDER_PAR, more)]
    lost = _(_NOT_FIRST_TIME)
    reply = paragraph(_(_SAFE_MOVE), lost, closing if puzzle.ask == ASK_CLEARABLE else "")
    return [
        _solved(_("Right!"), reply),
        _finished(session, WIDEST_SCORE, "", paragraph(lost, closing)),
    ]


def _target_html(session: PuzzleSession) -> Markup:
    if session.puzzle.ask == ASK_CLEARABLE:
        answers = button_html("yes", _("Yes")), button_html("no", _("No"))
        return tag("div.lt-buttons", answers, role="group", aria_label=_("Your answer"))
    par = _("Par {par}", par=session.puzzle.par)
    return tag("b", par if _has_par(session) else _("Get it right first time"))


def _hint(words: str) -> Notice:
    return Notice("hint", _("Hint."), words)


def _solved(title: str, words: str) -> Notice:
    return Notice("success", title, words, _("Next puzzle"), action="next")


def _finished(session: PuzzleSession, score: int, message: str, more: str) -> Notice:
    lesson = session.attempt.lesson
    plain = success_notice(lesson.goal.is_clear, lesson.success, score)
    result = _(message, score=score, par=session.puzzle.par)
    return _solved(plain.title, paragraph(plain.text, result, more))


def _group_to_take(attempt: SameAttempt) -> str:
    move = attempt.move_to_show()
    if not move:
        return _("No group is safe: this board cannot be cleared.")
    return starred_move(attempt.state.board, move)
