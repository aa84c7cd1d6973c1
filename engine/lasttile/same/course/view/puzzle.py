"""A puzzle's card: a lesson board with stars, a hint in steps, and perhaps a question."""

from lasttile.core.messages import N_, _, ngettext, paragraph
from lasttile.core.progress import IDEA, MOST_STARS
from lasttile.core.verdict import LOST, MET
from lasttile.same.board.view.board import RESCUE, grid_html
from lasttile.same.course.session import RIGHT, WRONG, PuzzleSession
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import (
    add_lesson_buttons,
    add_status,
    lesson_card,
    lesson_notice,
    lesson_scene,
)
from lasttile.same.puzzles.puzzle import ASK_CLEARABLE, ASK_MOVE
from lasttile.same.rules.board import Board, Cell, Group, cells_of
from lasttile.same.words import kind_name, tile_label
from lasttile.ui.markup import Markup, join, placement, tag
from lasttile.ui.view.card import Notice, Scene
from lasttile.ui.view.lesson import WIDEST_SCORE, hint_notice, success_notice

_TITLES = {ASK_MOVE: N_("Which move is safe?"), ASK_CLEARABLE: N_("Can this be cleared?")}
_AT_PAR = N_("You scored {score}, the top score.")
_UNDER_PAR = N_("You scored {score}. The top score is {par}.")
_SHOWN = N_("You scored {score}, with help. Restart and do it alone for more stars.")
_SHOWN_WITHOUT_SCORE = N_("You had help. Restart and do it alone for more stars.")
_NOT_FIRST_TIME = N_("Three stars need the right answer first time, with one hint at most.")
_SAFE_MOVE = N_("The board can still be cleared. You can play on and finish it.")
# By whether the board can be cleared.
_ANSWERS = {
    True: N_("It can be cleared."),
    False: N_("Whatever you take, you get stuck."),
}
_SECOND_LOOKS = {
    True: N_("There is a way. Look again, or take a hint."),
    False: N_("Try each first move, and see where it ends."),
}


def add_puzzle(scene: Scene, session: PuzzleSession, warnings: bool = True) -> None:
    scene.notice = _notice(session, warnings)
    scene.enabled["restart"] |= session.restart_lifts_limit
    if session.puzzle.ask == ASK_CLEARABLE and not session.stars:
        # The answers take the row, beside Hint at first and Undo once a line is being tried.
        scene.controls = ["yes", "no", "undo" if session.attempt.history.index else "hint"]
        scene.main = ""
        scene.labels.update(yes=_("Yes"), no=_("No"))
        if scene.notice:
            scene.notice.offer = ""
    tile = session.attempt.tile_to_rescue(session.attempt.state)
    if tile and not (warnings and session.attempt.status == LOST):  # a warning has its own marks
        scene.marks[RESCUE] = [tile]
        scene.unseen = "" if scene.notice else _place_text(session.attempt.state.board, tile)
    scene.slots["stars"] = stars_html(session.best)
    key_move = session.key_move() if session.attempt.status == MET else None
    scene.slots["idea"] = ""
    if key_move and scene.notice and (before := key_move[0].before):
        state, kind = key_move
        scene.slots["idea"] = idea_html(before.board, state.group, kind)
        scene.notice.text = paragraph(scene.notice.text, session.puzzle.closings[str(kind)])
    if session.showing == RIGHT or session.attempt.status == MET:
        scene.unseen = _stars_text(session.stars)


def puzzle_html(name: str, lesson: Lesson) -> Markup:
    session = PuzzleSession(SameAttempt(lesson))
    scene, ask = lesson_scene(session.attempt), session.puzzle.ask
    add_puzzle(scene, session)
    title, tile = _(_TITLES.get(ask, "")), session.attempt.tile_to_rescue(session.attempt.state)
    if tile:
        title = _("Rescue this {tile}", tile=kind_name(lesson.board.kind_at(*tile)))
    idea = tag("div.lt-idea", data_slot="idea", aria_hidden="true")
    card = lesson_card("puzzle", name, session.attempt, scene, title, idea)
    if tile:
        card.grid = grid_html(lesson.board, scene.marks, idea)
        card.caption = card.caption, " ", tag("span.lt-unseen", scene.unseen)
    par = tag("span", _("Top {par}", par=session.puzzle.par)) if _has_par(session) else ""
    card.head = tag("span.lt-prize", par, tag("span", stars_html(0), data_slot="stars"))
    card.after = card.slot("p", "unsaved")
    if session.attempt.needs_solver:
        add_status(card)
    add_lesson_buttons(card, lesson, warns=ask != ASK_CLEARABLE)
    card.hold_room_for([hint_notice(session.puzzle.hint)] + _longest_endings(session))
    return card.html()


def stars_html(stars: int) -> Markup:
    return tag("i.lt-stars", data_stars=stars, role="img", aria_label=_stars_text(stars))


def _place_text(board: Board, tile: Cell) -> str:
    return _("To rescue: {tile}.", tile=tile_label(board.kind_at(*tile), tile))


def _stars_text(stars: int) -> str:
    return ngettext("{done} of {count} star", "{done} of {count} stars", MOST_STARS, done=stars)


def _notice(session: PuzzleSession, warnings: bool) -> Notice | None:
    attempt, showing, puzzle = session.attempt, session.showing, session.puzzle
    if showing == IDEA:
        return hint_notice(puzzle.hint)
    if showing == RIGHT:
        words = _SAFE_MOVE if puzzle.ask == ASK_MOVE else _ANSWERS[session.is_clearable]
        return _solved(_("Right!"), paragraph(_(words), _star_lost(session)))
    if showing == WRONG and puzzle.ask == ASK_CLEARABLE:
        return Notice("retry", _("Not so."), _(_SECOND_LOOKS[session.is_clearable]))
    if attempt.status != MET:
        warns = puzzle.ask != ASK_CLEARABLE and (warnings or showing == WRONG)
        return lesson_notice(attempt, warns)
    score = attempt.score_when_met()
    if session.restart_lifts_limit:
        return _finished(session, score, _SHOWN if _has_par(session) else _SHOWN_WITHOUT_SCORE, "")
    result = "" if not _has_par(session) else _UNDER_PAR if score < puzzle.par else _AT_PAR
    return _finished(session, score, result, _star_lost(session))


def _has_par(session: PuzzleSession) -> bool:
    return session.attempt.start.rules.has_score and not (
        session.puzzle.ask or session.puzzle.rescue
    )


def _star_lost(session: PuzzleSession) -> str:
    """Why the third star was out of reach, if it was."""
    if session.puzzle.ask:
        return _(_NOT_FIRST_TIME) if 0 < session.stars < MOST_STARS else ""
    if session.stars_allowed < MOST_STARS:
        return _("A hint cost the third star.")
    if not session.has_slipped or session.best == MOST_STARS:
        return ""
    if session.can_be_tried_tomorrow:
        return _("A wrong move cost the third star, until tomorrow.")
    return _("A wrong move cost the third star.")


def _longest_endings(session: PuzzleSession) -> list[Notice]:
    puzzle = session.puzzle
    closing = max(sorted(puzzle.closings.values()) + [""], key=len)
    if not puzzle.ask:
        more = paragraph(_("A wrong move cost the third star, until tomorrow."), closing)
        return [_finished(session, WIDEST_SCORE, "" if puzzle.rescue else _UNDER_PAR, more)]
    lost = _(_NOT_FIRST_TIME)
    reply = paragraph(_(_SAFE_MOVE), lost, closing if puzzle.ask == ASK_CLEARABLE else "")
    return [
        _solved(_("Right!"), reply),
        _finished(session, WIDEST_SCORE, "", paragraph(lost, closing)),
    ]


def _solved(title: str, words: str) -> Notice:
    return Notice("success", title, words, _("Continue"), action="continue")


def _finished(session: PuzzleSession, score: int, message: str, more: str) -> Notice:
    lesson = session.attempt.lesson
    plain = success_notice(
        lesson.goal.is_clear and not session.puzzle.rescue, lesson.success, score
    )
    result = _(message, score=score, par=session.puzzle.par)
    return _solved(plain.title, paragraph(plain.text, result, more))


def idea_html(board: Board, group: Group, kind: int) -> Markup:
    """`group` is starred, and only it and the tiles of `kind` are drawn in full colour."""
    tiles = []
    for cell in cells_of(board):
        own_kind = board.kind_at(*cell)
        role = "taken" if cell in group else "subject" if own_kind == kind else "other"
        tiles.append(tag(f"i.lt-icon.lt-k{own_kind}", data_role=role, style=placement(cell)))
    return join(tiles)
