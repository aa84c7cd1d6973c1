"""Says whether a board can be cleared: a hunt for a line takes turns with a search for a proof."""

import math
import time
from collections.abc import Generator

from lasttile.core.verdict import CLEARABLE, IMPOSSIBLE, UNKNOWN, Finding
from lasttile.same.rules.board import Board, Cell
from lasttile.same.rules.proofs import cheap_proof
from lasttile.same.rules.sliding import same_line, sliding_left
from lasttile.same.search.budget import MEMORY_BYTES, advance, deadline_after
from lasttile.same.search.columns import TALLEST
from lasttile.same.search.hunt import hunt
from lasttile.same.search.knowledge import Answers, Refuted
from lasttile.same.search.layout import Layout
from lasttile.same.search.proof import prove
from lasttile.same.search.reach import FullError, Reach

_STEP_COST = 20  # what a step costs however few positions it handles, in positions
# Up to each number of tiles, the share of the work that goes to the proof.
_PROOF_SHARES = ((20, 1.0), (64, 0.9), (120, 0.8), (145, 0.4), (math.inf, 0.03))
# A diagram gains nothing on a board that is small or narrow.
_FEWEST_TILES_FOR_A_DIAGRAM = 21
_FEWEST_COLUMNS_FOR_A_DIAGRAM = 6


class _Memory:
    """All that is known of boards with one smallest group. None of it holds for another."""

    def __init__(self, tenth: int, min_group: int) -> None:
        self.min_group = min_group
        self.answers = Answers(tenth)
        self.refuted = Refuted(tenth)
        self.reach = Reach(5 * tenth, min_group)


class Solver:
    """Keeps what it learns from one question to the next, within `memory_bytes`."""

    def __init__(self, memory_bytes: int = MEMORY_BYTES) -> None:
        self._tenth = memory_bytes // 10
        self._memory = _Memory(self._tenth, 2)
        self.positions = 0

    def known(self, board: Board) -> Finding | None:
        """The verdict, if it needs no search."""
        if not board.tiles_left:
            return Finding(CLEARABLE)
        if cheap_proof(board):
            return Finding(IMPOSSIBLE)
        if board.rules.slides_right:
            found = self.known(sliding_left(board))
            return found and _for_board(board, found)
        memory = self._memory
        if memory.min_group != board.rules.min_group:
            return None
        if board in memory.answers:
            return _finding(memory.answers.line(board))
        return _finding(None) if board in memory.refuted or memory.reach.refutes(board) else None

    def search(self, board: Board) -> Generator[None, None, Finding]:
        """Search until there is a verdict, yielding every few milliseconds. It may be abandoned."""
        if board.rules.slides_right:  # what it remembers is all against the left edge
            return _for_board(board, (yield from self.search(sliding_left(board))))
        if verdict := self.known(board):
            return verdict
        if self._memory.min_group != board.rules.min_group:
            self._memory = _Memory(self._tenth, board.rules.min_group)
        memory = self._memory  # a search under other rules may replace it while this one waits
        line = yield from self._find_line(board, memory)
        if line is None:
            memory.answers.add_impossible(board)
        else:
            yield from memory.answers.add_line(board, line)
        return _finding(line)

    def _find_line(self, board: Board, memory: _Memory) -> Generator[None, None, list[Cell] | None]:
        layout = memory.refuted.layout_for(board)
        hunting = hunt(layout, board, 2 * self._tenth)
        proving = self._prove(layout, board, memory)
        share = _share_for_proof(board)
        # The hunt starts, because its first beam clears most of the boards that can be cleared.
        hunted, proved = -(board.tiles_left**2) // 4, 0
        while True:
            try:
                if proved * (1 - share) <= hunted * share or share == 1:
                    work = next(proving)
                    proved += work + _STEP_COST
                else:
                    work = next(hunting)
                    hunted += work + _STEP_COST
            except StopIteration as finished:
                return layout.moves(finished.value) if finished.value else None
            self.positions += work
            yield

    def _prove(
        self, layout: Layout, board: Board, memory: _Memory
    ) -> Generator[int, None, list[bytes] | None]:
        """By a diagram if one suits and fits, and otherwise position by position."""
        while _suits_a_diagram(board):
            had_room = memory.reach.bytes <= self._tenth
            try:
                path = yield from memory.reach.search(board)
            except FullError:
                memory.reach = Reach(5 * self._tenth, memory.min_group)
                if had_room:
                    break
            else:
                return [layout.key(step) for step in path] if path else None
        room = 6 * self._tenth - min(memory.reach.bytes, 5 * self._tenth)
        return (yield from prove(layout, layout.key(board), memory.refuted, room))


def _suits_a_diagram(board: Board) -> bool:
    return (
        board.tiles_left >= _FEWEST_TILES_FOR_A_DIAGRAM
        and board.width >= _FEWEST_COLUMNS_FOR_A_DIAGRAM
        and board.height <= TALLEST
    )


def _share_for_proof(board: Board) -> float:
    """A proof is within reach on a small board, and rarely on a large one."""
    return next(share for most_tiles, share in _PROOF_SHARES if board.tiles_left <= most_tiles)


def _for_board(board: Board, found: Finding) -> Finding:
    return Finding(found.status, same_line(found.moves, sliding_left(board), board))


def _finding(line: list[Cell] | None) -> Finding:
    return Finding(IMPOSSIBLE) if line is None else Finding(CLEARABLE, list(line))


def search_for_clear(
    board: Board, seconds: float = math.inf, *, positions: float = math.inf
) -> Finding:
    """Search until there is an answer, or until `seconds` or `positions` are spent."""
    deadline = deadline_after(seconds)
    solver = Solver()
    verdict = advance(
        solver.search(board), lambda: solver.positions <= positions and time.monotonic() < deadline
    )
    return verdict or solver.known(board) or Finding(UNKNOWN)
