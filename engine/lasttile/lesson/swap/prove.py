"""Turns a swap draft into a lesson, or says what in it is false."""

from __future__ import annotations

from lasttile.game.attempt import LOST, MET
from lasttile.game.swap.attempt import SwapAttempt
from lasttile.game.swap.lesson import SwapLesson
from lasttile.game.swap.table import key_of
from lasttile.lesson.errors import FalseClaimError
from lasttile.lesson.swap.draft import Actions, SwapDraft
from lasttile.lesson.swap.tablebase import build_table
from lasttile.lesson.tablebase import TooLargeError
from lasttile.swap.actions import MAKE_BOMB
from lasttile.swap.goals import FREE


def prove_swap(draft: SwapDraft) -> SwapLesson:
    lesson = draft.lesson
    if lesson.goal.is_met_by(lesson.start()):
        raise FalseClaimError(draft.goal_line, "the goal is met before the first step")
    if _can_be_searched(lesson):
        _solve(lesson, draft.goal_line)
    elif lesson.goal.name != FREE and not draft.solution:
        cause = "this game has no end to search to, so give a 'solution' that meets the goal"
        raise FalseClaimError(draft.goal_line, cause)
    if draft.solution:
        if _play(lesson, draft.solution).standing != MET and lesson.goal.name != FREE:
            raise FalseClaimError(draft.solution.line, "the solution does not meet the goal")
        lesson.solution = draft.solution.letters
    for actions, message in draft.mistakes:
        _add_mistake(lesson, actions, message)
    return lesson


def _can_be_searched(lesson: SwapLesson) -> bool:
    has_an_end = lesson.steps or not (lesson.budget or "gravity" in lesson.switches)
    return bool(has_an_end) and lesson.goal.name != FREE and not lesson.real_time


def _solve(lesson: SwapLesson, line: int) -> None:
    try:
        lesson.table = build_table(lesson.start(), lesson.goal)
    except TooLargeError:
        cause = "there are too many positions to search; allow fewer 'steps', or use fewer cells"
        raise FalseClaimError(line, cause) from None
    if not lesson.table:
        limit = f" within the limit of {lesson.steps}" if lesson.steps else ""
        raise FalseClaimError(line, f"no line of steps reaches the goal{limit}")
    attempt = SwapAttempt(lesson)
    while action := attempt.action_to_show():
        attempt.play([(0, action)])
    lesson.solution, lesson.par = attempt.turn.line, len(attempt.turn.line)


def _play(lesson: SwapLesson, actions: Actions) -> SwapAttempt:
    """As a patient reader would, who lets the board settle and the guide finish each time."""
    attempt = SwapAttempt(lesson)
    attempt.wait()
    for number, action in enumerate(actions.letters, 1):
        if action == MAKE_BOMB and attempt.help_for(0) != MAKE_BOMB:
            raise FalseClaimError(actions.line, f"at move {number}, the help is not a bomb")
        if not attempt.play([(0, action)])[0]:
            cause = "the game is over" if attempt.world.over else "a wall is in the way"
            raise FalseClaimError(actions.line, f"move {number} ({action}) cannot be made: {cause}")
        attempt.wait()
    return attempt


def _add_mistake(lesson: SwapLesson, actions: Actions, message: str) -> None:
    """The last step, and no earlier one, must be what loses the goal."""
    attempt = _play(lesson, actions)
    key = key_of(attempt.turn.world, lesson.goal)
    losing_move = attempt.last_hopeful_index + 1
    if attempt.standing != LOST:
        cause = "this is not a mistake: the goal is not proved lost after it"
    elif losing_move < len(actions.letters):
        cause = f"the goal is already lost at move {losing_move}; end the mistake there"
    elif key in lesson.mistakes:
        cause = "an earlier mistake reaches the same position"
    else:
        lesson.mistakes[key] = message
        return
    raise FalseClaimError(actions.line, cause)
