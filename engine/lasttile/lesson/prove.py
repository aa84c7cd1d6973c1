"""Turns a draft into a lesson, or says which of its claims is false."""

from __future__ import annotations

from contextlib import suppress

from lasttile.game.attempt import LOST, MET, OPEN, Attempt
from lasttile.game.findings import Finding
from lasttile.game.lesson import Lesson
from lasttile.game.table import Table
from lasttile.game.verdict import IMPOSSIBLE, UNKNOWN
from lasttile.lesson.claims import play, prove_claim, prove_quoted_scores, solve_within_budget
from lasttile.lesson.draft import Draft, Mistake, Moves
from lasttile.lesson.errors import FalseClaimError
from lasttile.lesson.puzzles import add_puzzle
from lasttile.lesson.tablebase import (
    Tablebase,
    TooLargeError,
    best_score,
    build_tablebase,
    table_of_line,
)
from lasttile.same.board import key_of
from lasttile.same.moves import format_moves
from lasttile.same.step import Step


def prove(draft: Draft) -> Lesson:
    start = Step(draft.board)
    if draft.goal.is_met_by(start):
        cause = f"the goal ({draft.goal.title().lower()}) is met before the first move"
        raise FalseClaimError(draft.goal_line, cause)
    authors_line = _authors_line(draft, start)
    tablebase = None if draft.deal_kinds else _tablebase(draft, start, authors_line)
    lesson = Lesson(
        board=draft.board,
        goal=draft.goal,
        caption=draft.caption.words,
        show=draft.show,
        success=draft.success.words,
        solution=[step.group[0] for step in authors_line[1:]],
        mistakes={},
        table=tablebase.table if tablebase else None,
        can_be_lost=tablebase.can_be_lost if tablebase else False,
        deal_kinds=draft.deal_kinds,
    )
    _prove_goal_in_reach(draft, Attempt(lesson))
    if draft.puzzle:
        add_puzzle(lesson, draft.puzzle)
    lesson.solution = lesson.solution or _line_to_goal(Attempt(lesson))
    lesson.notes = _notes(draft)
    for mistake in draft.mistakes:
        _add_mistake(lesson, mistake)
    for claim in draft.claims:
        prove_claim(start, claim)
    prove_quoted_scores(draft, Moves(lesson.solution, draft.goal_line))
    return lesson


def _authors_line(draft: Draft, start: Step) -> list[Step]:
    if draft.solution is None:
        return []
    steps = play(start, draft.solution)
    if draft.goal.name != "free" and not any(map(draft.goal.is_met_by, steps)):
        cause = f"the solution does not meet the goal ({draft.goal.title().lower()})"
        raise FalseClaimError(draft.solution.line, cause)
    return steps


def _notes(draft: Draft) -> list[tuple[int, str]]:
    earliest = 0
    for note in draft.notes:
        if draft.solution is None:
            raise FalseClaimError(
                note.text.line, "notes follow the moves of a 'solution'; give one"
            )
        if note.after > (moves := len(draft.solution.cells)):
            cause = f"this note comes after move {note.after}, but the solution has {moves}"
            raise FalseClaimError(note.text.line, cause)
        if note.after < earliest:
            raise FalseClaimError(note.text.line, "put the notes in order, with one to a move")
        earliest = note.after + 1
    return [(note.after, note.text.words) for note in draft.notes]


def _tablebase(draft: Draft, start: Step, authors_line: list[Step]) -> Tablebase:
    try:
        return build_tablebase(start, draft.goal)
    except TooLargeError:
        pass
    line = authors_line if any(map(draft.goal.is_met_by, authors_line)) else []
    if not line:
        verdict = solve_within_budget(start, draft.goal)
        if verdict.status == IMPOSSIBLE:
            return Tablebase(Table("", complete=True), can_be_lost=False)
        line = play(start, Moves(verdict.moves, draft.goal_line))
    return Tablebase(table_of_line(line, draft.goal), can_be_lost=True)


def _prove_goal_in_reach(draft: Draft, attempt: Attempt) -> None:
    if attempt.standing == LOST and draft.goal.name == "free" and draft.success.words:
        raise FalseClaimError(draft.success.line, "the board cannot be cleared, so nobody succeeds")
    if draft.goal.name == "free" or attempt.standing == OPEN:
        return
    if attempt.standing == LOST:
        cause = f"the goal cannot be reached: {attempt.why_lost().reason}"
        if draft.goal.name == "score":
            with suppress(TooLargeError):
                cause += f"; the best possible score is {best_score(attempt.step)}"
    else:
        cause = "the board is too large to solve here; give a 'solution', or use fewer tiles"
    raise FalseClaimError(draft.goal_line, cause)


def _line_to_goal(attempt: Attempt) -> list[tuple[int, int]]:
    line = []
    while move := attempt.move_to_show():
        line.append(move)
        attempt.take(attempt.step.board.group_at(*move))
    return line


def _add_mistake(lesson: Lesson, mistake: Mistake) -> None:
    """The last move, and no earlier one, must be what loses the goal."""
    attempt = Attempt(lesson)
    for step in play(attempt.step, mistake.moves)[1:]:
        attempt.take(step.group)
    for turn in attempt.history.so_far[-2:]:
        if turn.standing == UNKNOWN:
            verdict = solve_within_budget(turn.step, lesson.goal)
            attempt.learn(turn.step, None, Finding(verdict.status, verdict.moves))
    if cause := _why_no_mistake(attempt):
        raise FalseClaimError(mistake.moves.line, cause)
    key = key_of(attempt.step.board)
    if key in lesson.mistakes:
        raise FalseClaimError(mistake.moves.line, "an earlier mistake reaches the same position")
    lesson.mistakes[key] = mistake.message.words


def _why_no_mistake(attempt: Attempt) -> str:
    standings = [turn.standing for turn in attempt.history.so_far]
    if standings[-1] == MET:
        return "this is not a mistake: it meets the goal"
    if standings[-1] == OPEN:
        rest = format_moves(_line_to_goal(attempt))
        return f"this is not a mistake: the goal can still be reached, by {rest}"
    if standings[0] == LOST:
        return "this is not a mistake: the board cannot be cleared from the start"
    if standings[-2] == LOST:
        return f"the goal is already lost at move {standings.index(LOST)}; end the mistake there"
    if UNKNOWN in standings[-2:]:
        return "the board is too large to prove this mistake; use fewer tiles"
    return ""
