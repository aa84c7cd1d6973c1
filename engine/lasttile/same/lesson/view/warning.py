"""The warning that a goal is lost: the reason, the cause, the author's words and the ways on."""

from lasttile.core.messages import _, paragraph, with_score
from lasttile.same.analysis.hints import Needed
from lasttile.same.analysis.loss import Loss
from lasttile.same.board.view.board import NEEDED, reason_marks
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.rules.board import Board
from lasttile.same.rules.goals import Goal
from lasttile.same.rules.proofs import SEARCHED, Reason
from lasttile.same.words import cause_text, marks_report, reason_text
from lasttile.ui.view.card import Notice
from lasttile.ui.view.lesson import warning_notice


def loss_notice(attempt: SameAttempt) -> Notice:
    loss, state = attempt.loss(), attempt.state
    needed = None if loss.reason.cells else attempt.hints().needed(state)
    mistake = with_score(attempt.foreseen_mistake(), state.score)
    notice = reason_notice(loss, attempt.lesson.goal, needed, mistake)
    notice.asides.append(("why", _("Why?")) if loss.reason.cells else ("hint", _("Hint")))
    return notice


def reason_notice(loss: Loss, goal: Goal, needed: Needed | None, mistake: str = "") -> Notice:
    """`needed` is for a loss whose proof points at no tiles. `mistake` is an author's own words."""
    notice = warning_notice(goal.is_clear, reason_text(loss.reason, goal))
    if needed:
        add_needed(notice, loss.state.board, needed)
        notice.text = paragraph(notice.text, mistake)
    else:
        notice.text = paragraph(notice.text, mistake or cause_text(loss.cause))
        notice.marks = reason_marks(loss.reason)
        notice.unseen = marks_report(loss.state.board, loss.reason)
    return notice


def add_needed(notice: Notice, board: Board, needed: Needed) -> None:
    notice.text, notice.marks = paragraph(notice.text, needed.text), {NEEDED: needed.cells}
    notice.unseen = marks_report(board, Reason(SEARCHED, blamed=needed.cells))
