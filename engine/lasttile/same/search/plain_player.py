"""A player for any rules. It is far weaker than `Player`, which knows only the usual ones."""

from collections.abc import Generator, Iterator

from lasttile.same.rules.board import Board, key_of
from lasttile.same.rules.proofs import cheap_proof
from lasttile.same.rules.state import GameState
from lasttile.same.search.goals import line_between
from lasttile.same.search.player import Line, rank

_WIDEST = 1 << 12


class PlainPlayer:
    """Beam searches, each twice as wide as the last. One that drops nothing is exact."""

    def __init__(self, board: Board) -> None:
        self._start = GameState(board)
        self.best = Line([], self._start.score, not board.width, 0)

    def search(self) -> Iterator[None]:
        width = 1
        while width <= _WIDEST and (yield from self._dropped_some(width)):
            width *= 2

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
