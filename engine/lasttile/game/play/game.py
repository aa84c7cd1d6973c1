"""A full game: a numbered deal, undo at a price, and potions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.board import IllegalMoveError, with_kind
from lasttile.same.deal import MAX_SEED, SHAPES, SplitMix64, deal
from lasttile.same.score import UNDO_COST
from lasttile.same.step import Step

if TYPE_CHECKING:
    from lasttile.same.board import Board, Cell, Group

POTIONS = 3
POTION_COST = 100
# Below every date, so that a random deal is never some day's.
RANDOM_SEEDS = 10_000_000


class Deal:
    def __init__(self, shape: str, seed: int) -> None:
        self.shape = shape
        self.seed = seed
        self.name = f"{shape}-{seed}"

    @classmethod
    def of_day(cls, shape: str, date: str) -> Deal:
        """`date` is YYYY-MM-DD."""
        return cls(shape, int(date.replace("-", "")))

    def board(self) -> Board:
        rows, columns = SHAPES[self.shape]
        return deal(self.seed, rows=rows, columns=columns)

    def potion_kind(self, number: int, kinds: list[int]) -> int:
        """A stream apart from the tiles', or the first column would give the potions away."""
        draws = SplitMix64(self.seed ^ MAX_SEED)
        return kinds[[draws.next() for _ in range(number)][-1] % len(kinds)]


class Turn:
    """The start, or the position after a move. A potion's step has no `before`: it is a new start.

    `line` spells every move so far in two letters: column and row, a potion's column in capitals.
    """

    def __init__(self, step: Step, line: str, potions: int, potion_at: Cell | None = None) -> None:
        self.step = step
        self.line = line
        self.potions = potions
        self.potion_at = potion_at
        self.score = step.score - POTION_COST * potions
        self.over = step.board.over


class FullGame:
    def __init__(self, dealt: Deal) -> None:
        self.deal = dealt
        self.turns = [Turn(Step(dealt.board()), "", 0)]
        self.undos = 0

    @classmethod
    def replayed(cls, dealt: Deal, line: str, undos: int = 0) -> FullGame:
        game = cls(dealt)
        game.undos = undos
        for at in range(0, len(line), 2):
            cell = ord(line[at].lower()) - ord("a"), ord(line[at + 1]) - ord("a")
            try:
                (game.use_potion if line[at].isupper() else game.take)(cell)
            except IllegalMoveError:
                raise ValueError(f"move {at // 2 + 1} cannot be played, so it is damaged") from None
        return game

    @property
    def now(self) -> Turn:
        return self.turns[-1]

    @property
    def score(self) -> int:
        return self.now.score - UNDO_COST * self.undos

    @property
    def potions_left(self) -> int:
        """Those that can still be used: an empty board has no tile to change."""
        return POTIONS - self.now.potions if self.now.step.board.width else 0

    @property
    def can_undo(self) -> bool:
        return self.now.step.before is not None

    def take(self, cell: Cell) -> Group:
        now = self.now
        step = now.step.take(cell[0], cell[1])
        self.turns.append(Turn(step, now.line + _spelt(step.group[0], "a"), now.potions))
        return step.group

    def use_potion(self, cell: Cell) -> None:
        now = self.now
        if not now.step.board.kind_at(cell[0], cell[1]):
            raise IllegalMoveError(f"there is no tile at {cell[0]},{cell[1]}")
        if not self.potions_left:
            raise IllegalMoveError("no potion is left")
        kind = self.deal.potion_kind(now.potions + 1, sorted(self.turns[0].step.board.counts()))
        board = with_kind(now.step.board, cell, kind)
        step = Step.resumed(board, now.step.points, now.step.kinds_at_start)
        self.turns.append(Turn(step, now.line + _spelt(cell, "A"), now.potions + 1, cell))

    def undo(self) -> bool:
        if not self.can_undo:
            return False
        self.turns.pop()
        self.undos += 1
        return True


def _spelt(cell: Cell, first_column: str) -> str:
    return chr(ord(first_column) + cell[0]) + chr(ord("a") + cell[1])
