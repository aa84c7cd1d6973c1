"""A board's verdict with its plans, chosen among several lines. It needs the solver."""

import math
import time

from lasttile.core.verdict import Verdict
from lasttile.same.analysis.plans import Plan, PlanSearch, board_after, next_plan, partner_of
from lasttile.same.rules.board import Board, Cell
from lasttile.same.rules.named import name_at, named
from lasttile.same.search.budget import advance
from lasttile.same.search.solver import Solver

_WORK = 10_000
_MOST_TRIES = 8  # for one plan
_POSITIONS_FOR_A_TRY = 30_000


class Explanation(Verdict):
    """What `lasttile.explain` gives."""

    def __init__(self, board: Board, verdict: Verdict, plans: list[Plan]) -> None:
        line = [move for plan in plans for move in plan.moves]
        super().__init__(verdict.status, verdict.reason, line)
        self.plans = plans
        self._board = board

    @property
    def verdict(self) -> str:
        """The `status`, under the name that the command gives it."""
        return self.status

    def tile(self, column: int, row: int) -> tuple[int, Cell] | None:
        """The index of the plan that takes this tile, and a partner's cell. None with no plans."""
        if not self._board.kind_at(column, row):
            raise ValueError(f"there is no tile at {column},{row}")
        partner = partner_of(self._board, self.moves, (column, row))
        if not partner:
            return None
        indexes = [index for index, plan in enumerate(self.plans) for _ in plan.moves]
        groups, tile = named(self._board).groups_along(self.moves), name_at((column, row))
        return next(at for at, group in zip(indexes, groups) if tile in group), partner


def easiest_plans(board: Board, line: list[Cell], deadline: float = math.inf) -> list[Plan]:
    """Where the line offers no easy plan, the solver seeks one that does, until the deadline."""
    solver, plans = Solver(), []
    while line:
        if time.monotonic() < deadline:
            plan = _easiest_plan(solver, board, line, deadline)
        else:
            plan = next_plan(board, line)
        plans.append(plan)
        board, line = board_after(board, plan.moves), plan.rest
    return plans


def _easiest_plan(solver: Solver, board: Board, line: list[Cell], deadline: float) -> Plan:
    search = PlanSearch(board, line, _WORK)
    plan = search.best()
    if not plan.is_easy:
        for moves in search.rejected[:_MOST_TRIES]:
            if rest := _brief_search(solver, board_after(board, moves), deadline):
                return next_plan(board, moves + rest)
    return plan


def _brief_search(solver: Solver, board: Board, deadline: float) -> list[Cell]:
    enough = solver.positions + _POSITIONS_FOR_A_TRY
    found = advance(
        solver.search(board), lambda: solver.positions < enough and time.monotonic() < deadline
    )
    return found.moves if found else []
