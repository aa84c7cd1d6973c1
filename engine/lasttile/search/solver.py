"""Says whether a board can be cleared: a hunt for a line takes turns with a search for a proof."""

from __future__ import annotations

import math
import time
from collections.abc import Generator
from typing import TYPE_CHECKING

from lasttile.game.verdict import CLEARABLE, IMPOSSIBLE, UNKNOWN, Verdict
from lasttile.same.board import Board
from lasttile.same.proofs import EVERY_LINE_STICKS, cheap_proof
from lasttile.search.budget import MEMORY_BYTES, advance, deadline_after
from lasttile.search.hunt import hunt
from lasttile.search.knowledge import Answers, Refuted
from lasttile.search.proof import prove

if TYPE_CHECKING:
    from lasttile.same.board import Cell

_STEP_COST = 20  # what a step costs however few positions it handles, in positions
# Up to each number of tiles, the share of the work that goes to the proof.
_PROOF_SHARES = ((20, 1.0), (64, 0.98), (90, 0.7), (math.inf, 0.04))


class Solver:
    """Keeps what it learns from one question to the next, within `memory_bytes`."""

    def __init__(self, memory_bytes: int = MEMORY_BYTES) -> None:
        self._tenth = memory_bytes // 10
        self._answers = Answers(self._tenth)
        self._refuted = Refuted(2 * self._tenth)
        self.positions = 0

    def known(self, board: Board) -> Verdict | None:
        """The verdict, if it needs no search."""
        if not board.tiles_left:
            return Verdict(CLEARABLE, "the board is already clear")
        if proof := cheap_proof(board):
            return Verdict(IMPOSSIBLE, proof.reason)
        if board in self._answers:
            return _verdict(self._answers.line(board))
        return _verdict(None) if board in self._refuted else None

    def search(self, board: Board) -> Generator[None, None, Verdict]:
        """Search until there is a verdict, yielding every few milliseconds. It may be abandoned."""
        if verdict := self.known(board):
            return verdict
        line = yield from self._find_line(board)
        if line is None:
            self._answers.add_impossible(board)
        else:
            yield from self._answers.add_line(board, line)
        return _verdict(line)

    def _find_line(self, board: Board) -> Generator[None, None, list[Cell] | None]:
        layout = self._refuted.layout_for(board)
        hunting = hunt(layout, board, 2 * self._tenth)
        proving = prove(layout, layout.key(board), self._refuted, 5 * self._tenth)
        share = _share_for_proof(board)
        hunted = proved = 0
        while True:
            try:
                if proved * (1 - share) <= hunted * share:
                    work = next(proving)
                    proved += work + _STEP_COST
                else:
                    work = next(hunting)
                    hunted += work + _STEP_COST
            except StopIteration as finished:
                return layout.moves(finished.value) if finished.value else None
            self.positions += work
            yield


def _share_for_proof(board: Board) -> float:
    """A proof is within reach on a small board, and rarely on a large one."""
    return next(share for most_tiles, share in _PROOF_SHARES if board.tiles_left <= most_tiles)


def _verdict(line: list[Cell] | None) -> Verdict:
    if line is None:
        return Verdict(IMPOSSIBLE, EVERY_LINE_STICKS)
    return Verdict(CLEARABLE, "this line clears the board", list(line))


def search_for_clear(
    board: Board, seconds: float = math.inf, *, positions: float = math.inf
) -> Verdict:
    """Search until there is an answer, or until `seconds` or `positions` are spent."""
    deadline = deadline_after(seconds)
    solver = Solver()
    verdict = advance(
        solver.search(board), lambda: solver.positions <= positions and time.monotonic() < deadline
    )
    out_of_time = "the search ran out of time, with neither a line nor a proof"
    return verdict or solver.known(board) or Verdict(UNKNOWN, out_of_time)
