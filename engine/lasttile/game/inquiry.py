"""Chooses what to ask the solver next, and labels each move with what is known of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.attempt import LOST, MET, OPEN, standing_of
from lasttile.game.messages import Question
from lasttile.game.verdict import UNKNOWN

if TYPE_CHECKING:
    from lasttile.game.attempt import Attempt
    from lasttile.game.findings import Finding
    from lasttile.same.board import Group
    from lasttile.same.step import Step

SECONDS = 6
# Every group gets a quick look before any gets a long one.
SECONDS_FOR_LABELS = (1, SECONDS)


def next_question(attempt: Attempt, seconds: float, labelled: list[Group]) -> Question | None:
    """The position now comes first, then the `labelled` moves or the move that lost the goal."""
    if not attempt.needs_solver or attempt.standing == MET:
        return None
    goal, step = attempt.lesson.goal, attempt.step
    if attempt.standing == LOST:
        earlier = _turning_point(attempt)
        return Question(goal, earlier, None, SECONDS) if earlier else None
    if attempt.standing == UNKNOWN and worth_asking(attempt.findings.about(step), seconds):
        return Question(goal, step, None, seconds)
    findings = attempt.findings.after_each(step, labelled)
    for allowed in SECONDS_FOR_LABELS:
        for group, finding in zip(labelled, findings):
            if worth_asking(finding, allowed):
                return Question(goal, step, group[0], allowed)
    return None


def outcomes(attempt: Attempt, groups: list[Group]) -> list[str]:
    """OPEN for each move that keeps the goal in reach, LOST, or UNKNOWN."""
    if attempt.standing == LOST:
        return [LOST] * len(groups)
    if attempt.needs_solver:
        return [standing_of(found) for found in attempt.findings.after_each(attempt.step, groups)]
    return [LOST if attempt.after(group).standing == LOST else OPEN for group in groups]


def _turning_point(attempt: Attempt) -> Step | None:
    """A quick player leaves turns unjudged. Bisect them, to find where the goal was lost."""
    last_open = attempt.last_open_index
    since = attempt.history.so_far[0 if last_open is None else last_open + 1 :]
    undecided = [turn.step for turn in since if turn.standing == UNKNOWN]
    if not undecided or any(attempt.findings.about(step) for step in undecided):
        return None
    return undecided[0 if last_open is None else len(undecided) // 2]


def worth_asking(finding: Finding | None, seconds: float) -> bool:
    return not finding or (finding.status == UNKNOWN and finding.seconds < seconds)
