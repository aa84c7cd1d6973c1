"""Tells a board's tiles apart by their looks, and says which of them it cannot be sure of."""

from lasttile.same.picture.pixels import ALIKE, Colour, Look, Sorter, average, colour_distance
from lasttile.same.rules.board import MAX_KINDS, Cell

_MOST_SORTS = 45  # past this, the cells are not tiles at all


class Kind:
    def __init__(self, cells: list[Cell], looks: list[Look]) -> None:
        self.cells = cells
        self.unsure: list[Cell] = []
        self.centre = average(looks)
        sample = [looks[at] for at in range(0, len(looks), 1 + len(looks) // 6)]
        self.spread = sum([self.centre.distance(look) for look in sample]) / len(sample)

    def colour(self) -> Colour:
        """That of its more vivid half, since shine and outlines are the same on every kind."""
        blocks = self.centre.blocks
        parts = [blocks[at : at + 3] for at in range(0, len(blocks), 3)]
        parts.sort(key=lambda part: (min(part) - max(part), part))
        return Look(b"".join(parts[: len(parts) // 2])).colour

    def is_plain(self, kinds: "list[Kind]") -> bool:
        """Whether its tiles are far more like each other than like any other kind's.

        Patches of text or of a photograph can be sorted too, but never so cleanly.
        """
        gaps = [self.centre.distance(other.centre) for other in kinds if other is not self]
        return min([255] + gaps) > (3 * self.spread + ALIKE if len(self.cells) > 1 else 3 * ALIKE)

    def is_apart_from(self, other: "Kind") -> bool:
        """Whether they share hardly a row, or hardly a column, as two kinds would."""
        for axis in (0, 1):
            ours, theirs = ({cell[axis] for cell in kind.cells} for kind in (self, other))
            if len(ours & theirs) <= min(1, len(ours) - 1, len(theirs) - 1):
                return True
        return False

    def is_one_group(self) -> bool:
        group = self.cells[:1]
        for column, row in group:
            near = (column + 1, row), (column - 1, row), (column, row + 1), (column, row - 1)
            group += [cell for cell in near if cell in self.cells and cell not in group]
        return len(group) == len(self.cells)


def sort_into_kinds(tiles: list[tuple[Cell, bytes]], must: bool) -> list[Kind]:
    """At most nine. With far more looks than that there are none, unless it `must` find some."""
    sorter = Sorter()
    members: list[list[tuple[Cell, bytes]]] = []
    for tile in tiles:
        sort = sorter.number(tile[1])
        if sort == len(members):
            members.append([])
        members[sort].append(tile)
        if sort >= _MOST_SORTS and not must:
            return []
    sorts = []
    for each in members:
        sample = [Look(each[at][1]) for at in range(0, len(each), 1 + len(each) // 12)]
        sorts.append(Kind([tile[0] for tile in each], sample))
    kinds: list[Kind] = []
    for new in sorted(_with_shades_joined(sorts), key=lambda each: (-len(each.cells), each.cells)):
        _place(new, kinds, len(tiles))
    return kinds


def _with_shades_joined(sorts: list[Kind]) -> list[Kind]:
    """Under uneven light a kind changes little by little, and each shade keeps to its own part."""
    joined = []
    rest = sorted(sorts, key=lambda each: (len(each.cells), each.cells))
    while rest:
        shades = [rest.pop()]
        for shade in shades:
            near = [
                other
                for other in rest
                if shade.centre.is_a_shade_of(other.centre) and shade.is_apart_from(other)
            ]
            rest = [other for other in rest if other not in near]
            shades += near
        shades[0].cells = [cell for shade in shades for cell in shade.cells]
        joined.append(shades[0])
    return joined


def _place(new: Kind, kinds: list[Kind], tiles: int) -> None:
    """Adds it to the commoner kinds, or joins it to one of them."""
    ranked = sorted([(new.centre.distance(kind.centre), at) for at, kind in enumerate(kinds)])
    if not ranked:
        kinds.append(new)
        return
    distance, nearest = ranked[0][0], kinds[ranked[0][1]]
    next_distance = ranked[1][0] if len(ranked) > 1 else 0
    noise = max(ALIKE, 2.5 * (new.spread + nearest.spread))
    has_its_colour = colour_distance(new.centre.colour, nearest.centre.colour) < ALIKE
    if distance <= noise or (has_its_colour and distance < min(2 * ALIKE, next_distance / 3)):
        nearest.cells += new.cells
        if distance > 2 * ALIKE or 0 < next_distance < 1.5 * distance:
            nearest.unsure += new.cells
        return
    # A game may light up the group under the pointer, and the pointer may cover a tile.
    is_odd = len(new.cells) < min(30, tiles / 6) and new.is_one_group()
    lit = [
        kind for kind in kinds if is_odd and tiles > 30 and new.centre.has_the_hue_of(kind.centre)
    ]
    if lit or len(kinds) == MAX_KINDS:
        nearest = lit[0] if lit else nearest
        nearest.cells += new.cells
        nearest.unsure += new.cells
    else:
        kinds.append(new)
        if is_odd or distance < 1.3 * noise:
            new.unsure += new.cells
