"""A whole game: moves, score and undo."""

from __future__ import annotations

from lasttile.core.history import History
from lasttile.same.rules.board import Board, Cell, columns_of, with_rules
from lasttile.same.rules.rules import CLASSIC, SCORINGS, UNDO_COST, Rules
from lasttile.same.rules.state import GameState, moves_of


def scored_by(board: Board, scoring: str | None) -> Board:
    if scoring is None:
        return board
    if scoring not in SCORINGS:
        raise ValueError(f"scoring must be 'classic' or 'standard', not {scoring!r}")
    return with_rules(board, Rules(board.rules.min_group, scoring, board.rules.slide))


class Game:
    """One board being played. `scoring`, "classic" or "standard", replaces that of its rules.

    In Jupyter it draws its position and its score.

    >>> game = Game(parse_board(".TK/OOK/TTK"))
    >>> game.gain(0, 1), game.copy().take(2, 0), game.score
    (102, 3, -8)
    >>> game.take(0, 1), game.score
    (2, 94)
    >>> game.undo(), game.score
    (True, -18)
    """

    def __init__(self, board: Board, *, scoring: str | None = None, undo_cost: int = UNDO_COST):
        self._boards_rules = board.rules
        board = scored_by(board, scoring)
        self._history = History(GameState(board))
        self._undo_cost = undo_cost if board.rules.scoring == CLASSIC else 0
        self._undos = 0

    @property
    def board(self) -> Board:
        """The position now."""
        board = self._history.now.board
        return board if board.rules is self._boards_rules else with_rules(board, self._boards_rules)

    @property
    def score(self) -> int:
        """The score now."""
        return self._history.now.score - self._undo_cost * self._undos

    @property
    def moves(self) -> list[Cell]:
        """The line from the start to here. Each move is the first cell of its group."""
        return moves_of(self._history.so_far)

    def take(self, column: int, row: int) -> int:
        """Take a group and return its size. Raises `IllegalMoveError` if there is none."""
        self._history.push(self._history.now.take(column, row))
        return len(self._history.now.group)

    def gain(self, column: int, row: int) -> int:
        """What `take` would add to the score, bonuses included. It plays nothing."""
        return self._history.now.take(column, row).gain

    def undo(self) -> bool:
        """Take back a move, if there is one. Under classic scoring it costs `undo_cost`."""
        undone = self._history.go_to(self._history.index - 1)
        self._undos += undone
        return undone

    def redo(self) -> bool:
        """Play the last undone move again, if there is one. The undo is not refunded."""
        return self._history.go_to(self._history.index + 1)

    def copy(self) -> Game:
        """The same game, with its undo and redo, to play on without changing this one."""
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        twin._history = self._history.copy()
        return twin

    __copy__ = copy

    def _repr_svg_(self) -> str:
        from lasttile.same.rules.picture import board_svg

        return board_svg(columns_of(self.board), self._summary())

    def _repr_html_(self) -> str:
        from lasttile.same.rules.picture import image_html

        return image_html(self._repr_svg_(), f"{repr(self.board)[1:-1]}. {self._summary()}")

    def _summary(self) -> str:
        board, moves = self.board, self._history.index
        ending = "" if not board.over else ", game over" if board.width else ", cleared"
        return f"Score {self.score} after {moves} {'move' if moves == 1 else 'moves'}{ending}"
