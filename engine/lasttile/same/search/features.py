"""What the evaluation looks at. Each feature is a mask, and its value is the mask's bit count.

The *kept* kind is the one being saved for last. A *lone* tile is in no group, and a *still* one
has no group at or below its row in three columns. *Kin* are tiles of the same kind. The *skeleton*
is what would remain if every group burst at once: it shows which lone tiles have help coming.
"""

from __future__ import annotations

import functools
from typing import NamedTuple

from lasttile.same.search.batch import Batch
from lasttile.same.search.layout import all_tiles, matches, tiles_of_kind
from lasttile.same.search.successors import in_groups, without

_LOW_ROWS = 4


class Features(NamedTuple):
    masks: dict[str, int]
    skeleton: int  # the tiles of one, by which a beam tells positions apart
    kept: tuple[int, ...] = ()  # the kept tiles now, and once the others have burst twice


def for_clearing(batch: Batch, kept_kind: int) -> Features:
    floor = batch.floor
    now = _Layer(batch, batch.planes, kept_kind)
    first = now.skeleton()
    second = first.skeleton()
    third = second.skeleton()
    fourth = third.skeleton()
    others = now.tiles ^ now.kept
    kinds_left, stranded_kinds = _kinds(batch, fourth.planes)
    masks = {
        "tiles": now.tiles,
        "columns": now.tiles & floor,
        "steps in the skyline": now.tiles ^ (now.tiles << batch.layout.stride),
        "joins upward": now.up & others,
        "joins across": now.right & others,
        "stacked tiles": now.stacked & others,
        "lone tiles": now.lone & others,
        "lone tiles on the floor": now.lone & floor,
        "lone tiles high up": now.lone_high_up(),
        "lone tiles under lone tiles": now.lone & (now.lone >> 1),
        "lone tiles at the sides": now.lone_at_sides(),
        "still tiles": now.still(),
        **_near_misses(batch, now.lone, others),
        **_far_from_kin(batch, now.lone),
        "kept tiles": now.kept,
        "kept joins upward": now.up & now.kept,
        "kept joins across": now.right & now.kept,
        "lone kept tiles": now.lone & now.kept,
        "columns joined by kept tiles": now.joined_by_kept(),
        "first skeleton: tiles": first.tiles,
        "first skeleton: lone tiles": first.lone ^ (first.lone & first.kept),
        "first skeleton: lone tiles on the floor": first.lone & floor,
        "first skeleton: lone tiles at the sides": first.lone_at_sides(),
        "first skeleton: still tiles": first.still(),
        "second skeleton: tiles": second.tiles,
        "second skeleton: columns": second.tiles & floor,
        "second skeleton: lone tiles": second.lone,
        "second skeleton: lone tiles on the floor": second.lone & floor,
        "second skeleton: still tiles": second.still(),
        "second skeleton: kept joins upward": second.up & second.kept,
        "second skeleton: kept joins across": second.right & second.kept,
        "second skeleton: lone kept tiles": second.lone & second.kept,
        "second skeleton: columns joined by kept tiles": second.joined_by_kept(),
        "third skeleton: tiles": third.tiles,
        "fourth skeleton: lone tiles": fourth.lone,
        "fourth skeleton: lone tiles on the floor": fourth.lone & floor,
        "fourth skeleton: lone tiles at the sides": fourth.lone_at_sides(),
        "fourth skeleton: lone kept tiles": fourth.lone & fourth.kept,
        "fourth skeleton: kinds": kinds_left,
        "fourth skeleton: kinds too few to take": stranded_kinds,
    }
    if batch.layout.min_group > 2:
        for name, layer in ("now", now), ("first", first), ("second", second), ("fourth", fourth):
            up, right = layer.loose_joins()
            masks |= {f"{name}: loose joins upward": up, f"{name}: loose joins across": right}
        masks["lone tiles with few kin in three columns"] = _short_of_kin(batch, now)
        masks["second skeleton: lone tiles with few kin"] = _short_of_kin(batch, second)
        masks["third skeleton: lone tiles"] = third.lone
        masks["fourth skeleton: tiles"] = fourth.tiles
        masks["fourth skeleton: columns"] = fourth.tiles & floor
        masks["fourth skeleton: still tiles"] = fourth.still()
    return Features(masks, first.tiles)


def for_scoring(batch: Batch, kept_kind: int) -> Features:
    """The kept kind stays in the first two skeletons, which show how well it will gather."""
    floor, stride = batch.floor, batch.layout.stride
    now = _Layer(batch, batch.planes, kept_kind)
    first = now.skeleton(keeping=True)
    second = first.skeleton(keeping=True)
    fourth = second.skeleton().skeleton()
    others = now.tiles ^ now.kept
    kinds_left, stranded_kinds = _kinds(batch, fourth.planes)
    masks = {
        "tiles": now.tiles,
        "steps in the skyline": now.tiles ^ (now.tiles << stride),
        "joins upward": now.up & others,
        "joins across": now.right & others,
        "stacked tiles": now.stacked & others,
        "lone tiles": now.lone & others,
        "lone tiles high up": now.lone_high_up(),
        "lone tiles under lone tiles": now.lone & (now.lone >> 1),
        "lone tiles at the sides": now.lone_at_sides(),
        "still tiles": now.still(),
        "tiles with kin diagonally above": others & _kin_diagonally(batch)[0],
        **_far_from_kin(batch, now.lone),
        "tiles under kept tiles": now.under_kept(),
        "kept tiles": now.kept,
        "kept joins upward": now.up & now.kept,
        "kept joins across": now.right & now.kept,
        "first skeleton: joins upward": first.up ^ (first.up & first.kept),
        "first skeleton: joins across": first.right ^ (first.right & first.kept),
        "first skeleton: lone tiles on the floor": first.lone & floor,
        "first skeleton: lone tiles at the sides": first.lone_at_sides(),
        "first skeleton: still tiles": first.still(),
        "first skeleton: kept joins upward": first.up & first.kept,
        "second skeleton: columns": second.tiles & floor,
        "second skeleton: lone tiles on the floor": second.lone & floor,
        "second skeleton: lone tiles under kept tiles": second.lone & second.under_kept(),
        "second skeleton: kept joins upward": second.up & second.kept,
        "second skeleton: kept joins across": second.right & second.kept,
        "second skeleton: lone kept tiles": second.lone & second.kept,
        "fourth skeleton: columns": fourth.tiles & floor,
        "fourth skeleton: lone tiles": fourth.lone,
        "fourth skeleton: lone tiles on the floor": fourth.lone & floor,
        "fourth skeleton: lone tiles at the sides": fourth.lone_at_sides(),
        "fourth skeleton: kinds": kinds_left,
        "fourth skeleton: kinds too few to take": stranded_kinds,
    }
    return Features(masks, second.tiles, (now.kept, second.kept))


class _Layer:
    """The positions of a batch, or one of their skeletons."""

    def __init__(self, batch: Batch, planes: list[int], kept_kind: int) -> None:
        self._batch, self._kept_kind = batch, kept_kind
        self.planes = planes
        self.tiles = all_tiles(planes)
        up, right = matches(planes, self.tiles, 1), matches(planes, self.tiles, batch.layout.stride)
        self.up, self.right = in_groups(batch, up, right)
        self._all_up, self._all_right = up, right
        self.stacked = self.up | self.up << 1
        self.grouped = self.stacked | self.right | self.right << batch.layout.stride
        self.lone = self.tiles ^ self.grouped

    @functools.cached_property
    def kept(self) -> int:
        return tiles_of_kind(self.planes, self._kept_kind)

    def skeleton(self, keeping: bool = False) -> _Layer:
        burst = self.grouped ^ (self.grouped & self.kept) if keeping else self.grouped
        planes = without(self._batch, self.planes, self.tiles, burst)
        return _Layer(self._batch, planes, self._kept_kind)

    def loose_joins(self) -> tuple[int, int]:
        """Upward and across, among tiles that are too few to be a group."""
        return self._all_up ^ self.up, self._all_right ^ self.right

    def still(self) -> int:
        batch, stride = self._batch, self._batch.layout.stride
        stops = self.grouped | self.grouped << stride | self.grouped >> stride | batch.ceiling
        below = self.lone & (stops - batch.floor)
        return below ^ (below & stops)

    def lone_high_up(self) -> int:
        floor = self._batch.floor
        low = (floor << min(_LOW_ROWS, self._batch.layout.height)) - floor
        return self.lone ^ (self.lone & low)

    def under_kept(self) -> int:
        """The other tiles below the highest kept tile of each column."""
        batch, below, rows = self._batch, self.kept, 1
        within = batch.cells  # the cells from which so many rows up is still in the column
        while rows < batch.layout.height:
            below |= (below >> rows) & within
            within &= within >> rows
            rows *= 2
        return below ^ self.kept

    def lone_at_sides(self) -> int:
        """In the first column, and in the last."""
        batch, used = self._batch, self.tiles & self._batch.floor
        inner = used & used << batch.layout.stride & used >> batch.layout.stride
        sides = used ^ inner
        return self.lone & ((sides << batch.layout.height) - sides)

    def joined_by_kept(self) -> int:
        return ((self.right & self.kept) + self._batch.cells) & self._batch.ceiling


def _near_misses(batch: Batch, lone: int, others: int) -> dict[str, int]:
    """Tiles that a fall of one row would join."""
    planes, tiles = batch.planes, batch.tiles
    kin_above, kin_below = _kin_diagonally(batch)
    # From a column's top row, two rows up is the floor of the next column.
    two_up = matches(planes, tiles & (tiles >> 1), 2)
    kin_beyond = two_up | two_up << 2
    return {
        "tiles with kin diagonally above": kin_above & others,
        "lone tiles with kin diagonally below": kin_below & lone,
        "lone tiles with kin two rows away": kin_beyond & lone,
        "lone tiles with none of those": lone ^ (lone & (kin_above | kin_below | kin_beyond)),
    }


def _kin_diagonally(batch: Batch) -> tuple[int, int]:
    """The tiles with kin at a corner above, and those with kin at a corner below."""
    stride = batch.layout.stride
    up_right = matches(batch.planes, batch.tiles, stride + 1)
    down_right = matches(batch.planes, batch.tiles, stride - 1)
    return up_right | down_right << stride - 1, down_right | up_right << stride + 1


def _short_of_kin(batch: Batch, layer: _Layer) -> int:
    """Lone tiles that the columns beside them cannot make up to three."""
    stride, short = batch.layout.stride, 0
    for kind in batch.layout.kinds:
        tiles = tiles_of_kind(layer.planes, kind)
        one = (tiles + batch.cells) & batch.ceiling
        rest = tiles & ((tiles | batch.ceiling) - batch.floor)
        two = (rest + batch.cells) & batch.ceiling
        left, right = one << stride, one >> stride
        enough = two & (left | right) | two << stride | two >> stride | left & right
        enough &= batch.ceiling
        short |= tiles ^ (tiles & (enough - (enough >> batch.layout.height)))
    return short & layer.lone


def _far_from_kin(batch: Batch, lone: int) -> dict[str, int]:
    stride = batch.layout.stride
    in_column = beside = kinds = 0
    for kind in batch.layout.kinds:
        tiles = tiles_of_kind(batch.planes, kind)
        columns = _columns_with(batch, tiles)
        in_column |= tiles & _columns_with(batch, tiles & ((tiles | batch.ceiling) - batch.floor))
        beside |= tiles & (columns << stride | columns >> stride)
        kinds = kinds >> 1 | batch.any_in(tiles)
    alone = lone ^ (lone & in_column)
    return {
        "kinds": kinds,
        "lone tiles with no kin in their column": alone,
        "tiles with no kin in three columns": alone ^ (alone & beside),
    }


def _kinds(batch: Batch, planes: list[int]) -> tuple[int, int]:
    """A bit for each kind that is left, and one for each that has too few for a group."""
    left = several = 0
    too_few = batch.layout.min_group - 1
    for kind in batch.layout.kinds:
        tiles = tiles_of_kind(planes, kind)
        left = left >> 1 | batch.any_in(tiles)
        several = several >> 1 | batch.any_in(batch.without_first(tiles, too_few))
    return left, left ^ several


def _columns_with(batch: Batch, mask: int) -> int:
    """Every cell of the columns in which the mask has a bit."""
    carried = (mask + batch.cells) & batch.ceiling
    return carried - (carried >> batch.layout.height)
