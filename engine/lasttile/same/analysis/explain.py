"""Finds the plainest true reason why a goal is lost. It runs in the build and in the worker."""

import time
from collections import Counter
from collections.abc import Generator, Iterator
from itertools import combinations

from lasttile.same.analysis.outcomes import Outcome, Outcomes
from lasttile.same.analysis.tablebase import Tablebase
from lasttile.same.analysis.walls import blockers_of, walled_in
from lasttile.same.rules import proofs
from lasttile.same.rules.board import Board, Cell, cells_of
from lasttile.same.rules.causes import split_groups
from lasttile.same.rules.goals import (
    ClearBoard,
    ClearKind,
    EmptyColumn,
    Goal,
    LeaveFew,
    ReachScore,
    TakeGroup,
)
from lasttile.same.rules.proofs import Reason, cells_of_kinds
from lasttile.same.rules.state import GameState
from lasttile.same.search.budget import advance

# Counted in positions, not seconds, so that every machine builds the same site.
MOST_POSITIONS = 60_000
MOST_SHIPPED = 1200  # reasons in one lesson; each adds about 12 bytes to the download
_MOST_TO_BLAME_AT_ONCE = 30  # tiles; a mark on every tile of a larger board points at nothing


def explain(
    state: GameState, goal: Goal, outcomes: Outcomes | None = None
) -> Generator[None, None, Reason]:
    """Why `goal`, which must be lost in `state`, is lost. Yields after each position."""
    board = state.board
    if reason := goal.cheap_proof(board):
        return reason
    outcomes = outcomes or Outcomes(state.kinds_at_start, MOST_POSITIONS)
    kinds = [goal.target] if isinstance(goal, ClearKind) else _kinds_by_interest(state)
    needs_kinds_gone = goal.is_clear or isinstance(goal, ClearKind)
    if needs_kinds_gone and (reason := _walled_in(board, kinds)):
        return reason
    outcome = yield from outcomes.search(board)
    if not outcome:
        return Reason(proofs.SEARCHED)
    if isinstance(goal, TakeGroup):
        enough = [kind for kind, count in board.counts().items() if count >= goal.target]
        largest = max(map(outcome.largest_group, kinds))
        return Reason(proofs.GROUPS_TOO_SMALL, 0, largest, blamed=cells_of_kinds(board, *enough))
    if isinstance(goal, EmptyColumn):
        return _columns_stay(board, outcome)
    if isinstance(goal, LeaveFew):
        return _too_many_stay(board, kinds, outcome)
    if isinstance(goal, ReachScore):
        earlier = (yield from outcomes.search(state.before.board)) if state.before else None
        reason = _too_few_points(board, kinds, outcome, earlier or outcome)
        reason.best_score = state.points + outcome.best_score
        return reason
    return _tiles_stay(board, kinds, outcome)


def explain_board(board: Board, deadline: float) -> tuple[Reason, list[Cell]]:
    """Why a board cannot be cleared, and its doomed tiles: all of them, if time allows."""
    state = GameState(board)
    outcomes = Outcomes(state.kinds_at_start, MOST_POSITIONS)
    outcome = advance(outcomes.search(board), lambda: time.monotonic() < deadline)
    reason = advance(explain(state, ClearBoard(), outcomes), lambda: False)
    doomed = outcome.doomed(board) if outcome else walled_in(board)
    return reason or Reason(proofs.SEARCHED), doomed


def with_reasons(table: Tablebase, start: GameState, goal: Goal) -> Tablebase:
    """The complete `table`, with a reason for each losing move that has no cheap proof."""
    outcomes = Outcomes(start.kinds_at_start, MOST_POSITIONS)
    reasons: dict[str, str] = {}
    for state in first_losses(table, start, goal):
        key = goal.key(state)
        if len(reasons) < MOST_SHIPPED and key not in reasons and not goal.cheap_proof(state.board):
            reason = advance(explain(state, goal, outcomes), lambda: True)
            if reason and reason.cells:
                reasons[key] = reason.to_text()
    text = "".join(f" {key}={reasons[key]}" for key in sorted(reasons))
    return Tablebase(table.text, table.complete, text)


def first_losses(table: Tablebase, start: GameState, goal: Goal) -> Iterator[GameState]:
    """The state after each move that loses the goal, the earliest moves first."""
    states, seen = [start] if table.good_move(start) else [], set()
    for state in states:
        for after in map(state.after, state.board.groups()):
            if goal.is_met_by(after) or goal.key(after) in seen:
                continue
            if table.good_move(after):
                seen.add(goal.key(after))
                states.append(after)
            else:
                yield after


def _kinds_by_interest(state: GameState) -> list[int]:
    """Those that the last move split or took come first, and then the rarest."""
    board, counts, touched = state.board, state.board.counts(), set()
    if state.before:
        broken = split_groups(state.before.board, state.group, board)
        touched = {board.kind_at(*cells[0]) for cells in broken}
        touched.add(state.before.board.kind_at(*state.group[0]))
    return sorted(counts, key=lambda kind: (kind not in touched, counts[kind], kind))


def _of_one_kind(board: Board, cells: list[Cell], kinds: list[int]) -> tuple[int, list[Cell]]:
    """The first of `kinds` that has any of these tiles, and its share of them."""
    for kind in kinds:
        if share := [cell for cell in cells if board.kind_at(*cell) == kind]:
            return kind, share
    return 0, []


def _walled_in(board: Board, kinds: list[int]) -> Reason | None:
    walled = walled_in(board)
    kind, tiles = _of_one_kind(board, walled, kinds)
    if not tiles:
        return None
    return Reason(proofs.WALLED_IN, kind, doomed=tiles, blockers=blockers_of(board, tiles, walled))


def _tiles_stay(board: Board, kinds: list[int], outcome: Outcome) -> Reason:
    """Why no line clears all of `kinds`: some tiles, or else the fewest kinds that conflict."""
    kind, tiles = _of_one_kind(board, outcome.doomed(board), kinds)
    if tiles and board.rules.min_group > 2:  # they may well meet a partner
        return Reason(proofs.NEVER_IN_A_GROUP, kind, board.rules.min_group, doomed=tiles)
    if tiles:
        return Reason(proofs.NEVER_TAKEN, kind, doomed=tiles)
    sets = (some for size in range(len(kinds)) for some in combinations(kinds, size + 1))
    rivals = next(some for some in sets if not outcome.can_clear(some))
    blamed = cells_of_kinds(board, *rivals)
    if len(rivals) == 1:
        return Reason(proofs.KIND_STAYS, rivals[0], blamed=blamed)
    if len(rivals) == 2:
        return Reason(proofs.NOT_BOTH, rivals[0], rivals[1], blamed=blamed)
    if len(blamed) == board.tiles_left > _MOST_TO_BLAME_AT_ONCE:
        return Reason(proofs.SEARCHED)
    return Reason(proofs.NOT_ALL, blamed=blamed)


def _columns_stay(board: Board, outcome: Outcome) -> Reason:
    """One doomed tile from each column that has any, and the whole of the others."""
    lowest = {column: (column, row) for column, row in reversed(outcome.doomed(board))}
    rest = [cell for cell in cells_of(board) if cell[0] not in lowest]
    return Reason(proofs.COLUMNS_STAY, doomed=sorted(lowest.values()), blamed=rest)


def _too_many_stay(board: Board, kinds: list[int], outcome: Outcome) -> Reason:
    """The tiles that never go. If more must stay, also those of the kinds that cannot all go."""
    doomed = outcome.doomed(board)
    staying = [kind for kind in kinds if not outcome.can_clear((kind,))]
    blamed = [cell for cell in cells_of_kinds(board, *staying) if cell not in doomed]
    if len(doomed) == outcome.fewest:
        blamed = []
    return Reason(proofs.TOO_MANY_STAY, 0, outcome.fewest, doomed=doomed, blamed=blamed)


def _too_few_points(board: Board, kinds: list[int], outcome: Outcome, earlier: Outcome) -> Reason:
    """The bonus for a clear if that has just gone, or else the group that has shrunk the most."""
    shrunk = Counter(
        {
            kind: earlier.largest_group(kind) - outcome.largest_group(kind)
            for kind in kinds
            if outcome.largest_group(kind)
        }
    )
    kind, by = shrunk.most_common(1)[0]
    if not outcome.can_clear(tuple(kinds)) and (earlier.can_clear(tuple(kinds)) or not by):
        plain = proofs.cheap_proof(board) or _walled_in(board, kinds)
        return plain or _tiles_stay(board, kinds, outcome)
    size = outcome.largest_group(kind)
    return Reason(proofs.KIND_SCATTERED, kind, size, blamed=cells_of_kinds(board, kind))
