"""A full game: a numbered deal, undo at a price, and potions."""

from __future__ import annotations

from lasttile.core.history import History
from lasttile.core.messages import _
from lasttile.same.deals.variant import VARIANTS, Variant, usual_kinds
from lasttile.same.rules.board import Board, Cell, IllegalMoveError, with_kind
from lasttile.same.rules.deal import MAX_SEED, SplitMix64
from lasttile.same.rules.moves import read_spelt_moves, spell_move
from lasttile.same.rules.rules import CLASSIC, UNDO_COST
from lasttile.same.rules.site import site_rules
from lasttile.same.rules.state import GameState

POTIONS = 3
POTION_COST = 100
# Below every date, so that a random deal is never some day's.
RANDOM_SEEDS = 10_000_000


def undo_cost() -> int:
    return UNDO_COST if site_rules().scoring == CLASSIC else 0


def potion_cost() -> int:
    return POTION_COST if site_rules().has_score else 0


class Deal:
    """`variant` is a name, such as `wide` or `wide4c`."""

    def __init__(self, variant: str, seed: int) -> None:
        self.variant = VARIANTS[variant]
        self.seed = seed
        self.name = f"{variant}-{seed}"
        # Being known to be clearable does not change a deal's tiles.
        self.board_name = f"{Variant(self.variant.shape, self.variant.kinds).name}-{seed}"

    @classmethod
    def of_day(cls, date: str) -> Deal:
        """One board for everyone, whatever their screen. `date` is YYYY-MM-DD."""
        return cls(Variant("wide", usual_kinds()).name, int(date.replace("-", "")))

    def board(self) -> Board:
        return self.variant.board(self.seed)

    def potion_kind(self, number: int, kinds: list[int]) -> int:
        """A stream apart from the tiles', or the first column would give the potions away."""
        draws = SplitMix64(self.seed ^ MAX_SEED)
        return kinds[[draws.next() for draw in range(number)][-1] % len(kinds)]


class FullGame:
    """A potion makes a state with no `before`, so neither undo nor a proof can cross it.

    `line` spells every move in two letters: column and row, a potion's column in capitals.
    """

    def __init__(self, dealt: Deal) -> None:
        self.deal = dealt
        self.history = History(GameState(dealt.board()))
        self.line = ""
        self.undos = 0
        self.potions: dict[int, Cell] = {}  # where each was used, by the index of its state

    @classmethod
    def replayed(cls, dealt: Deal, line: str, undos: int = 0) -> FullGame:
        game = cls(dealt)
        game.undos = undos
        for index, cell in enumerate(read_spelt_moves(line)):
            try:
                (game.use_potion if line[2 * index].isupper() else game.take)(cell)
            except IllegalMoveError:
                cause = _("Its move {move} cannot be played, so it is damaged.", move=index + 1)
                raise ValueError(cause) from None
        return game

    @property
    def state(self) -> GameState:
        return self.history.now

    @property
    def states(self) -> list[GameState]:
        return self.history.so_far

    @property
    def score(self) -> int:
        return self.score_at(self.history.index) - undo_cost() * self.undos

    @property
    def rank(self) -> int:
        """Its place in a table. With no score, the fewest tiles left come first."""
        return self.score if site_rules().has_score else -self.state.board.tiles_left

    @property
    def potions_left(self) -> int:
        """Those that can still be used: an empty board has no tile to change."""
        return POTIONS - len(self.potions) if self.state.board.width else 0

    @property
    def can_undo(self) -> bool:
        return self.state.before is not None

    def score_at(self, index: int) -> int:
        """Without the undos, since a record says how many there were but not when."""
        used = len([at for at in self.potions if at <= index])
        return self.states[index].score - potion_cost() * used

    def cells_played(self, index: int) -> list[Cell]:
        """The group or the potion's tile that led to this state."""
        return [self.potions[index]] if index in self.potions else self.states[index].group

    def take(self, cell: Cell) -> None:
        self.history.push(self.state.take(*cell))
        self.line += spell_move(self.state.group[0])

    def use_potion(self, cell: Cell) -> None:
        now = self.state
        if not (self.potions_left and now.board.kind_at(*cell)):
            raise IllegalMoveError(f"no potion can be used at {cell[0]},{cell[1]}")
        kind = self.deal.potion_kind(len(self.potions) + 1, sorted(self.states[0].board.counts()))
        board = with_kind(now.board, cell, kind)
        self.history.push(GameState.resumed(board, now.points, now.kinds_at_start))
        self.potions[self.history.index] = cell
        self.line += spell_move(cell, "A")

    def undo(self) -> bool:
        if not self.can_undo:
            return False
        self.history.go_to(self.history.index - 1)
        self.line = self.line[:-2]
        self.undos += 1
        return True
