"""SameGame for the prover: its tables, its solver, its scores and its puzzles."""

import itertools
from contextlib import suppress
from functools import partial
from pathlib import Path

from lasttile.authoring.cache import lesson_path, load
from lasttile.authoring.errors import FalseClaimError, MalformedLessonError, TooLargeError
from lasttile.authoring.faults import Faults
from lasttile.authoring.feature import UsageError
from lasttile.authoring.fields import Text, read_yaml
from lasttile.authoring.game import Game
from lasttile.authoring.languages import Translatable
from lasttile.authoring.prover import prove
from lasttile.core.attempt import WHOLE_GROUP, cell_of
from lasttile.core.messages import as_clause
from lasttile.core.verdict import CLEARABLE, IMPOSSIBLE, LOST, OPEN, UNKNOWN, Finding
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.analysis.exhaustive import (
    Solved,
    best_score,
    build_tablebase,
    peak_score,
    table_of_line,
)
from lasttile.same.analysis.graph import GameGraph
from lasttile.same.analysis.tablebase import Tablebase
from lasttile.same.lesson.build.draft import PuzzleDraft, SameDraft
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.puzzles import wording
from lasttile.same.puzzles.ideas import IDEAS
from lasttile.same.puzzles.puzzle import ASK_CLEARABLE, ASK_MOVE, Puzzle
from lasttile.same.puzzles.wording import puzzle_of
from lasttile.same.rules.board import Cell, key_of, legal_group
from lasttile.same.rules.goals import ClearBoard, Goal
from lasttile.same.rules.moves import format_moves
from lasttile.same.rules.rules import CLASSIC, STANDARD, STANDARD_CLEAR_BONUS, UNDO_COST
from lasttile.same.rules.state import GameState, moves_of, states_along
from lasttile.same.search.budget import advance
from lasttile.same.search.goals import search_for_goal
from lasttile.same.search.solver import search_for_clear
from lasttile.same.words import goal_title, reason_text

_SOLVER_WORK = 8_000_000  # positions times tiles
_MOST_POSITIONS = 50_000
_GOALS = {"": ("clear", "score"), ASK_MOVE: ("clear",), ASK_CLEARABLE: ("free",)}


def lesson_named(folder: Path, name: str) -> Lesson:
    """For a directive that shows only the main game."""
    lesson = load(lesson_path(folder, name), prove_text)
    if not isinstance(lesson, Lesson):  # the cache holds the lessons of both games
        raise UsageError(f"the lesson {name!r} needs `game: same` to be used here")
    return lesson


def prove_text(text: str) -> Lesson:
    with Faults() as faults:
        draft = SameDraft(read_yaml(text), faults)
        if not draft.board.rules.has_score:
            reason = "these rules have no score"
            draft.refuse_scores(faults, reason)
            if draft.goal.name == "score":
                raise MalformedLessonError(draft.goal_line, f"{reason}, so it cannot be the goal")
        game = SameGame(draft)
        game.lesson.solution = list(map(cell_of, prove(game, faults)))
        return game.lesson


class SameGame(Game[GameState]):
    draft: SameDraft
    lesson: Lesson

    def __init__(self, draft: SameDraft) -> None:
        self.draft, self.goal = draft, draft.goal
        self.start = GameState(draft.board)
        self.size = draft.board.span, draft.board.height
        self.goal_name = f"the goal ({as_clause(goal_title(draft.goal))})"
        self.is_free = draft.goal.name == "free"
        self.lesson = Lesson(draft.board, draft.goal, draft.show)
        self.lesson.lens = draft.lens
        self.lesson.deal_kinds = draft.deal_kinds

    def moves(self, state: GameState) -> list[str]:
        return [format_moves(group[:1]) for group in state.board.groups()]

    def play(self, state: GameState, move: str) -> GameState:
        return state.take(*cell_of(move))

    def spell(self, state: GameState, move: str) -> str:
        return format_moves(legal_group(state.board, *cell_of(move))[:1])

    def is_met(self, state: GameState) -> bool:
        return self.goal.is_met_by(state)

    def key(self, state: GameState) -> str:
        return key_of(state.board)

    def identity(self, state: GameState) -> object:
        return key_of(state.board), state.score

    def solve(self, authors_line: list[GameState], faults: Faults) -> None:
        lesson = self.lesson
        if not self.draft.deal_kinds:
            solved = self._tablebase(authors_line)
            lesson.table, lesson.can_be_lost = solved.table, solved.can_be_lost
            self.is_complete = solved.table.complete
        self._check_goal_in_reach()
        lesson.solution = moves_of(authors_line)
        with faults.noted():
            if self.draft.puzzle:
                add_puzzle(lesson, self.draft.puzzle)

    def status(self, state: GameState) -> str:
        return Analysis(self.goal, self.lesson.table).statuses([state])[0]

    def searched_status(self, state: GameState) -> str:
        """A line that is found goes into the table, so that the page needs no solver for it."""
        status = self.status(state)
        if status != UNKNOWN or not self.lesson.table:
            return status
        finding = _search(state, self.goal)
        if finding.status == CLEARABLE:
            line = states_along(state, finding.moves)[1:]
            self.lesson.table.text += table_of_line(line, self.goal).text
        return {CLEARABLE: OPEN, IMPOSSIBLE: LOST}.get(finding.status, UNKNOWN)

    def good_move(self, state: GameState) -> str:
        move = self.lesson.table.good_move(state) if self.lesson.table else None
        return format_moves([move]) if move else ""

    def own_solution(self) -> list[str]:
        return format_moves(self.lesson.solution).split()  # a puzzle's, which scores par

    def fact(self, name: str, state: GameState) -> int | bool:
        if name == "score":
            return state.score
        if name == "tiles_left":
            return state.board.tiles_left
        if name == "best_score":
            return best_score(state)
        status = _search(state, ClearBoard()).status
        if status == UNKNOWN:
            raise TooLargeError
        return status == CLEARABLE

    def marked_piece(self, state: GameState, word: str) -> int:
        if not (kind := state.board.kind_at(*cell_of(word))):
            raise ValueError("is on no tile")
        if word.endswith(WHOLE_GROUP) and not state.board.group_at(*cell_of(word)):
            raise ValueError("is on a lone tile, not a group")
        return kind

    def fixed_figures(self) -> set[int]:
        board = self.start.board
        if board.rules.scoring == CLASSIC:
            figures = {-1, -UNDO_COST}  # for each tile, and for each undo
        elif board.rules.scoring == STANDARD:
            figures = {STANDARD_CLEAR_BONUS}
        else:
            figures = {board.rules.clear, *board.rules.left}
        if self.goal.name == "score":
            figures.add(self.goal.target)
        return figures.union(*(_gains(self.start.after(group)) for group in board.groups()))

    def figures(self, state: GameState) -> set[int]:
        return {state.score, *_gains(state)}

    def own_texts(self) -> list[Text]:
        return [self.draft.puzzle.hint] if self.draft.puzzle else []

    def _tablebase(self, authors_line: list[GameState]) -> Solved:
        with suppress(TooLargeError):
            return build_tablebase(self.start, self.goal)
        line = authors_line
        if not any(map(self.is_met, line)):
            finding = _search(self.start, self.goal)
            if finding.status == IMPOSSIBLE:
                return Solved(Tablebase("", complete=True), can_be_lost=False)
            line = states_along(self.start, finding.moves)
        return Solved(table_of_line(line, self.goal), can_be_lost=True)

    def _check_goal_in_reach(self) -> None:
        draft, status = self.draft, self.status(self.start)
        if self.is_free:
            if status == LOST and draft.success.words:
                cause = "the board cannot be cleared, so nobody succeeds"
                raise FalseClaimError(draft.success.line, cause)
        elif status == LOST:
            reason = Analysis(self.goal, self.lesson.table).reason(self.start)
            cause = f"the goal cannot be reached: {as_clause(reason_text(reason, self.goal))}"
            if self.goal.name == "score":
                with suppress(TooLargeError):
                    cause += f"; the best possible score is {peak_score(self.start)}"
            raise FalseClaimError(draft.goal_line, cause)
        elif status == UNKNOWN and "solution" not in draft.unread:
            cause = "the board is too large to solve here; give a 'solution', or use fewer tiles"
            raise FalseClaimError(draft.goal_line, cause)


def _search(state: GameState, goal: Goal) -> Finding:
    positions = _SOLVER_WORK // (state.board.tiles_left + 1)
    if goal.is_clear:
        return search_for_clear(state.board, positions=positions)
    calls = itertools.count(1)
    verdict = advance(search_for_goal(state, goal), lambda: next(calls) < positions)
    return verdict or Finding(UNKNOWN)


def _gains(state: GameState) -> set[int]:
    return {state.gain, state.bonus, state.gain - state.bonus}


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
