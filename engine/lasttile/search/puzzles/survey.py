"""The whole game of a small board, as a graph that the ideas and the grading can walk."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from lasttile.game.goals import Goal, ReachScore
from lasttile.game.puzzle import Puzzle
from lasttile.game.table import Table
from lasttile.same.board import Board, key_of
from lasttile.same.step import Step

if TYPE_CHECKING:
    from lasttile.game.table import Entry
    from lasttile.same.board import Cell, Group


class TooManyPositionsError(Exception):
    pass


@dataclass(frozen=True, eq=False)
class Move:
    group: Group
    kind: int
    gain: int
    to: Position

    @property
    def safe(self) -> bool:
        return self.to.winnable


class Position:
    """It has no `moves` once the goal is met, or is plainly lost."""

    def __init__(self, step: Step, met: bool, moves: list[Move]) -> None:
        self.board: Board = step.board
        self.score = step.score
        self.met = met
        self.moves = moves
        self.safe_moves = [move for move in moves if move.safe]
        self.winnable: bool = met or bool(self.safe_moves)
        # That a player who takes any group at random meets the goal.
        self.chance: float = sum(move.to.chance for move in moves) / len(moves) if moves else met
        # In a lost position, how many more moves can be played before the loss is plain to see.
        self.longest: int = max((move.to.longest + 1 for move in moves), default=0)

    @property
    def traps(self) -> list[Move]:
        return [move for move in self.moves if not move.safe] if self.winnable else []

    @cached_property
    def most_gain(self) -> int:
        """Of the lines that meet the goal."""
        return max((move.gain + move.to.most_gain for move in self.safe_moves), default=0)

    @cached_property
    def least_gain(self) -> int:
        return min((move.gain + move.to.least_gain for move in self.safe_moves), default=0)

    def best_line(self) -> list[Move]:
        if not self.safe_moves:
            return []
        best = max(self.safe_moves, key=lambda move: move.gain + move.to.most_gain)
        return [best, *best.to.best_line()]


class Survey:
    def __init__(self, board: Board, goal: Goal, most_positions: int) -> None:
        self.goal = goal
        self.positions: dict[str, Position] = {}
        self._room = most_positions
        self.start = self._visit(Step(board))

    def best_score_without(self, banned: Callable[[Position, Move], object]) -> int | None:
        """The best of the lines that meet the goal with no banned move. None if there are none."""
        gains: dict[Position, int | None] = {}

        def best_gain(here: Position) -> int | None:
            if here not in gains:
                rests = [
                    move.gain + rest
                    for move in here.safe_moves
                    if not banned(here, move) and (rest := best_gain(move.to)) is not None
                ]
                gains[here] = 0 if here.met else max(rests, default=None)
            return gains[here]

        gain = best_gain(self.start)
        return None if gain is None else self.start.score + gain

    def puzzle(self, ask: str, hint: str) -> Puzzle:
        start = self.start
        return Puzzle(ask, hint, start.score + start.most_gain, start.score + start.least_gain)

    def solution(self) -> list[Cell]:
        return [move.group[0] for move in self.start.best_line()]

    def table(self) -> Table:
        entries: dict[str, Entry] = {}
        # The lowest score is written last, and its move serves for any higher score too.
        for here in sorted(self.positions.values(), key=lambda here: -here.score):
            if here.safe_moves:
                least_score = here.score if isinstance(self.goal, ReachScore) else None
                entries[key_of(here.board)] = (here.best_line()[0].group[0], least_score)
        return Table.of(entries, complete=True)

    def _visit(self, step: Step) -> Position:
        key = self.goal.key(step)
        if key not in self.positions:
            self._room -= 1
            if self._room < 0:
                raise TooManyPositionsError
            met = self.goal.is_met_by(step)
            groups = [] if met or self.goal.cheap_proof(step.board) else step.board.groups()
            moves = [
                Move(
                    after.group, step.board.kind_at(*after.group[0]), after.gain, self._visit(after)
                )
                for after in map(step.after, groups)
            ]
            self.positions[key] = Position(step, met, moves)
        return self.positions[key]
