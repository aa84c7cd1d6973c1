"""Finds which cells of a grid hold tiles, among the background, the bars and the text.

It rests on what every SameGame has, however it is drawn. Tiles recur and are mixed together,
where a background or a bar runs on unchanged. They stand on one floor, and no gap is under a tile.
"""

from lasttile.same.picture.pixels import ALIKE, Sorter, colour_distance
from lasttile.same.rules.board import Cell

_CONTRAST = 20  # between neighbours that are plainly different things
_DRAWN = 12  # the texture of a look that is more than a flat or shaded colour
_MOST_SORTS = 60
_MOST_SEEDS = 8
_NO, _PERHAPS, _PROBABLY, _SURELY = range(4)  # the odds that a cell holds a tile


class Outline:
    """The board's bottom left cell in the grid, and the height of each column from there.

    `doubtful` cells, which count from that corner, may be either a tile or a gap.
    """

    def __init__(self, left: int, floor: int, heights: list[int], doubtful: list[Cell]) -> None:
        self.left, self.floor, self.heights, self.doubtful = left, floor, heights, doubtful


class Survey:
    """A grid's cells, sorted by their looks. A *sort* is the number of those that look alike."""

    def __init__(self, blocks: list[list[bytes]]) -> None:
        sorter = Sorter()
        self._sorts = [[sorter.number(cell) for cell in column] for column in blocks]
        self._looks = sorter.firsts
        self._width, self._height = len(blocks), len(blocks[0])
        self._cells: list[list[Cell]] = [[] for _ in self._looks]
        for column, sorts in enumerate(self._sorts):
            for row, sort in enumerate(sorts):
                self._cells[sort].append((column, row))
        self.variety = len(self._looks)
        self._distances: dict[int, int] = {}

    def outline(self) -> Outline | None:
        kinds = self._kinds([sort for sort in self._commonest() if self._is_tile_like(sort)])
        patch = largest_patch([cell for kind in kinds for cell in self._cells[kind]])
        if not patch:
            return None
        counts = [0] * self._height
        for _, row in patch:
            counts[row] += 1
        # The floor is the fullest row, but for rare kinds in it.
        floor = min([row for row, count in enumerate(counts) if 2 * count >= max(counts)])
        if self._is_a_bar([cell for cell in patch if cell[1] >= floor], floor):
            floor += 1
        tops = [0] * self._width
        for column, row in patch:
            tops[column] = max(tops[column], row + 1 - floor)
        return self._widened(tops, floor, kinds)

    def filled_outline(self) -> Outline:
        """For a grid that is known to be the board, so that only its gaps are in question."""
        kinds = self._kinds(self._commonest()) or {self._sorts[0][0]}
        for sort in self._commonest():
            bears = [
                cell for cell in self._cells[sort] if self._differs(sort, cell[0], cell[1] + 1)
            ]
            if len(bears) > 1:
                kinds.add(sort)
        tops = [
            max([0] + [row + 1 for row, sort in enumerate(sorts) if sort in kinds])
            for sorts in self._sorts
        ]
        doubtful = self._raise(tops, 0, kinds, range(self._width))
        return Outline(0, 0, tops, doubtful)

    def _commonest(self) -> list[int]:
        """A photograph has hundreds of sorts, too many to weigh against each other."""
        ranked = sorted([(-len(cells), sort) for sort, cells in enumerate(self._cells)])
        return [sort for _, sort in ranked[:_MOST_SORTS]]

    def _sort(self, column: int, row: int) -> int:
        """-1 off the grid."""
        if 0 <= column < self._width and 0 <= row < self._height:
            return self._sorts[column][row]
        return -1

    def _contrast(self, one: int, other: int) -> int:
        if one == other or one < 0 or other < 0:
            return 0
        key = min(one, other) * len(self._looks) + max(one, other)
        if key not in self._distances:
            ours, theirs = self._looks[one], self._looks[other]
            distance = colour_distance(ours.colour, theirs.colour)
            self._distances[key] = distance if distance >= _CONTRAST else ours.distance(theirs)
        return self._distances[key]

    def _is_tile_like(self, sort: int) -> bool:
        """Whether it recurs, and often ends both sideways and up or down."""
        cells = self._cells[sort]
        sample = [cells[at] for at in range(0, len(cells), 1 + len(cells) // 40)]
        corners = [
            (column, row)
            for column, row in sample
            if (self._differs(sort, column, row + 1) or self._differs(sort, column, row - 1))
            and (self._differs(sort, column + 1, row) or self._differs(sort, column - 1, row))
        ]
        return len(cells) > 1 and (len(corners) >= 0.2 * len(sample) or self._is_drawn(sort))

    def _differs(self, sort: int, column: int, row: int) -> bool:
        return self._contrast(sort, self._sort(column, row)) >= _CONTRAST

    def _is_drawn(self, sort: int) -> bool:
        """Whether its middle stands out both ways, which that of a line or an edge does not."""
        blocks = self._looks[sort].blocks
        across = sum([abs(blocks[at] - blocks[at + 3]) for at in range(9, 15)])
        down = sum([abs(blocks[at] - blocks[at + 9]) for at in (3, 4, 5, 12, 13, 14)])
        return min(across, down) >= 6 * _DRAWN

    def _kinds(self, sorts: list[int]) -> set[int]:
        """Two of these sorts that are well mixed, and the others that are in among them."""
        among = set(sorts)
        under: dict[int, dict[int, int]] = {sort: {} for sort in among}
        left_of: dict[int, dict[int, int]] = {sort: {} for sort in among}
        for column, row in [cell for sort in sorts for cell in self._cells[sort]]:
            sort = self._sorts[column][row]
            for counts, other in (
                (under[sort], self._sort(column, row + 1)),
                (left_of[sort], self._sort(column + 1, row)),
            ):
                if other != sort and other in among:
                    counts[other] = counts.get(other, 0) + 1

        def mixing(one: int, other: int) -> int:
            upright = under[one].get(other, 0), under[other].get(one, 0)
            sideways = left_of[one].get(other, 0), left_of[other].get(one, 0)
            ways = 4 - (upright + sideways).count(0)
            contrast = min(70, self._contrast(one, other)) - ALIKE
            return (8 * min(upright) + 4 * min(sideways) + ways) * contrast

        pairs = [(mixing(one, other), one, other) for one in among for other in under[one]]
        # Buttons or text may be as mixed as any two kinds, but not as all of them together.
        families: list[set[int]] = []
        taken: set[int] = set()
        for _, lower, upper in sorted(pairs, reverse=True)[:_MOST_SEEDS]:
            if lower not in taken and upper not in taken:
                # The upper one may be gaps, unless it bears the lower, or a sort that does.
                bears = any(sort == lower or lower in under[sort] for sort in under[upper])
                family = self._grown({lower, upper} if bears else {lower}, under)
                if family.isdisjoint(taken):
                    families.append(family)
                taken.update(family)
        totals = [sum([mix for mix, a, b in pairs if a in each and b in each]) for each in families]
        return families[totals.index(max(totals))] if families else set()

    def _grown(self, kinds: set[int], under: dict[int, dict[int, int]]) -> set[int]:
        """`under` has each likely sort, and the sorts that it bears."""
        while True:
            more = [
                sort
                for sort, borne in under.items()
                if sort not in kinds
                and (
                    (not kinds.isdisjoint(borne) and self._is_among(sort, kinds))
                    or self._is_a_shade(sort, kinds)
                )
            ]
            if not more:
                return kinds
            kinds.update(more)

    def _is_a_bar(self, cells: list[Cell], floor: int) -> bool:
        """Whether most of a tall board's lowest row is like nothing above it.

        Small pictures of the kinds, on a bar under the board, can join that bar to it.
        """
        above = {self._sort(*cell) for cell in cells if cell[1] > floor}
        lowest = [self._sort(*cell) for cell in cells if cell[1] == floor]
        strange = [
            sort for sort in lowest if sort not in above and not self._is_a_shade(sort, above)
        ]
        return len(cells) > 4 * len(lowest) and 2 * len(strange) > len(lowest)

    def _is_a_shade(self, sort: int, kinds: set[int]) -> bool:
        """Whether it is next to tiles, and is one of their kinds in a slightly different light."""
        cells, look = self._cells[sort], self._looks[sort]
        touches = any(self._sort(x, y + step) in kinds for x, y in cells for step in (-1, 1))
        return touches and any(look.is_a_shade_of(self._looks[kind]) for kind in kinds)

    def _is_among(self, sort: int, kinds: set[int]) -> bool:
        """A bar is only under tiles, a frame only beside them, and a gap never under them."""
        return any(
            self._sort(x, y + 1) in kinds
            and any(self._sort(*cell) in kinds for cell in ((x, y - 1), (x - 1, y), (x + 1, y)))
            for x, y in self._cells[sort]
        )

    def _widened(self, tops: list[int], floor: int, kinds: set[int]) -> Outline:
        """With the tiles that `_kinds` cannot know of, on top of the columns and beside them."""
        used = [column for column, top in enumerate(tops) if top]
        left, right = used[0], used[-1] + 1
        doubtful = self._raise(tops, floor, kinds, range(left, right))
        for column, step in ((left - 1, -1), (right, 1)):
            while 0 <= column < self._width:
                self._raise(tops, floor, kinds, range(column, column + 1))
                if not tops[column]:
                    break
                sorts = self._sorts[column][floor : floor + tops[column]]
                doubtful += [(column, row) for row, sort in enumerate(sorts) if sort not in kinds]
                left, right = min(left, column), max(right, column + 1)
                column += step
        # A game that leaves its empty columns open has more of its board further on.
        for column in range(self._width):
            if not left <= column < right and self._sorts[column][floor] in kinds:
                self._raise(tops, floor, kinds, range(column, column + 1))
                doubtful.append((column, 0))
        used = [column for column, top in enumerate(tops) if top]
        left, right = used[0], used[-1] + 1
        return Outline(left, floor, tops[left:right], [(x - left, y) for x, y in doubtful])

    def _raise(self, tops: list[int], floor: int, kinds: set[int], columns: range) -> list[Cell]:
        """Raises `tops` over the tiles that bear no others, and gives the cells left in doubt."""
        doubtful, ceiling = [], max(tops)
        # Over a level top there is a title or a frame.
        is_level = 2 * tops.count(ceiling) > len(tops) - tops.count(0)
        for column in columns:
            # What is under tiles is a tile, but one that looks like the background hides others.
            for row in range(tops[column]):
                sort = self._sorts[column][floor + row]
                if sort not in kinds and len(self._cells[sort]) > 30:
                    doubtful += [(column, y) for y in range(row, tops[column])]
                    break
            while floor + tops[column] < self._height:
                row, odds = tops[column], _SURELY
                if self._sorts[column][floor + row] not in kinds:
                    odds = _NO
                    if row < ceiling or not is_level:
                        odds = self._odds(column, floor + row, range(floor, floor + ceiling), kinds)
                if odds == _PROBABLY or (odds == _PERHAPS and row < ceiling):
                    doubtful.append((column, row))
                if odds < _PROBABLY:
                    break
                tops[column] += 1
        return doubtful

    def _odds(self, column: int, row: int, rows: range, kinds: set[int]) -> int:
        """Whether a cell is a tile, when its sort is not a known kind. The board has `rows`."""
        sort = self._sorts[column][row]
        look, cells = self._looks[sort], self._cells[sort]
        if len(cells) < 4 and self._is_a_shade(sort, kinds):
            return _SURELY
        if any(y < rows.start or y > rows.stop + 2 for _, y in cells):
            return _NO
        # Like a background, it runs on with little change, or it fills the board to the top.
        tops = [(x, y) for x, y in cells if self._sort(x, y + 1) != sort]
        lowest_top = min([y for _, y in tops])
        if len(cells) > 2 and lowest_top >= rows.stop - 1:
            return _NO
        around = [
            self._sort(*cell) for x, y in cells for cell in ((x, y + 1), (x - 1, y), (x + 1, y))
        ]
        others = [other for other in around if other not in kinds and other not in (sort, -1)]
        contrast = min([255] + [self._contrast(sort, other) for other in others])
        textures = [self._looks[kind].texture() for kind in kinds]
        fits = 0.5 * min(textures) - 1 <= look.texture() <= 1.5 * max(textures) + 2
        if contrast < (_CONTRAST if fits else 2 * _CONTRAST):
            return _NO
        if not fits or contrast < 2 * _CONTRAST:
            return _PERHAPS
        return _SURELY if len(cells) > 1 and lowest_top < rows.stop - 1 else _PROBABLY


def largest_patch(cells: list[Cell]) -> list[Cell]:
    """Of cells that touch, at a side or a corner."""
    span = max([0] + [row for _, row in cells]) + 2
    unseen = {column * span + row for column, row in cells}
    steps = (1, -1, span, -span, span + 1, span - 1, 1 - span, -1 - span)
    largest: list[int] = []
    for first in sorted(unseen):
        if first in unseen:
            unseen.remove(first)
            patch = [first]
            for place in patch:
                touching = [place + step for step in steps if place + step in unseen]
                unseen.difference_update(touching)
                patch += touching
            largest = max(largest, patch, key=len)
    return [divmod(place, span) for place in largest]
