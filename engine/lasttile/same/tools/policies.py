"""Ways of playing a deal: a habit, alone or with undo, potions or the warning; and the player.

A habit scores the groups on offer, and one of the highest is taken.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from lasttile.core.verdict import CLEARABLE
from lasttile.same.play.game import POTION_COST, POTIONS
from lasttile.same.rules.board import Board, Cell, Group, cells_of, key_of, with_kind, without
from lasttile.same.rules.deal import SplitMix64
from lasttile.same.rules.patterns import lone_tiles
from lasttile.same.rules.proofs import cheap_proof
from lasttile.same.rules.rules import UNDO_COST
from lasttile.same.rules.state import GameState
from lasttile.same.search.budget import advance
from lasttile.same.search.evaluation import kinds_by_count
from lasttile.same.search.player import Player
from lasttile.same.search.solver import Solver

# Given the board, a group on it, and the kinds of the deal with the commonest first.
Habit = Callable[[Board, Group, list[int]], tuple[int, ...]]
# The player's work is counted, not timed, so that every machine gets the same figures.
_PLAYER_POSITIONS_PER_SQUARED_TILE = 7


def _lowest_row(group: Group) -> int:
    return min(row for _, row in group)


def _spares(board: Board, group: Group, kept: int) -> bool:
    return board.kind_at(*group[0]) != kept


def _strands_none(board: Board, group: Group) -> bool:
    return board.counts()[board.kind_at(*group[0])] - len(group) != 1


def _lone_tiles_after(board: Board, group: Group) -> int:
    after = without(board, group)
    return after.tiles_left - sum(map(len, after.groups()))


def _routine(board: Board, group: Group, kinds: list[int]) -> tuple[int, ...]:
    """The order in which a reader of `docs/strategy/method.md` comes to the groups.

    It does what that page says and no more, so change the two together.
    """
    after, lone = without(board, group), set(lone_tiles(board))
    came_from = dict(zip(cells_of(after), [at for at in cells_of(board) if at not in group]))
    lone_after = {came_from[cell] for cell in lone_tiles(after)}
    is_stuck = after.tiles_left > 0 and after.over
    return _strands_none(board, group) and not is_stuck, lone_after <= lone, bool(lone - lone_after)


HABITS: dict[str, Habit] = {
    "random": lambda board, group, kinds: (),
    "biggest": lambda board, group, kinds: (len(group),),
    "top": lambda board, group, kinds: (_lowest_row(group),),
    "bottom": lambda board, group, kinds: (-_lowest_row(group),),
    "right": lambda board, group, kinds: (group[-1][0],),
    "left": lambda board, group, kinds: (-group[0][0],),
    "counters": lambda board, group, kinds: (_strands_none(board, group),),
    "keep": lambda board, group, kinds: (_spares(board, group, kinds[0]),),
    "keep-rarest": lambda board, group, kinds: (_spares(board, group, kinds[-1]),),
    "rescue": lambda board, group, kinds: (-_lone_tiles_after(board, group),),
    "routine": _routine,
    "together": lambda board, group, kinds: (
        _strands_none(board, group),
        _spares(board, group, kinds[0]),
        -_lone_tiles_after(board, group),
        _lowest_row(group),
    ),
}


class Follower:
    """Plays one deal by a habit. Ties are broken at random, from the seed."""

    def __init__(self, habit: Habit, deal: Board, seed: int) -> None:
        self.start = GameState(deal)
        # Not the deal's own stream, which would tie the choices to the tiles.
        self.draws = SplitMix64(SplitMix64(seed).next())
        self._habit = habit
        self._kinds = kinds_by_count(deal)

    def choices(self, state: GameState) -> list[Group]:
        """The favourite comes last."""
        board = state.board
        return sorted(
            board.groups(),
            key=lambda group: (self._habit(board, group, self._kinds), self.draws.next()),
        )

    def play_out(self, state: GameState) -> GameState:
        while choices := self.choices(state):
            state = state.after(choices[-1])
        return state


class Result(NamedTuple):
    score: int
    tiles_left: int


def _by_habit(name: str, board: Board, seed: int) -> Result:
    follower = Follower(HABITS[name], board, seed)
    end = follower.play_out(follower.start)
    return Result(end.score, end.board.tiles_left)


def _with_undo(most_undos: int, board: Board, seed: int) -> Result:
    """Steps back from each plain dead end, until it clears or has spent its undos."""
    follower = Follower(HABITS["rescue"], board, seed)
    path = [(follower.start, follower.choices(follower.start))]
    seen, undos = set(), 0
    while undos < most_undos and path[-1][0].board.tiles_left:
        state, untried = path[-1]
        if untried:
            after = state.after(untried.pop())
            is_dead = key_of(after.board) in seen or cheap_proof(after.board)
            seen.add(key_of(after.board))
            path.append((after, [] if is_dead else follower.choices(after)))
        elif len(path) > 1:
            path.pop()
            undos += 1
        else:
            break
    end = follower.play_out(path[-1][0])
    return Result(end.score - UNDO_COST * undos, end.board.tiles_left)


def _with_potions(board: Board, seed: int) -> Result:
    """When stuck, uses a potion on the most promising tile, if on average it gains its price."""
    follower = Follower(HABITS["rescue"], board, seed)
    end, kinds, used = follower.play_out(follower.start), sorted(board.counts()), 0
    while used < POTIONS and end.board.tiles_left:
        prospects = [
            [follower.play_out(_changed(end, cell, kind)) for kind in kinds]
            for cell in cells_of(end.board)
        ]
        endings = max(prospects, key=_mean_score)
        if _mean_score(endings) - POTION_COST <= end.score:
            break
        end, used = endings[follower.draws.next() % len(kinds)], used + 1
    return Result(end.score - POTION_COST * used, end.board.tiles_left)


def _changed(state: GameState, cell: Cell, kind: int) -> GameState:
    return GameState.resumed(with_kind(state.board, cell, kind), state.points, state.kinds_at_start)


def _mean_score(endings: list[GameState]) -> float:
    return sum(end.score for end in endings) / len(endings)


def slips_to_clear(habit: str, board: Board, seed: int, solver: Solver) -> int:
    """How often the warning speaks on a clearable board. Each time, the next choice is tried."""
    follower = Follower(HABITS[habit], board, seed)
    state, slips = follower.start, 0
    while state.board.tiles_left:
        for after in map(state.after, reversed(follower.choices(state))):
            verdict = advance(solver.search(after.board), lambda: True)
            if verdict and verdict.status == CLEARABLE:
                state = after
                break
            slips += 1
        else:
            raise ValueError("the board cannot be cleared")
    return slips


def _by_search(board: Board, seed: int) -> Result:
    player, budget = Player(board), _PLAYER_POSITIONS_PER_SQUARED_TILE * board.tiles_left**2
    advance(player.search(), lambda: player.positions < budget)
    end = GameState(board)
    for move in player.best.moves:
        end = end.take(*move)
    return Result(end.score, end.board.tiles_left)


POLICIES: dict[str, Callable[[Board, int], Result]] = {
    **{name: partial(_by_habit, name) for name in HABITS},
    "undo-10": partial(_with_undo, 10),
    "undo-100": partial(_with_undo, 100),
    "potions": _with_potions,
    "player": _by_search,
}
