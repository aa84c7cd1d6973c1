"""Help in a SameGame, as a notice: a plan's step, a partner, a bare move, or the answer to Why?"""

from __future__ import annotations

from lasttile.core.messages import _, paragraph
from lasttile.core.verdict import LOST
from lasttile.same.analysis.hints import MOVE, Hint, Hints, partner_text
from lasttile.same.board.view.board import HINT, PARTNER, RESCUE, reason_marks
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.view.warning import loss_notice
from lasttile.same.lesson.why import Frame, challenge, conclusion
from lasttile.same.rules.board import Board, Cell
from lasttile.same.words import MANY, kind_name, starred_move, tile_label
from lasttile.ui.view.card import Notice
from lasttile.ui.view.lesson import hint_notice


class PlanHinter:
    """It stays with a plan until that is done or spoilt."""

    def __init__(self, attempt: SameAttempt, hints: Hints) -> None:
        self._attempt = attempt
        self._hints = hints

    def more(self) -> bool:
        before = self._hints.shown(self._attempt.state)
        return bool(not (before and before.step == MOVE) and self._hints.more(self._attempt.state))

    def notice(self) -> Notice | None:
        hint = self._hints.shown(self._attempt.state)
        return plan_notice(hint) if hint else None


def plan_notice(hint: Hint) -> Notice:
    board = hint.plan.board
    notice = _pair_notice(hint.text, board, hint.tile, hint.partner)
    if hint.move:
        notice.marks[HINT] = board.group_at(*hint.move)
        notice.unseen = paragraph(notice.unseen, starred_move(board, hint.move))
    return notice


def partner_notice(board: Board, tile: Cell, partner: Cell) -> Notice:
    return _pair_notice(partner_text(board, tile), board, tile, partner)


def move_notices(attempt: SameAttempt) -> list[Notice]:
    """For a goal that has no plans, and for a guided step, whose prompt stays as the reason."""
    board, group, step = attempt.state.board, attempt.group_to_show(), attempt.prompter.step
    if group:
        take = _("Take the starred {tiles}.", tiles=kind_name(board.kind_at(*group[0]), MANY))
        notice = hint_notice(step.say if step else take, {HINT: group})
        notice.unseen = starred_move(board, group[0])
        return [notice]
    if attempt.status == LOST:
        return [hint_notice(_("There is no way to do it on this board."))]
    return []


def _pair_notice(text: str, board: Board, tile: Cell | None, partner: Cell | None) -> Notice:
    notice = hint_notice(text)
    if tile:
        notice.marks[RESCUE] = [tile]
        notice.unseen = _("To rescue: {tile}.", tile=tile_label(board.kind_at(*tile), tile))
    if partner:
        notice.marks[PARTNER] = [partner]
        place = _("Its partner: {tile}.", tile=tile_label(board.kind_at(*partner), partner))
        notice.unseen = paragraph(notice.unseen, place)
    return notice


def frame_notice(frame: Frame) -> Notice:
    marks = reason_marks(frame.marked)
    return Notice("warning", frame.title, frame.text, _("Stop"), marks, action="stop")


def shown_notice(attempt: SameAttempt) -> Notice:
    """The warning again, once its lines have been played."""
    notice, goal = loss_notice(attempt), attempt.lesson.goal
    if not goal.cheap_proof(attempt.state.board):
        notice.title = conclusion(goal)
    return notice


def rescue_notice(attempt: SameAttempt) -> Notice:
    """The warning as a challenge, where there are too many lines to watch."""
    notice, loss = loss_notice(attempt), attempt.loss()
    notice.title = _("No rescue that way.") if attempt.state.over else challenge(loss.reason)
    notice.asides = [("hint", _("Hint"))]
    if attempt.history.index == loss.marked_index:
        notice.text = _("Play any moves you like. A mark stays with its tile.")
    else:
        notice.asides = [("why", _("Try another way"))]
    return notice
