"""Seeded deals. A deal number must give the same board for ever: this is deal format 1."""

from lasttile.core.chance import MAX_SEED, SplitMix64
from lasttile.same.rules.board import MAX_KINDS, MAX_SIDE, Board
from lasttile.same.rules.rules import DEFAULT_RULES, Rules

__all__ = ["MAX_SEED", "SHAPES", "SplitMix64", "deal"]

# The boards of the full game: rows and columns.
SHAPES = {"wide": (9, 19), "upright": (16, 9), "small": (9, 16), "large": (11, 17)}


def deal(
    seed: int, *, rows: int = 9, columns: int = 19, kinds: int = 5, rules: Rules | None = None
) -> Board:
    """A full board with each tile drawn independently. It may be impossible to clear.

    A seed from 0 to 2⁶⁴ − 1 gives the same board everywhere, for ever.
    """
    for name, value, least, most in (
        ("seed", seed, 0, MAX_SEED),
        ("rows", rows, 1, MAX_SIDE),
        ("columns", columns, 1, MAX_SIDE),
        ("kinds", kinds, 1, MAX_KINDS),
    ):
        if not isinstance(value, int) or not least <= value <= most:
            raise ValueError(f"{name} must be a whole number from {least} to {most}, not {value!r}")
    draws = SplitMix64(seed)
    tiles = ["".join([str(draws.next() % kinds + 1) for _ in range(rows)]) for _ in range(columns)]
    return Board(tiles, rules or DEFAULT_RULES)
