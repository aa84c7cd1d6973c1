"""What Why? puts on a lesson board."""

from lasttile.core.messages import _
from lasttile.same.board.view.board import reason_marks
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.view.warning import loss_notice
from lasttile.same.lesson.why import Frame, challenge, conclusion
from lasttile.ui.view.card import Notice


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
