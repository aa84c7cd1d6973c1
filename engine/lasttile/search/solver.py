"""Depth-first search for a line that clears, which is a proof when it runs out of positions."""

from __future__ import annotations

import math
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from lasttile.game.verdict import CLEARABLE, IMPOSSIBLE, UNKNOWN, Verdict
from lasttile.same.board import Board, key_of, without
from lasttile.same.proofs import EVERY_LINE_STICKS, cheap_proof

if TYPE_CHECKING:
    from lasttile.same.board import Cell

MEMO_BYTES = 200_000_000
MEMO_BYTES_PER_ENTRY = 120  # a string's header and its slot in the set


class _OutOfBudgetError(Exception):
    pass


def search_for_clear(
    board: Board, seconds: float = math.inf, *, positions: float = math.inf
) -> Verdict:
    """Search until there is an answer, or until `seconds` or `positions` are spent."""
    if not seconds > 0:
        raise ValueError(f"seconds must be more than 0, not {seconds!r}")
    if not board.tiles_left:
        return Verdict(CLEARABLE, "the board is already clear")
    if proof := cheap_proof(board):
        return Verdict(IMPOSSIBLE, proof.reason)
    try:
        line = _Search(time.monotonic() + seconds, positions).line_from(board)
    except _OutOfBudgetError:
        return Verdict(UNKNOWN, "the search ran out of time, with neither a line nor a proof")
    if line is None:
        return Verdict(IMPOSSIBLE, EVERY_LINE_STICKS)
    return Verdict(CLEARABLE, "this line clears the board", line)


class _Search:
    def __init__(self, deadline: float, positions: float) -> None:
        self._deadline = deadline
        self._positions_left = positions
        self._seen: set[str] = set()
        self._seen_bytes = 0

    def line_from(self, start: Board) -> list[Cell] | None:
        # An explicit stack: a line on the largest board is 800 moves deep.
        line: list[Cell] = []
        stack = [self._promising_moves(start)]
        while stack:
            choice = next(stack[-1], None)
            if choice is None:
                stack.pop()
                del line[-1:]
                continue
            move, board = choice
            line.append(move)
            if not board.width:
                return line
            stack.append(self._promising_moves(board))
        return None

    def _promising_moves(self, board: Board) -> Iterator[tuple[Cell, Board]]:
        """The moves not yet ruled out, those that leave the fewest lone tiles first."""
        ranked = []
        for group in board.groups():
            self._spend_position()
            after = without(board, group)
            if key_of(after) in self._seen or 1 in after.counts().values():
                continue
            lone_tiles = after.tiles_left - sum(map(len, after.groups()))
            ranked.append((lone_tiles, group[0]))
        for _, move in sorted(ranked):
            after = board.take(*move)
            if self._is_first_visit(after):
                yield move, after

    def _is_first_visit(self, board: Board) -> bool:
        """Tiles only ever leave, so a position seen before has already failed."""
        key = key_of(board)
        if key in self._seen:
            return False
        if self._seen_bytes > MEMO_BYTES:
            # Forgetting costs time, never correctness.
            self._seen.clear()
            self._seen_bytes = 0
        self._seen.add(key)
        self._seen_bytes += len(key) + MEMO_BYTES_PER_ENTRY
        return True

    def _spend_position(self) -> None:
        self._positions_left -= 1
        if self._positions_left < 0 or time.monotonic() > self._deadline:
            raise _OutOfBudgetError
