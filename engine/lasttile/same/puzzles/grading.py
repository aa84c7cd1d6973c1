"""How hard a puzzle is, by measurement, and what its traps put at stake."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from lasttile.authoring.errors import TooLargeError
from lasttile.same.analysis.graph import GameGraph, Move, Position
from lasttile.same.rules.board import Board, with_rules
from lasttile.same.rules.goals import ClearKind, Goal
from lasttile.same.rules.rules import Rules
from lasttile.same.rules.state import GameState

MOST_POSITIONS = 1500  # keeps the table small and the build quick
_PER_HIDDEN_MOVE = 0.5


@dataclass(frozen=True)
class Grade:
    chance: float  # that random play meets the goal
    lateness: int  # the most moves for which one of the earliest traps can look fine
    difficulty: float

    def __str__(self) -> str:
        odds = f"1 game in {1 / self.chance:,.1f}" if self.chance else "no game"
        return f"Difficulty {self.difficulty:g}: random play wins {odds}."


def earliest_traps(start: Position) -> list[list[Move]]:
    """The shortest lines that lose the goal: one for each position that they end in."""
    lines: dict[Position, list[Move]] = {start: []}
    while lines:
        lost = {trap.to.board: [*line, trap] for here, line in lines.items() for trap in here.traps}
        if lost:
            return list(lost.values())
        lines = {move.to: [*line, move] for here, line in lines.items() for move in here.safe_moves}
    return []


def grade(graph: GameGraph) -> Grade:
    """Each halving of the chance adds 1. With no chance, each doubling of the search does."""
    start = graph.start
    losing = [line[-1] for line in earliest_traps(start)] if start.winnable else start.moves
    lateness = max((move.to.longest for move in losing), default=0)
    doublings = -math.log2(start.chance) if start.winnable else math.log2(len(graph.positions))
    return Grade(start.chance, lateness, round(doublings + _PER_HIDDEN_MOVE * lateness, 2))


def kind_at_risk(start: Position) -> int:
    """Of the kinds that are in pieces, the one that the most traps strand."""
    risks = Counter(kind for trap in start.traps for kind in stranded_kinds(trap.to.board))
    counts = {kind: len(pieces(start.board, kind)) for kind in sorted(start.board.counts())}
    return max(counts, key=lambda kind: (counts[kind] > 1, risks[kind], counts[kind]))


def kept_kind(start: Position) -> int:
    """That of the biggest group on the best line."""
    return max(start.best_line(), key=lambda move: len(move.group)).kind


@lru_cache(maxsize=32)  # the caption and the explanations ask about the same boards
def stranded_kinds(board: Board) -> tuple[int, ...]:
    """Those that no line can clear, even by giving up the others. The rarest comes first."""
    kinds = sorted(sorted(board.counts()), key=board.counts().__getitem__)
    return tuple(kind for kind in kinds if is_in_reach(board, ClearKind(kind)) is False)


def is_in_reach(board: Board, goal: Goal) -> bool | None:
    """None if there are too many positions to tell."""
    try:
        return GameGraph(GameState(board), goal, MOST_POSITIONS).start.winnable
    except TooLargeError:
        return None


def pieces(board: Board, kind: int) -> list[int]:
    """The sizes of a kind's pieces, largest first. A piece need not be big enough to take."""
    joined = with_rules(board, Rules(slide=board.rules.slide)).groups()
    sizes = [len(group) for group in joined if board.kind_at(*group[0]) == kind]
    return sorted(sizes, reverse=True) + [1] * (board.counts().get(kind, 0) - sum(sizes))
