"""A variant of the full game: its shape, its number of kinds, and whether its deals all clear."""

from __future__ import annotations

from lasttile.same.rules.board import MAX_KINDS, Board, Cell
from lasttile.same.rules.deal import SHAPES, deal
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.same.rules.rules import DEFAULT_RULES, Rules
from lasttile.same.rules.site import site_rules

STANDARD_KINDS = 5


def offered_kinds() -> range:
    """The numbers of kinds that the site deals."""
    is_easy = site_rules().min_group == 2 and len(KIND_NAMES) > 3
    return range(3 if is_easy else 2, len(KIND_NAMES) + 1)


def usual_kinds() -> int:
    """Those of a first game, and of the deal of the day. The classic game has five at most."""
    is_classic = site_rules() == DEFAULT_RULES
    return min(len(KIND_NAMES), STANDARD_KINDS) if is_classic else len(KIND_NAMES)


def clearable_kinds() -> int:
    """The most with which many deals clear. The ladder's saves rest on this rule."""
    return min(len(KIND_NAMES), {2: STANDARD_KINDS, 3: 3}.get(site_rules().min_group, 2))


class Variant:
    """Its name is `wide` for the standard game, and otherwise like `wide4` or `wide5c`."""

    def __init__(self, shape: str, kinds: int = STANDARD_KINDS, clearable: bool = False) -> None:
        self.shape = shape
        self.kinds = kinds
        self.clearable = clearable
        self.is_standard = kinds == STANDARD_KINDS and not clearable
        suffix = "c" if clearable else ""
        self.name = shape if self.is_standard else f"{shape}{kinds}{suffix}"

    def harder(self) -> Variant | None:
        """What to try after a clear: another kind, and at last a deal that may not clear."""
        if self.kinds < usual_kinds():
            return Variant(self.shape, self.kinds + 1, clearable=True)
        return Variant(self.shape, self.kinds) if self.clearable else None

    def board(self, seed: int, rules: Rules | None = None) -> Board:
        rows, columns = SHAPES[self.shape]
        return deal(seed, rows=rows, columns=columns, kinds=self.kinds, rules=rules or site_rules())

    @property
    def is_usual(self) -> bool:
        return self.kinds == usual_kinds() and not self.clearable


# All that a save may name. An author may have taken some of the kinds away since.
VARIANTS = {
    variant.name: variant
    for variant in [
        Variant(shape, kinds, clearable)
        for shape in SHAPES
        for kinds in range(2, MAX_KINDS + 1)
        for clearable in (False, True)
    ]
}


class ClearedDeal:
    """Making one replays the line, and raises ValueError unless it clears the deal."""

    def __init__(
        self, variant: Variant, seed: int, line: list[Cell], rules: Rules | None = None
    ) -> None:
        self.seed = seed
        self.line = line
        self.boards = [variant.board(seed, rules)]  # before each move, and then empty
        for move in line:
            self.boards.append(self.boards[-1].take(*move))
        if self.boards[-1].width:
            raise ValueError("the line does not clear the board")
