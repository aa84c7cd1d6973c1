"""The warning on a lesson board: the reason, the cause, the author's words and the ways on."""

from lasttile.core.messages import _, paragraph, with_score
from lasttile.same.board.view.board import NEEDED, reason_marks
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.rules.proofs import Reason
from lasttile.same.words import cause_text, marks_report, reason_text
from lasttile.ui.view.card import Notice
from lasttile.ui.view.lesson import warning_notice


def loss_notice(attempt: SameAttempt) -> Notice:
    """Where no proof points at tiles, it marks those that the known line needed."""
    loss, state, goal = attempt.loss(), attempt.state, attempt.lesson.goal
    reason, marks, marked = reason_text(loss.reason, goal), reason_marks(loss.reason), loss.reason
    cause, needed = cause_text(loss.cause), None if marked.cells else attempt.hints().needed(state)
    if needed:
        cause, marks = needed.text, {NEEDED: needed.cells}
        marked = Reason(marked.code, blamed=needed.cells)
    mistake = with_score(attempt.foreseen_mistake(), state.score)
    notice = warning_notice(goal.is_clear, paragraph(reason, cause, mistake), marks)
    notice.unseen = marks_report(state.board, marked)
    notice.asides.append(("why", _("Why?")) if loss.reason.cells else ("hint", _("Hint")))
    return notice
