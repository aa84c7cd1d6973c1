"""Hunts for a line that clears, with ever wider beams."""

from collections.abc import Generator, Iterator
from itertools import cycle

from lasttile.same.rules.board import Board
from lasttile.same.search.beam import Beam, first_width, wider
from lasttile.same.search.evaluation import Evaluation, kinds_by_count
from lasttile.same.search.layout import Layout
from lasttile.same.search.weights import CLEARING

_KINDS_TRIED = 3
_TIDINESS = 0.2


def attempts(board: Board, width: int) -> Iterator[tuple[Evaluation, int]]:
    """Evaluations and widths without end. Each starts from the other side, with another kind."""
    for kind, mirrored in zip(cycle(kinds_by_count(board)[:_KINDS_TRIED]), cycle((False, True))):
        yield Evaluation(CLEARING, kind, 0, _TIDINESS, mirrored), width
        width = wider(width)


def hunt(layout: Layout, board: Board, memory_bytes: int) -> Generator[int, None, list[bytes]]:
    """Search, perhaps for ever, for a path to a clear board. Yields counts of positions."""
    start, planned = layout.key(board), attempts(board, first_width(board.tiles_left))
    while True:
        beam = Beam(layout, start, *next(planned), memory_bytes)
        yield from beam.run()
        for ending in beam.endings():
            return beam.path(ending)
