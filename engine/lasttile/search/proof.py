"""Exhaustive search: depth first, a batch of positions at a time."""

from __future__ import annotations

from collections.abc import Generator

from lasttile.search.batch import Batch, batch_size
from lasttile.search.knowledge import Refuted
from lasttile.search.layout import CLEAR, Layout
from lasttile.search.successors import rounds


class _Frame:
    """Some positions, and those of their successors that are still to be tried."""

    def __init__(self, keys: list[bytes], parents: list[int]) -> None:
        self.keys = keys
        self.parents = parents  # for each key, an index into the keys of the frame before
        self.untried: dict[bytes, int] = {}


def prove(
    layout: Layout, start: bytes, refuted: Refuted, memory_bytes: int
) -> Generator[int, None, list[bytes] | None]:
    """Find a path to a clear board, or None if there is none. Yields counts of positions.

    A position joins `refuted` only once all its successors have failed, so stopping early is safe.
    """
    tiles = layout.tiles(start)
    room = memory_bytes // layout.entry_bytes
    stack = [_Frame([start], [0])]
    while stack:
        frame = stack[-1]
        batch = Batch(layout, frame.keys)
        for taken in rounds(batch, only_hopeful=True):
            frame.untried.update(zip(taken.keys, taken.parents(), strict=True))
            if CLEAR in frame.untried:
                return _path(stack, frame.untried[CLEAR])
            yield batch.size
        held = sum([len(open_frame.untried) + len(open_frame.keys) for open_frame in stack])
        # A position has at most one successor for every two tiles.
        size = max(1, min(batch_size(layout), (room - held) // tiles))
        while stack:
            following = _next_frame(stack[-1], refuted.keys_for(layout), size)
            if following.keys:
                stack.append(following)
                break
            refuted.add(layout, stack.pop().keys)
            yield 0
    return None


def _next_frame(frame: _Frame, known: set[bytes], size: int) -> _Frame:
    keys: list[bytes] = []
    parents: list[int] = []
    untried = frame.untried
    while untried and len(keys) < size:
        key, parent = untried.popitem()
        if key not in known:
            keys.append(key)
            parents.append(parent)
    return _Frame(keys, parents)


def _path(stack: list[_Frame], index: int) -> list[bytes]:
    path = [CLEAR]
    for frame in reversed(stack):
        path.append(frame.keys[index])
        index = frame.parents[index]
    return path[::-1]
