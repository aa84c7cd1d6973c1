"""What the evaluation looks at. Each feature is a mask, and its value is the mask's bit count.

The *kept* kind is the one being saved for last. A *lone* tile is of another kind, and in no group.
"""

from __future__ import annotations

from lasttile.search.batch import Batch
from lasttile.search.layout import tiles_of_kind


def features(batch: Batch, kept_kind: int) -> dict[str, int]:
    stride, tiles, floor = batch.layout.stride, batch.tiles, batch.floor
    kinds = {kind: tiles_of_kind(batch.planes, kind) for kind in batch.layout.kinds}
    kept = kinds.pop(kept_kind, 0)
    others = tiles ^ kept

    up, right = batch.matches(1), batch.matches(stride)
    rising, falling = batch.matches(stride + 1), batch.matches(stride - 1)
    # Offsets of two could wrap into the next column or slot, so the step between must be a cell.
    over_one = batch.matches(2) & (batch.cells >> 1)
    across_one = batch.matches(2 * stride) & (batch.cells >> stride)
    steeply_rising = batch.matches(stride + 2) & (batch.cells >> 1)
    steeply_falling = batch.matches(stride - 2) & (batch.cells ^ floor)

    stacked = up | up << 1
    single = tiles ^ (stacked | right | right << stride)
    lone = single & others
    kin_below = falling | rising << stride + 1
    kin_above = rising | falling << stride - 1
    kin_in_column = over_one | over_one << 2
    kin_two_off = (
        steeply_rising
        | steeply_falling
        | steeply_rising << stride + 2
        | steeply_falling << stride - 2
    )
    kin_near = kin_below | kin_above | kin_in_column | kin_two_off

    cut_off = only_in_column = first_in_column = present = scarce = 0
    for index, kind in enumerate(kinds.values()):
        columns = _columns_with(batch, kind)
        cut_off |= kind ^ (kind & (columns << stride | columns >> stride))
        later = kind & ((kind | batch.ceiling) - floor)
        first_in_column |= kind ^ later
        only_in_column |= kind ^ (kind & _columns_with(batch, later))
        has_any = batch.any_in(kind)
        has_four = batch.any_in(batch.without_first(batch.without_first(batch.without_first(kind))))
        present |= has_any >> index
        scarce |= (has_any ^ has_four) >> index

    used_floor = tiles & floor
    inner = _columns_with(batch, (used_floor << stride) & (used_floor >> stride))
    lone_at_edge = lone ^ (lone & inner)
    loose_cut_off = cut_off ^ (cut_off & stacked)
    no_kept = others ^ (others & _columns_with(batch, kept))
    # Subtracting the floor marks all that is under a column's lowest kept tile.
    under_kept = (others ^ no_kept) & ((kept | batch.ceiling) - floor)
    return {
        "tiles": tiles,
        "columns": used_floor,
        "steps in the skyline": tiles ^ (tiles << stride),
        "kinds": present,
        "kinds of three tiles or fewer": scarce,
        "kinds in each column": first_in_column,
        "joins upward": up & others,
        "joins across": right & others,
        "stacked tiles": stacked & others,
        "tiles with kin diagonally below": kin_below & others,
        "tiles with kin two rows off": kin_two_off & others,
        "pairs one apart in a column": (over_one ^ (over_one & up)) & others,
        "pairs one apart in a row": across_one & others,
        "lone tiles": lone,
        "lone tiles with no kin near": lone ^ (lone & kin_near),
        "lone tiles with kin diagonally above": lone & kin_above,
        "lone tiles on the floor": lone & floor,
        "lone tiles at an edge": lone_at_edge,
        "lone tiles in a corner": lone_at_edge & floor,
        "lone tiles under lone tiles": lone & (lone >> 1),
        "lone tiles with no kin in the column": lone & only_in_column,
        "unstacked tiles with no kin in the next columns": loose_cut_off,
        "tiles with no kin in three columns": cut_off & only_in_column,
        "kept tiles": kept,
        "kept joins upward": up & kept,
        "kept joins across": right & kept,
        "kept tiles in no group": single & kept,
        "kept tiles on the floor": kept & floor,
        "lone tiles under every kept tile": lone & under_kept,
        "lone tiles in columns with no kept tile": lone & no_kept,
    }


def _columns_with(batch: Batch, mask: int) -> int:
    """Every cell of the columns in which the mask has a bit."""
    carried = (mask + batch.cells) & batch.ceiling
    return carried - (carried >> batch.layout.height)
