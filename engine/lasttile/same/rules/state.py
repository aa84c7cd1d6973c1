"""A position together with how it was reached and what has been scored."""

from __future__ import annotations

from lasttile.same.rules.board import Board, Cell, Group, legal_group, without


def gain_of(board: Board, group: Group) -> int:
    """What taking the group adds to the score, bonuses apart."""
    return board.rules.gain(len(group), board.counts(), board.kind_at(*group[0]))


class GameState:
    """The start of a game, or the result of taking `group` in the state `before`."""

    def __init__(self, board: Board, before: GameState | None = None, group: Group | None = None):
        self.board = board
        self.before = before
        self.group = group or []
        self.points: int = before.points + board.rules.points(len(self.group)) if before else 0
        self.kinds_at_start: int = before.kinds_at_start if before else len(board.counts())
        self.score = board.rules.score(self.points, board.counts(), self.kinds_at_start)
        self._over: bool | None = None

    @classmethod
    def resumed(cls, board: Board, points: int, kinds_at_start: int) -> GameState:
        """A position from the middle of a game, without the moves that led to it."""
        state = cls(board)
        state.points, state.kinds_at_start = points, kinds_at_start
        state.score = board.rules.score(points, board.counts(), kinds_at_start)
        return state

    @property
    def over(self) -> bool:
        """Remembered, because the page asks at every move of the pointer."""
        if self._over is None:
            self._over = self.board.over
        return self._over

    @property
    def gain(self) -> int:
        """What the last move added to the score, bonus included."""
        return self.score - self.before.score if self.before else 0

    @property
    def bonus(self) -> int:
        return self.gain - gain_of(self.before.board, self.group) if self.before else 0

    def after(self, group: Group) -> GameState:
        return GameState(without(self.board, group), self, group)

    def take(self, column: int, row: int) -> GameState:
        return self.after(legal_group(self.board, column, row))


def states_along(start: GameState, line: list[Cell]) -> list[GameState]:
    """The start, and the state after each move."""
    states = [start]
    for move in line:
        states.append(states[-1].take(*move))
    return states


def moves_of(states: list[GameState]) -> list[Cell]:
    """Those that lead from the first state to the last."""
    return [state.group[0] for state in states[1:]]
