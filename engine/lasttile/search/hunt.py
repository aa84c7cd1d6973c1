"""Hunts for a line that clears, with ever wider beams."""

from __future__ import annotations

from collections.abc import Generator
from functools import partial
from itertools import count

from lasttile.same.board import Board
from lasttile.search.beam import Beam
from lasttile.search.evaluation import Evaluation, kinds_by_count
from lasttile.search.layout import Layout
from lasttile.search.weights import CLEARING

_LATE_TILES = 70
_LATE_WIDENING = 3


def widening_late(width: int, tiles: int) -> int:
    """Late positions are cheap, and that is where lines die."""
    return width * _LATE_WIDENING if tiles < _LATE_TILES else width


def hunt(layout: Layout, board: Board, memory_bytes: int) -> Generator[int, None, list[bytes]]:
    """Search, perhaps for ever, for a path to a clear board. Yields counts of positions."""
    kinds = kinds_by_count(board)
    width = 1 if board.tiles_left > 320 else 4
    for attempt in count():
        # Favouring another kind sends the beam down other lines, even at its greatest width.
        evaluation = Evaluation(CLEARING, kinds[attempt % min(2, len(kinds))])
        beam = Beam(
            layout, layout.key(board), evaluation, partial(widening_late, width), memory_bytes
        )
        yield from beam.run()
        if path := beam.clearing_path():
            return path
        width = min(2 * width, 1 << 20)
    raise AssertionError
