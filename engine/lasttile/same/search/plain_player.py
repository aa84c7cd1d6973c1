"""A player for any rules, and the choice between it and `Player`, which is far stronger."""

import math
import time
from collections.abc import Generator
from functools import reduce

from lasttile.same.rules.board import Board, Cell, key_of
from lasttile.same.rules.proofs import cheap_proof
from lasttile.same.rules.state import GameState
from lasttile.same.search.budget import MEMORY_BYTES, deadline_after
from lasttile.same.search.goals import line_between
from lasttile.same.search.player import Line, Player, rank

_WIDEST = 1 << 12


class PlainPlayer:
    """Beam searches, each twice as wide as the last. One that drops nothing is exact."""

    def __init__(self, board: Board, kinds_at_start: int = 0) -> None:
        self._start = GameState.resumed(board, 0, kinds_at_start or len(board.counts()))
        self.best = Line([], self._start.score, not board.width, 0)

    def start_with(self, moves: list[Cell]) -> None:
        """Before the search, take a line that was found elsewhere as the one to beat."""
        self._consider(reduce(lambda state, move: state.take(*move), moves, self._start))

    def search(self, deadline: float = math.inf) -> Generator[None, None, Line]:
        width = 1
        while width <= _WIDEST and (yield from self._dropped_some(width)):
            width *= 2
        return self.best

    def _dropped_some(self, width: int) -> Generator[None, None, bool]:
        beam, dropped = [self._start], False
        while beam:
            following: dict[str, tuple[tuple[bool, int], GameState]] = {}
            for state in beam:
                for after in map(state.after, state.board.groups()):
                    key = key_of(after.board)
                    if after.over:
                        self._consider(after)
                    elif key not in following or after.score > following[key][1].score:
                        following[key] = _promise(after), after
                    yield
            ranked = sorted(following.values(), key=lambda pair: pair[0], reverse=True)
            beam, dropped = [state for _, state in ranked[:width]], dropped or len(ranked) > width
        return dropped

    def _consider(self, end: GameState) -> None:
        line = Line(line_between(self._start, end), end.score, not end.board.width, 0)
        self.best = max(self.best, line, key=rank)


def _promise(state: GameState) -> tuple[bool, int]:
    """Whether it may still be cleared, and its score with that of the groups in view."""
    board = state.board
    in_view = sum(board.rules.points(len(group)) + len(group) for group in board.groups())
    return not cheap_proof(board), state.score + in_view - board.tiles_left


def player_for(
    board: Board, memory_bytes: int = MEMORY_BYTES, kinds_at_start: int = 0
) -> Player | PlainPlayer:
    if not board.rules.has_fast_player:
        return PlainPlayer(board, kinds_at_start)
    return Player(board, board.rules.scoring, memory_bytes, kinds_at_start=kinds_at_start)


def search_for_score(board: Board, seconds: float) -> Line:
    """The best line found in `seconds`."""
    deadline = deadline_after(seconds)
    player = player_for(board)
    for _ in player.search(deadline):
        if time.monotonic() >= deadline:
            break
    return player.best
