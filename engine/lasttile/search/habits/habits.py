"""Simple ways to play. Each scores the groups on offer, and one of the highest is taken."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from lasttile.same.board import Board, without
from lasttile.same.deal import SplitMix64
from lasttile.same.step import Step
from lasttile.search.evaluation import kinds_by_count

if TYPE_CHECKING:
    from lasttile.same.board import Group

# Given the board, a group on it, and the kind that was commonest in the deal.
Habit = Callable[[Board, "Group", int], tuple[int, ...]]


def _lowest_row(group: Group) -> int:
    return min(row for _, row in group)


def _spares(board: Board, group: Group, kept: int) -> bool:
    return board.kind_at(*group[0]) != kept


def _strands_none(board: Board, group: Group) -> bool:
    return board.counts()[board.kind_at(*group[0])] - len(group) != 1


def _lone_tiles_after(board: Board, group: Group) -> int:
    after = without(board, group)
    return after.tiles_left - sum(map(len, after.groups()))


HABITS: dict[str, Habit] = {
    "random": lambda board, group, kept: (),
    "biggest": lambda board, group, kept: (len(group),),
    "top": lambda board, group, kept: (_lowest_row(group),),
    "bottom": lambda board, group, kept: (-_lowest_row(group),),
    "right": lambda board, group, kept: (group[-1][0],),
    "left": lambda board, group, kept: (-group[0][0],),
    "counters": lambda board, group, kept: (_strands_none(board, group),),
    "keep": lambda board, group, kept: (_spares(board, group, kept),),
    "rescue": lambda board, group, kept: (-_lone_tiles_after(board, group),),
    "together": lambda board, group, kept: (
        _strands_none(board, group),
        _spares(board, group, kept),
        -_lone_tiles_after(board, group),
        _lowest_row(group),
    ),
}


class Follower:
    """Plays one deal by a habit. Ties are broken at random, from the seed."""

    def __init__(self, habit: Habit, deal: Board, seed: int) -> None:
        self.start = Step(deal)
        # Not the deal's own stream, which would tie the choices to the tiles.
        self.draws = SplitMix64(SplitMix64(seed).next())
        self._habit = habit
        self._kept = kinds_by_count(deal)[0]

    def choices(self, step: Step) -> list[Group]:
        """The favourite comes last."""
        board = step.board
        return sorted(
            board.groups(),
            key=lambda group: (self._habit(board, group, self._kept), self.draws.next()),
        )

    def play_out(self, step: Step) -> Step:
        while choices := self.choices(step):
            step = step.after(choices[-1])
        return step
