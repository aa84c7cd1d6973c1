"""The line that says what the solver knows, on a lesson board that asks it."""

from lasttile.core.messages import _, counted, paragraph
from lasttile.core.verdict import LOST, MET, OPEN, UNKNOWN
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.words import reason_text
from lasttile.ui.markup import Content, Markup, tag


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
