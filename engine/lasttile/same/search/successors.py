"""The rules' one move, made in every position of a batch at once."""

from collections.abc import Iterator
from itertools import compress, repeat

from lasttile.same.search.batch import Batch
from lasttile.same.search.layout import all_tiles, matches, tiles_of_kind


class Round:
    """The result of taking the next group in each position that still has one."""

    def __init__(self, batch: Batch, groups: int, only_hopeful: bool) -> None:
        self._batch = batch
        self._groups = groups
        planes = without(batch, batch.planes, batch.tiles, groups)
        wanted = batch.any_in(groups)
        if only_hopeful:
            wanted ^= wanted & _has_stranded_kind(batch, planes)
        self._wanted = batch.flags(wanted)
        self.keys = list(
            map(bytes.rstrip, compress(batch.keys(planes), self._wanted), repeat(b"\0"))
        )

    def sizes(self) -> Iterator[int]:
        """For each of `keys`, how many tiles its move took."""
        return compress(self._batch.count(self._groups), self._wanted)

    def groups(self) -> Iterator[bytes]:
        """For each of `keys`, the tiles that its move took, as `Batch.split` gives them."""
        return compress(self._batch.split(self._groups), self._wanted)

    def parents(self, first: int = 0) -> Iterator[int]:
        """For each of `keys`, which position it came from, counting the batch from `first`."""
        return compress(range(first, first + self._batch.size), self._wanted)


def rounds(batch: Batch, only_hopeful: bool) -> Iterator[Round]:
    """Every successor. `only_hopeful` leaves out those with too few of a kind for a group."""
    for groups in every_group(batch):
        yield Round(batch, groups, only_hopeful)


def every_group(batch: Batch, spared_kind: int = 0) -> Iterator[int]:
    """The groups from left to right. A spared kind's are left out wherever there is another."""
    up, right = joins(batch, batch.planes, batch.tiles)
    seeds = up | right  # a group's first cell is always joined upward or to the right
    if spared_kind:
        others = seeds ^ (seeds & tiles_of_kind(batch.planes, spared_kind))
        seeds = others | seeds & batch.slots_without(others)
    return groups_with(batch, seeds, up, right)


def groups_with(batch: Batch, seeds: int, up: int, right: int) -> Iterator[int]:
    """The groups that hold a seed, one from each position at a time, given their `joins`."""
    stride = batch.layout.stride
    while seeds:
        groups, grown = 0, seeds ^ batch.without_first(seeds)
        while grown != groups:
            groups = grown
            grown |= (grown & right) << stride
            grown |= ((grown & up) + up) ^ up  # the carry climbs a whole run
            grown |= (grown >> 1) & up
            grown |= (grown >> stride) & right
        seeds ^= seeds & groups
        yield groups


def stuck(batch: Batch) -> bytes:
    """A byte for each position, which is true where no group is left."""
    up, right = joins(batch, batch.planes, batch.tiles)
    return batch.flags(batch.any_in(up | right) ^ batch.last_bit)


def without(batch: Batch, planes: list[int], tiles: int, taken: int) -> list[int]:
    """The planes after `taken` leaves `tiles`, the rest fall and columns slide."""
    planes = [plane ^ (plane & taken) for plane in planes]
    planes = _close_gaps(planes, taken, batch.floor, batch.ceiling, 1)
    emptied = (tiles ^ all_tiles(planes)) & batch.floor
    return _close_gaps(planes, emptied, batch.first_bit, batch.last_bit, batch.layout.stride)


def joins(batch: Batch, planes: list[int], tiles: int) -> tuple[int, int]:
    """The tiles in groups that are joined to the tile above, and those joined on the right."""
    return in_groups(batch, matches(planes, tiles, 1), matches(planes, tiles, batch.layout.stride))


def in_groups(batch: Batch, up: int, right: int) -> tuple[int, int]:
    """Of all the joins, those within a set of tiles that is large enough to take."""
    least, stride = batch.layout.min_group, batch.layout.stride
    if least == 2:
        return up, right
    # Among three tiles or more, every join has an end with a second join.
    hubs = with_two_joins(up, right, stride)
    if least > 3:
        # Among four or more, every such tile has a third join, or is joined to another like it.
        above, beside = up & hubs & hubs >> 1, right & hubs & hubs >> stride
        down, left = up << 1, right << stride
        forks = up & down & (right | left) | right & left & (up | down)
        hubs = forks | above | above << 1 | beside | beside << stride
    if least > 4:
        for groups in groups_with(batch, hubs, up, right):
            hubs ^= hubs & groups & batch.slots_without(batch.without_first(groups, least - 1))
    return up & (hubs | hubs >> 1), right & (hubs | hubs >> stride)


def with_two_joins(up: int, right: int, stride: int) -> int:
    """The tiles that have two of these joins, or more."""
    down, left = up << 1, right << stride
    return up & down | right & left | (up | down) & (right | left)


def _close_gaps(planes: list[int], gaps: int, starts: int, ends: int, step: int) -> list[int]:
    """In each stretch from a start to an end, close the lowest gap until none is left."""
    while gaps:
        stops = gaps | ends
        borrowed = stops - starts
        below = borrowed ^ (borrowed & stops)
        planes = [(settled := plane & below) | ((plane ^ settled) >> step) for plane in planes]
        gaps = (gaps & borrowed) >> step
    return planes


def _has_stranded_kind(batch: Batch, planes: list[int]) -> int:
    found, too_few = 0, batch.layout.min_group - 1
    for kind in batch.layout.kinds:
        tiles = tiles_of_kind(planes, kind)
        found |= batch.any_in(tiles) ^ batch.any_in(batch.without_first(tiles, too_few))
    return found
