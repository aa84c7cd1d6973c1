"""A variant of the full game: its shape, its number of kinds, and whether its deals all clear."""

from __future__ import annotations

from lasttile.same.rules.board import Board
from lasttile.same.rules.deal import SHAPES, deal

KINDS = (3, 4, 5)
STANDARD_KINDS = 5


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
        if self.kinds < STANDARD_KINDS:
            return Variant(self.shape, self.kinds + 1, clearable=True)
        return Variant(self.shape) if self.clearable else None

    def board(self, seed: int) -> Board:
        rows, columns = SHAPES[self.shape]
        return deal(seed, rows=rows, columns=columns, kinds=self.kinds)


VARIANTS = {
    variant.name: variant
    for variant in [
        Variant(shape, kinds, clearable)
        for shape in SHAPES
        for kinds in KINDS
        for clearable in (False, True)
    ]
}
