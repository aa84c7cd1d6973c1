"""Proves what makes a lesson a puzzle: its par, its question, and that it needs its idea."""

from __future__ import annotations

from lasttile.game.lesson import Lesson
from lasttile.game.puzzle import ASK_CLEARABLE, ASK_MOVE
from lasttile.lesson.claims import play
from lasttile.lesson.draft import Moves, PuzzleDraft
from lasttile.lesson.errors import FalseClaimError
from lasttile.lesson.tablebase import TooLargeError, best_score
from lasttile.same.step import Step
from lasttile.search.puzzles.ideas import IDEAS
from lasttile.search.puzzles.survey import Survey, TooManyPositionsError

_MOST_POSITIONS = 50_000
_GOALS = {"": ("clear", "score"), ASK_MOVE: ("clear",), ASK_CLEARABLE: ("free",)}


def add_puzzle(lesson: Lesson, draft: PuzzleDraft) -> None:
    if lesson.goal.name not in _GOALS[draft.ask]:
        sort = f"asks {draft.ask!r}" if draft.ask else "asks no question"
        goals = " or ".join(map(repr, _GOALS[draft.ask]))
        raise FalseClaimError(draft.line, f"the goal of a puzzle that {sort} must be {goals}")
    try:
        if not (lesson.table and lesson.table.complete):
            raise TooLargeError
        survey = Survey(lesson.board, lesson.goal, _MOST_POSITIONS)
        lesson.solution = lesson.solution or survey.solution()
        cause = _fault_in_par(survey, lesson, draft) or _fault(survey, draft)
    except (TooLargeError, TooManyPositionsError):
        cause = "the board is too large to prove its par; use fewer tiles"
    if cause:
        raise FalseClaimError(draft.line, cause)
    lesson.puzzle = survey.puzzle(draft.ask, draft.hint.words).fields()


def _fault(survey: Survey, draft: PuzzleDraft) -> str:
    if draft.ask == ASK_MOVE and not survey.start.traps:
        return "every first move keeps the clear, so there is nothing to ask"
    if draft.idea and not IDEAS[draft.idea].is_needed(survey):
        return f"this board does not need the idea {draft.idea!r}"
    return ""


def _fault_in_par(survey: Survey, lesson: Lesson, draft: PuzzleDraft) -> str:
    """A question earns its stars by the answer, and has no par."""
    if draft.ask:
        return ""
    start = Step(lesson.board)
    par = best_score(start)
    if survey.start.score + survey.start.most_gain != par:
        return f"par is {par}, but no line scores that with the move that meets the goal"
    scored = play(start, Moves(lesson.solution, draft.line))[-1].score
    return "" if scored == par else f"the solution scores {scored}, but par is {par}"
