"""Hunts for a line that clears, with ever wider beams."""

from __future__ import annotations

from collections.abc import Generator

from lasttile.same.board import Board
from lasttile.search.beam import Beam
from lasttile.search.evaluation import Evaluation, kinds_by_count
from lasttile.search.layout import Layout
from lasttile.search.weights import CLEARING
from lasttile.search.widths import first_width, wider


def hunt(layout: Layout, board: Board, memory_bytes: int) -> Generator[int, None, list[bytes]]:
    """Search, perhaps for ever, for a path to a clear board. Yields counts of positions."""
    start, kinds = layout.key(board), kinds_by_count(board)
    width = first_width(board.tiles_left)
    while True:
        # Favouring each kind in turn sends the beams down different lines.
        for kind in kinds:
            beam = Beam(layout, start, Evaluation(CLEARING, kind), width, memory_bytes)
            yield from beam.run()
            for ending in beam.endings():
                return beam.path(ending)
            width = wider(width)
