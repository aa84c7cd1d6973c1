"""Hunts for a line that clears, with ever wider beams."""

from collections.abc import Generator, Iterator
from itertools import cycle

from lasttile.same.rules.board import Board
from lasttile.same.search.beam import Beam
from lasttile.same.search.evaluation import Clearing, kinds_by_count, weights_for
from lasttile.same.search.layout import Layout

_KINDS_TRIED = 3
_TIDINESS = 0.2
_GROWTH_PERCENT = 30
_WIDEST = 1_000_000


def first_width(tiles: int) -> int:
    """A width at which a search takes under a tenth of a second, or else the least."""
    return max(1, min(8, 2000 // tiles))


def wider(width: int) -> int:
    """The next search's width. Each is a fresh chance, so many small steps beat a few large."""
    return min(width + 1 + width * _GROWTH_PERCENT // 100, _WIDEST)


def attempts(board: Board, width: int) -> Iterator[tuple[Clearing, int]]:
    """Evaluations and widths without end. Each starts from the other side, with another kind."""
    weights = weights_for(board.rules.min_group)
    for kind, mirrored in zip(cycle(kinds_by_count(board)[:_KINDS_TRIED]), cycle((False, True))):
        yield Clearing(weights, kind, _TIDINESS, mirrored), width
        width = wider(width)


def hunt(layout: Layout, board: Board, memory_bytes: int) -> Generator[int, None, list[bytes]]:
    """Search, perhaps for ever, for a path to a clear board. Yields counts of positions."""
    start, planned = layout.key(board), attempts(board, first_width(board.tiles_left))
    while True:
        beam = Beam(layout, start, *next(planned), memory_bytes)
        yield from beam.run()
        for ending in beam.endings():
            return beam.path(ending)
