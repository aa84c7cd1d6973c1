"""Simple ways to play. Each scores the groups on offer, and one of the highest is taken."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from lasttile.same.board import Board, without
from lasttile.same.deal import SplitMix64
from lasttile.same.proofs import cheap_proof
from lasttile.same.step import Step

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


def _lone_tiles_after(board: Board, group: Group, kept: int) -> int:
    """Those of the kept kind do not count: they will gather by themselves."""
    after = without(board, group)
    grouped = sum(len(left) for left in after.groups() if _spares(after, left, kept))
    return after.tiles_left - after.counts().get(kept, 0) - grouped


HABITS: dict[str, Habit] = {
    "random": lambda board, group, kept: (),
    "biggest": lambda board, group, kept: (len(group),),
    "smallest": lambda board, group, kept: (-len(group),),
    "top": lambda board, group, kept: (_lowest_row(group),),
    "bottom": lambda board, group, kept: (-_lowest_row(group),),
    "right": lambda board, group, kept: (group[-1][0],),
    "left": lambda board, group, kept: (-group[0][0],),
    "counters": lambda board, group, kept: (_strands_none(board, group),),
    "keep": lambda board, group, kept: (_spares(board, group, kept),),
    "keep-rarest": lambda board, group, kept: (),
    "rescue": lambda board, group, kept: (-_lone_tiles_after(board, group, 0),),
    "keep-top": lambda board, group, kept: (_spares(board, group, kept), _lowest_row(group)),
    "all": lambda board, group, kept: (
        _strands_none(board, group),
        _spares(board, group, kept),
        -_lone_tiles_after(board, group, kept),
        _lowest_row(group),
    ),
    "all2": lambda board, group, kept: (
        _strands_none(board, group),
        _spares(board, group, kept),
        -_lone_tiles_after(board, group, 0),
        _lowest_row(group),
    ),
}
