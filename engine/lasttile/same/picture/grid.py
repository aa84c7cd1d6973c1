"""Finds the grids that a picture's cells may lie on: how far apart they are, and where they start.

The picture is scanned in bands, across and down. Edges recur at the cells' pitch whatever is drawn
in them, and the kind changes only where one cell ends.
"""

import math
from collections.abc import Iterator

from lasttile.same.picture.outline import largest_patch
from lasttile.same.picture.pixels import Box, Picture

_SCAN = 800  # samples along the picture's longer side
_GLANCE = 72  # and in a glance at where its colours are
_VIVID = 20
_BANDS = 28
_LEAST_PITCH = 7  # samples
_CLOSE_PITCH = 20  # samples to a cell, in a second look at the board alone
_MOST_EDGES = 110
_FAINT = 8  # a change no greater is noise, such as that between JPEG's own blocks
_SHARP = 90
_PITCHES = 4
_PHASES = 8
_OVERHANG = 0.14  # of a cell, past the picture's edge; `Grid.blocks` leaves out more than this


class Grid:
    """Equal cells that fill a box."""

    def __init__(self, box: Box, columns: int, rows: int) -> None:
        self.box, self.columns, self.rows = box, columns, rows
        self.size = columns, rows
        self.cell_width = (box[2] - box[0]) / columns
        self.cell_height = (box[3] - box[1]) / rows

    def part(self, column: int, row: int, columns: int, rows: int) -> "Grid":
        """From that cell, to the right and up. Rows count from the bottom, as on a board."""
        left, bottom = self.box[0] + column * self.cell_width, self.box[3] - row * self.cell_height
        box = left, bottom - rows * self.cell_height, left + columns * self.cell_width, bottom
        return Grid(box, columns, rows)

    def is_within(self, limit: Box) -> bool:
        inner = self.around(-_OVERHANG)
        return all(limit[at] <= inner[at] and inner[at + 2] <= limit[at + 2] for at in (0, 1))

    def around(self, cells: float, limit: Box = (-1e6, -1e6, 1e6, 1e6)) -> Box:
        """Its box with a margin of so many cells, as far as the limit allows."""
        across, down = cells * self.cell_width, cells * self.cell_height
        left, top, right, bottom = self.box
        return (
            max(limit[0], left - across),
            max(limit[1], top - down),
            min(limit[2], right + across),
            min(limit[3], bottom + down),
        )

    def blocks(self, picture: Picture, side: int) -> list[list[bytes]]:
        """Each cell's middle, as `side` by `side` blocks, by column and then from the bottom.

        A ring of blocks is left out, since borders and joins to neighbours are drawn there.
        """
        step = side + 2
        across, down = self.cell_width / step, self.cell_height / step
        left, top, right, bottom = self.box
        inner = left + across, top + down, right - across, bottom - down
        lines = picture.scaled(inner, self.columns * step - 2, self.rows * step - 2)
        strips = [lines[row * step : row * step + side] for row in range(self.rows - 1, -1, -1)]
        return [
            [b"".join([line[at : at + 3 * side] for line in strip]) for strip in strips]
            for at in range(0, 3 * step * self.columns, 3 * step)
        ]


def likely_grids(picture: Picture, box: Box) -> Iterator[Grid]:
    """Grids over that part of the picture, the likeliest first."""
    grids = _grids_from(picture, box, box)
    for grid in grids:
        yield grid
        break
    # Text and buttons can drown a small board, so its likeliest place is scanned alone.
    part = _most_colourful(picture, box)
    if part:
        for grid in _grids_from(picture, part, box):
            yield grid
            break
    yield from grids


def _grids_from(picture: Picture, scanned: Box, box: Box) -> Iterator[Grid]:
    width, height = scanned[2] - scanned[0], scanned[3] - scanned[1]
    unit = max(1, max(width, height) / (_SCAN if scanned == box else _SCAN / 2))
    if min(width, height) < 2 * _LEAST_PITCH * unit:
        return
    across, down = _axes(picture, scanned, unit)
    for wide, tall in _pitch_pairs(across.spacings(), down.spacings()):
        grid = _grid(box, across.lines(wide), down.lines(tall))
        if grid:
            yield grid


def _most_colourful(picture: Picture, box: Box) -> Box | None:
    """The largest part in which the hue keeps changing, both across and down."""
    unit = max(box[2] - box[0], box[3] - box[1]) / _GLANCE
    wide, tall = int((box[2] - box[0]) / unit) + 1, int((box[3] - box[1]) / unit) + 1
    hues = [
        [(row[at] - row[at + 1], row[at + 2] - row[at + 1]) for at in range(0, len(row), 3)]
        for row in picture.scaled(box, wide, tall)
    ]
    busy = set()
    for y in range(tall - 1):
        for x in range(wide - 1):
            here, near = hues[y][x], (hues[y][x + 1], hues[y + 1][x])
            if min([abs(here[0] - each[0]) + abs(here[1] - each[1]) for each in near]) > _VIVID:
                busy.add((x // 3, y // 3))
    patch = largest_patch(list(busy))
    if not patch:
        return None
    xs, ys = [cell[0] for cell in patch], [cell[1] for cell in patch]
    left, top = box[0] + 3 * unit * min(xs), box[1] + 3 * unit * min(ys)
    right, bottom = box[0] + 3 * unit * (max(xs) + 1), box[1] + 3 * unit * (max(ys) + 1)
    return left, top, min(box[2], right), min(box[3], bottom)


def refitted(picture: Picture, board: Grid, box: Box) -> Grid | None:
    """A grid over the box that is fitted to the board alone. None if the board's is as good."""
    unit = max(1, min(board.cell_width, board.cell_height) / _CLOSE_PITCH)
    across, down = _axes(picture, board.around(0.7, box), unit)
    fitted, has_moved = [], False
    for axis, pitch, ends in (
        (across, board.cell_width, (board.box[0], board.box[2])),
        (down, board.cell_height, (board.box[1], board.box[3])),
    ):
        pitch = pitch / unit
        if ends[1] - ends[0] > 5.5 * pitch * unit:
            pitch = _refined(axis.spacings(), round(4 * pitch)) / 4
        start, pitch = axis.lines(pitch)
        fitted.append((start, pitch))
        has_moved |= any(0.08 < (end - start) / pitch % 1 < 0.92 for end in ends)
    return _grid(box, fitted[0], fitted[1]) if has_moved else None


def _grid(box: Box, across: tuple[float, float], down: tuple[float, float]) -> Grid | None:
    """All the whole cells in the box, given one line and the pitch each way."""
    spans = []
    for (line, pitch), low, high in ((across, box[0], box[2]), (down, box[1], box[3])):
        start = low + (((line - low) / pitch + _OVERHANG) % 1 - _OVERHANG) * pitch
        count = int((high - start) / pitch + _OVERHANG)
        spans.append((start, start + count * pitch, count))
    (left, right, columns), (top, bottom, rows) = spans
    return Grid((left, top, right, bottom), columns, rows) if columns > 0 and rows > 0 else None


def _axes(picture: Picture, box: Box, unit: float) -> tuple["_Axis", "_Axis"]:
    """Across and down, with a sample for each `unit` pixels."""
    left, top = box[:2]
    wide, tall = int((box[2] - left) / unit), int((box[3] - top) / unit)
    box = left, top, left + wide * unit, top + tall * unit
    across = picture.scaled(box, wide, _BANDS)
    rows = picture.scaled(box, _BANDS, tall)
    down = [b"".join([row[at : at + 3] for row in rows]) for at in range(0, 3 * _BANDS, 3)]
    return _Axis(across, left, unit, tall), _Axis(down, top, unit, wide)


class _Axis:
    """The bands that run one way, from `origin`. Side by side they are `breadth` samples wide."""

    def __init__(self, bands: list[bytes], origin: float, unit: float, breadth: int) -> None:
        self._bands, self._origin, self._unit, self._breadth = bands, origin, unit, breadth
        self._length = len(bands[0]) // 3

    def spacings(self) -> list[int]:
        """By quarter samples: above zero where more edges are that far apart than by chance."""
        pairs, edges = [0] * (4 * self._length + 8), _edges(self._bands)
        for index, (weaker, place) in enumerate(edges):
            for _, other in edges[index + 1 :]:
                pairs[abs(place - other)] += weaker
        near = _smoothed(_smoothed(pairs, 2), 1)
        return [close - wide for close, wide in zip(near, _smoothed(near, 14))]

    def lines(self, pitch: float) -> tuple[float, float]:
        """For a pitch in samples: where one cell starts, and the pitch, both in pixels."""
        return self._origin + self._phase(pitch) * pitch * self._unit, pitch * self._unit

    def _phase(self, pitch: float) -> float:
        """A band differs from itself one cell on in stretches that are each one whole cell.

        So that difference, summed over a cell's length, is greatest when the sum starts at a cell.
        Each band is taken less another, which cancels the bars that cross the whole picture.
        """
        count = int(self._length * _PHASES / pitch)
        places = [3 * int((step + 0.5) * pitch / _PHASES) for step in range(count)]
        apart = min(_BANDS // 2, 1 + int(pitch * _BANDS / self._breadth))
        energy, padding = [0] * _PHASES, [0] * _PHASES
        for band in range(0, _BANDS - apart, 2):
            one, other = self._bands[band], self._bands[band + apart]
            green = [one[at + 1] - other[at + 1] for at in places]
            # Two measures of hue, and lightness at a third of their weight.
            for line in (
                [one[at] - other[at] - less for at, less in zip(places, green)],
                [one[at + 2] - other[at + 2] - less for at, less in zip(places, green)],
                [value // 3 for value in green],
            ):
                changes = [here - there for here, there in zip(line, line[_PHASES:])]
                window = step = 0
                for entering, leaving in zip(changes + padding, padding + changes):
                    window += entering - leaving
                    step = (step + 1) % _PHASES
                    energy[step] += window * window >> 6
        turn = 2 * math.pi / _PHASES
        sine = sum([value * math.sin(step * turn) for step, value in enumerate(energy)])
        cosine = sum([value * math.cos(step * turn) for step, value in enumerate(energy)])
        return math.atan2(sine, cosine) / (2 * math.pi)


def _edges(bands: list[bytes]) -> list[tuple[int, int]]:
    """The strength and the place, in quarter samples, of the edges that most bands share."""
    total = [0] * (len(bands[0]) // 3 + 1)
    for band in bands:
        values = iter(band)
        red, green, blue = band[:3]
        for at, r, g, b in zip(range(len(total)), values, values, values):
            if r != red or g != green or b != blue:
                light = g - green
                # A change of hue counts for more, since text and frames are mostly grey.
                change = (abs(light) >> 1) + abs(r - red - light) + abs(b - blue - light)
                if change > _FAINT:
                    total[at] += change - _FAINT if change < _SHARP else _SHARP - _FAINT
                red, green, blue = r, g, b
    found = []
    for at in range(1, len(total) - 1):
        before_it, here, after = total[at - 1], total[at], total[at + 1]
        if before_it < here >= after:
            strength = here + max(before_it, after) - 2 * min(total[max(0, at - 3) : at + 4])
            shift = 4 * (after - before_it) / (before_it + here + after)
            found.append((strength, 4 * at + round(shift)))
    return sorted(found)[-_MOST_EDGES:]


def _smoothed(values: list[int], reach: int) -> list[int]:
    span, window, means = 2 * reach + 1, 0, []
    for entering, leaving in zip(values + [0] * reach, [0] * span + values):
        window += entering - leaving
        means.append(window // span)
    return means[reach:]


def _pitch_pairs(across: list[int], down: list[int]) -> Iterator[tuple[float, float]]:
    """Square cells come first, but a picture may have been stretched."""
    both = [a + b for a, b in zip(across + [0] * len(down), down + [0] * len(across))]
    square = _pitches(both[: max(len(across), len(down))], _PITCHES)
    for pitch in square[:1]:
        yield pitch, pitch
    for wide, tall in zip(_pitches(across, 1), _pitches(down, 1)):
        if 0.005 < abs(math.log(wide / tall)) < 0.6:
            yield wide, tall
    for pitch in square[1:]:
        yield pitch, pitch


def _pitches(spacings: list[int], most: int) -> list[float]:
    """In samples: those whose first few multiples are all common spacings."""
    padded = spacings + [0] * len(spacings)
    scores = [
        (3 * padded[pitch] + 2 * padded[2 * pitch] + 2 * padded[3 * pitch], pitch)
        for pitch in range(4 * _LEAST_PITCH, len(spacings) // 2)
    ]
    peaks = [b for a, b, c in zip(scores, scores[1:], scores[2:]) if a < b > c and b[0] > 0]
    found: list[float] = []
    for score, rough in sorted(peaks, reverse=True):
        # A multiple of the pitch scores as well as the pitch does.
        parts = [part for each, part in peaks if each > 0.8 * score and (rough + 4) % part <= 8]
        if parts[0] < rough and not found:
            found.append(_refined(spacings, parts[0]) / 4)
        if len(found) < most and all(abs(rough / 4 - other) > 0.04 * other for other in found):
            found.append(_refined(spacings, rough) / 4)
    return found


def _refined(spacings: list[int], rough: int) -> float:
    """The far multiples fix a pitch closely enough for the last of forty cells."""
    count = min(40, len(spacings) // (rough + 3))

    def fit(sixteenths: int) -> tuple[int, int]:
        total = sum([spacings[(times * sixteenths + 8) >> 4] for times in range(1, count + 1)])
        return total, -abs(sixteenths - 16 * rough)

    return max(range(16 * rough - 24, 16 * rough + 25), key=fit) / 16
