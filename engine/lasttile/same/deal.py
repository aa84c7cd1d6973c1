"""Seeded deals. A deal number must give the same board for ever: this is deal format 1."""

from __future__ import annotations

from lasttile.same.board import MAX_KINDS, MAX_SIDE, Board

MAX_SEED = (1 << 64) - 1
# The boards of the full game: rows and columns.
SHAPES = {"wide": (9, 19), "upright": (16, 9), "small": (9, 16), "large": (11, 17)}


class SplitMix64:
    """Steele, Lea and Flood's generator. Seeded `random` differs between interpreters."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def next(self) -> int:
        self._state = (self._state + 0x9E3779B97F4A7C15) & MAX_SEED
        mixed = self._state
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & MAX_SEED
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & MAX_SEED
        return mixed ^ (mixed >> 31)


def deal(seed: int, *, rows: int = 9, columns: int = 19, kinds: int = 5) -> Board:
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
    return Board(
        ["".join([str(draws.next() % kinds + 1) for _ in range(rows)]) for _ in range(columns)]
    )
