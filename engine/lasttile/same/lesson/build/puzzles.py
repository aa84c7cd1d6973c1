"""Proves what makes a lesson a puzzle: its par, question or rescue, and its need of an idea."""

from functools import partial

from lasttile.authoring.errors import FalseClaimError, TooLargeError
from lasttile.authoring.languages import Translatable
from lasttile.same.analysis.exhaustive import best_score, table_of_line
from lasttile.same.analysis.graph import GameGraph
from lasttile.same.lesson.build.draft import PuzzleDraft
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.puzzles import wording
from lasttile.same.puzzles.ideas import IDEAS
from lasttile.same.puzzles.puzzle import ASK_CLEARABLE, ASK_MOVE, Puzzle
from lasttile.same.puzzles.wording import puzzle_of
from lasttile.same.rules.board import Cell
from lasttile.same.rules.moves import format_moves
from lasttile.same.rules.state import GameState

_MOST_POSITIONS = 50_000
_GOALS = {"": ("clear", "score"), ASK_MOVE: ("clear",), ASK_CLEARABLE: ("free",)}


def add_puzzle(lesson: Lesson, draft: PuzzleDraft) -> None:
    if draft.rescue:
        _add_rescue(lesson, draft, draft.rescue)
        return
    if lesson.goal.name not in _GOALS[draft.ask]:
        sort = f"asks {draft.ask!r}" if draft.ask else "asks no question"
        goals = " or ".join(map(repr, _GOALS[draft.ask]))
        raise FalseClaimError(draft.line, f"the goal of a puzzle that {sort} must be {goals}")
    try:
        if not (lesson.table and lesson.table.complete):
            raise TooLargeError
        graph = GameGraph(GameState(lesson.board), lesson.goal, _MOST_POSITIONS)
        lesson.solution = lesson.solution or graph.solution()
        cause = _fault_in_par(graph, lesson, draft) or _fault(graph, draft)
    except TooLargeError:
        cause = "the board is too large to prove its par; use fewer tiles"
    if cause:
        raise FalseClaimError(draft.line, cause)
    puzzle = puzzle_of(graph, IDEAS.get(draft.idea), draft.ask, draft.hint.words)
    for kind, text in puzzle.closings.items():
        puzzle.closings[kind] = Translatable(text).using(partial(_closing, draft.idea, int(kind)))
    lesson.puzzle = puzzle.fields()


def _add_rescue(lesson: Lesson, draft: PuzzleDraft, tile: Cell) -> None:
    """Every clear takes the tile, so the table of the clear judges the rescue too."""
    board, table, place = lesson.board, lesson.table, format_moves([tile])
    if lesson.goal.name != "clear" or draft.ask or draft.idea:
        raise FalseClaimError(draft.line, "a rescue needs `goal: clear`, and no 'ask' or 'idea'")
    if not board.kind_at(*tile):
        raise FalseClaimError(draft.line, f"there is no tile to rescue at {place}")
    if board.group_at(*tile):
        raise FalseClaimError(draft.line, f"the tile at {place} is in a group; choose a lone tile")
    if table and lesson.solution:  # a hint follows the table, whose first entry for a key counts
        states = [GameState(board)]
        for move in lesson.solution:
            states.append(states[-1].take(*move))
        table.text = table_of_line(states, lesson.goal).text + table.text
    lesson.puzzle = Puzzle("", draft.hint.words, 0, 0, rescue=tile).fields()


def _closing(idea: str, kind: int) -> str:
    return wording.closing(IDEAS[idea], kind)


def _fault(graph: GameGraph, draft: PuzzleDraft) -> str:
    if draft.ask == ASK_MOVE and not graph.start.traps:
        return "every first move keeps the clear, so there is nothing to ask"
    if draft.idea and not IDEAS[draft.idea].is_needed(graph):
        return f"this board does not need the idea {draft.idea!r}"
    return ""


def _fault_in_par(graph: GameGraph, lesson: Lesson, draft: PuzzleDraft) -> str:
    """A question earns its stars by the answer, and has no par."""
    if draft.ask:
        return ""
    state = GameState(lesson.board)
    par = best_score(state)
    if graph.score_range[0] != par:
        return f"par is {par}, but no line scores that with the move that meets the goal"
    for move in lesson.solution:
        state = state.take(*move)
    return "" if state.score == par else f"the solution scores {state.score}, but par is {par}"
