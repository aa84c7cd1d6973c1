"""Simple ways to play. Each scores the groups on offer, and one of the highest is taken."""

from collections.abc import Callable

from lasttile.same.rules.board import Board, Group, cells_of, without
from lasttile.same.rules.deal import SplitMix64
from lasttile.same.rules.patterns import lone_tiles
from lasttile.same.rules.state import GameState
from lasttile.same.search.evaluation import kinds_by_count

# Given the board, a group on it, and the kinds of the deal with the commonest first.
Habit = Callable[[Board, Group, list[int]], tuple[int, ...]]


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
