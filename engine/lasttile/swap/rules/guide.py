"""The guide: a shortest safe walk to a match or a blast, found a little at a time.

It walks a compact copy of a settled board, looks only at the item that each step moves, and never
steps straight back. The engine then plays each walk that is found, since its cascade may line up
skulls. A property test holds it to brute force.
"""

from collections.abc import Iterator

from lasttile.swap.rules.board import DIRECTIONS, OFFSETS
from lasttile.swap.rules.items import BITS, FIRING, GEM, PLAYERS, SKULL
from lasttile.swap.rules.outlook import is_deadly
from lasttile.swap.rules.rules import item_at
from lasttile.swap.rules.world import World

_MARGIN = 2  # of wall all round, so that no window needs a bounds check
_SKULL = BITS[SKULL]
_MATCHABLE = 2 * _SKULL - 1
_GEM, _FIRES, _WALL = 2 * _SKULL, 4 * _SKULL, 8 * _SKULL
_CODES = dict(BITS)
_CODES.update(dict.fromkeys(FIRING, _FIRES))
_CODES.update(dict.fromkeys(PLAYERS, _WALL))
_CODES[GEM] = _GEM


class Guide:
    """`path` is None until the search ends, and then its directions: "" if no walk is safe."""

    def __init__(self, world: World, who: int) -> None:
        board = world.board
        self.path: str | None = None
        self._stream = (world.rules, world.seed, world.dropped)
        self._stride = stride = board.width + _MARGIN
        self._height = board.height
        self._moves = [(way, OFFSETS[way][0] + OFFSETS[way][1] * stride) for way in DIRECTIONS]
        # The cells before this one are on the floor.
        self._floor_end = (_MARGIN + 1) * stride if world.rules.gravity else 0
        cells = [_WALL] * (_MARGIN * stride)
        for row in range(board.height):
            cells += [_CODES[board.items[cell]] for cell in board.row(row)] + [_WALL] * _MARGIN
        cells += [_WALL] * (_MARGIN * stride)
        column, row = board.place_of(world.cell_of(who))
        start = (row + _MARGIN) * stride + column
        cells[start] = 0
        self._search = self._deepen(world.copy(), who, cells, start)

    def think(self) -> bool:
        """Try a dozen or so steps. Says whether there is more to do."""
        for _ in self._search:
            return True
        return False

    def finish(self) -> str:
        while self.think():
            pass
        return self.path or ""

    def _deepen(self, world: World, who: int, cells: list[int], start: int) -> Iterator[None]:
        deadly: list[str] = []
        for length in range(1, world.players[who].steps + 1):
            for path in self._walks(cells, start, 0, length, 0):
                if not path:
                    yield
                elif not any(path.startswith(earlier) for earlier in deadly):
                    if not (yield from is_deadly(world, who, path)):
                        self.path = path
                        return
                    deadly.append(path)
        self.path = ""

    def _walks(
        self, cells: list[int], at: int, came_from: int, steps: int, drops: int
    ) -> Iterator[str]:
        """The walks of so many steps that end in a match, and now and then "" as a pause.

        It takes no notice of a match on the way.
        """
        if steps == 2:
            yield ""
        for direction, offset in self._moves:
            to = at + offset
            item = cells[to]
            if item == _WALL or to == came_from:
                continue
            cells[at], cells[to] = item, 0
            found, rests = False, None
            if item & (_GEM | _SKULL) and at < self._floor_end:
                # It sinks, and the player falls back with the whole column.
                fallen = self._after_sinking(cells, at, drops)
                if not self._is_deadly(fallen, at):
                    if steps == 1:
                        found = any(self._in_line(fallen, cell) for cell in self._column(at))
                    else:
                        rests = self._walks(fallen, at, 0, steps - 1, drops + 1)
            elif steps == 1:
                found = item == _FIRES or (item != _SKULL and self._in_line(cells, at))
            elif item != _SKULL or not self._in_line(cells, at):
                rests = self._walks(cells, to, at, steps - 1, drops)
            if found:
                yield direction
            elif rests:
                for rest in rests:
                    yield direction + rest if rest else ""
            cells[at], cells[to] = 0, item

    def _in_line(self, cells: list[int], at: int) -> bool:
        bits, up = cells[at] & _MATCHABLE, self._stride
        left, right = bits & cells[at - 1], bits & cells[at + 1]
        below, above = bits & cells[at - up], bits & cells[at + up]
        return bool(
            (left and left & (right | cells[at - 2]))
            or (right and right & cells[at + 2])
            or (below and below & (above | cells[at - 2 * up]))
            or (above and above & cells[at + 2 * up])
        )

    def _column(self, floor: int) -> range:
        return range(floor, floor + self._height * self._stride, self._stride)

    def _after_sinking(self, cells: list[int], floor: int, drops: int) -> list[int]:
        rules, seed, dropped = self._stream
        fallen, column = cells[:], self._column(floor)
        for cell in column:
            fallen[cell] = cells[cell + self._stride]
        fallen[column[-1]] = _CODES[item_at(rules, seed, dropped + drops)]
        return fallen

    def _is_deadly(self, cells: list[int], player: int) -> bool:
        beside = [player + offset for _, offset in self._moves]
        return any(cells[cell] == _SKULL and self._in_line(cells, cell) for cell in beside)
