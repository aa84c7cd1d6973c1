"""Reads a board from a picture. The page and the `read` command both start here."""

from collections.abc import Iterator

from lasttile.same.picture.grid import Grid, likely_grids, refitted
from lasttile.same.picture.kinds import Kind, sort_into_kinds
from lasttile.same.picture.outline import Outline, Survey
from lasttile.same.picture.pixels import Box, Picture
from lasttile.same.rules.board import MAX_SIDE, Cell

_ROUGH, _FINE = 3, 5  # blocks along a cell's side: to find the tiles, and to tell them apart
_FEWEST_TILES = 6
_PLENTY = 20  # tiles; so many, all sure, are no accident
_BUDGET = 10_000  # cells, over all the grids that are tried


class PictureBoard:
    """What was read. `columns` has each cell's kind from the bottom up, with 0 for a gap.

    Kinds are numbered as they come, from the top left, and `colours` has theirs as `rrggbb`.
    """

    def __init__(self, grid: Grid, kinds: list[Kind], doubtful: list[Cell]) -> None:
        self.grid = grid
        self.columns = [[0] * grid.rows for _ in range(grid.columns)]
        self.colours = []
        unsure = set(doubtful)
        kinds = sorted(kinds, key=lambda kind: min([(-row, column) for column, row in kind.cells]))
        for number, kind in enumerate(kinds, 1):
            self.colours.append("".join([f"{value:02x}" for value in kind.colour()]))
            unsure.update(kind.unsure)
            for column, row in kind.cells:
                self.columns[column][row] = number
        for number, kind in enumerate(kinds, 1):
            if len(kind.cells) > 2 and self._might_be_gaps(number):
                unsure.update(kind.cells)
        self.unsure = sorted(unsure)
        self.unsure_tiles = len([1 for x, y in unsure if y < grid.rows and self.columns[x][y]])
        self.plain_tiles = sum([len(kind.cells) for kind in kinds if kind.is_plain(kinds)])
        self.tiles = sum([len(kind.cells) for kind in kinds])

    def rows(self) -> list[str]:
        """As board text, top row first."""
        return [
            "".join([str(column[row] or ".") for column in self.columns])
            for row in range(self.grid.rows - 1, -1, -1)
        ]

    def _might_be_gaps(self, kind: int) -> bool:
        """Whether that kind is only ever from the very top of the grid down."""
        holding = [column[column.index(kind) :] for column in self.columns if kind in column]
        return all(set(upper) == {kind} for upper in holding)

    def merit(self) -> int:
        """Above zero when most of its tiles are plainly of one kind."""
        return 2 * self.plain_tiles - self.tiles - self.unsure_tiles

    def is_better_than(self, other: "PictureBoard") -> bool:
        """Whether it accounts for much more of the picture, not by cutting up the same tiles."""
        area, its_area = (each.grid.cell_width * each.grid.cell_height for each in (self, other))
        is_finer = 3 * area < its_area and other.grid.is_within(self.grid.around(1))
        return not is_finer and self.merit() * area > 1.5 * other.merit() * its_area


def search(picture: Picture, box: Box | None = None) -> Iterator[PictureBoard | None]:
    """The best reading so far of the board in that part, after each short spell of work."""
    best, budget = None, _BUDGET
    box = box or (0, 0, picture.width, picture.height)
    for tried, grid in enumerate(likely_grids(picture, box)):
        yield best
        if grid.columns * grid.rows > budget:
            continue
        survey = Survey(grid.blocks(picture, _ROUGH))
        outline = survey.outline()
        # Each new look costs as much as several cells.
        cost = grid.columns * grid.rows + 6 * survey.variety
        budget -= cost
        yield best
        closer = outline and refitted(picture, _part(grid, outline), box)
        if closer and budget > 0:
            yield best
            budget -= cost
            grid, outline = closer, Survey(closer.blocks(picture, _ROUGH)).outline()
        yield best
        found = outline and _read(picture, grid, outline)
        # Among the less likely grids, a few cells can look like a board by chance.
        if found and tried > 1 and found.tiles < 2 * _PLENTY and found.unsure:
            continue
        if found and _is_board(found) and (not best or found.is_better_than(best)):
            best = found
        if best and best.merit() >= _PLENTY and best.tiles >= 10 * len(best.unsure):
            break
    yield best


def read_grid(picture: Picture, grid: Grid) -> PictureBoard:
    """For a reader who says exactly where the board is, and how many rows and columns it has."""
    outline = Survey(grid.blocks(picture, _ROUGH)).filled_outline()
    kinds = sort_into_kinds(_tiles(picture, grid, outline), must=True)
    return PictureBoard(grid, kinds, outline.doubtful)


def read_picture(picture: Picture, size: tuple[int, int] | None = None) -> PictureBoard | None:
    """`size` is the columns and rows of the game's grid, which may have emptied in part."""
    found = list(search(picture))[-1]
    if not size or (found and found.grid.size == size):
        return found
    whole = 0, 0, picture.width, picture.height
    grids = [Grid(whole, *size)]
    if found:
        grid = found.grid
        # Its cells may be right, with more of them to the right, and above or below.
        if size[0] >= grid.columns - 1 and size[1] >= grid.rows - 1:
            grids += [grid.part(0, 0, *size), grid.part(0, grid.rows - size[1], *size)]
        grids.append(Grid(grid.box, *size))
    boards = [read_grid(picture, grid) for grid in grids if grid.is_within(whole)]
    likely = [board for board in boards if _is_board(board)]
    likely = likely or [board for board in boards if 2 * board.merit() > board.tiles]
    return max(likely, key=PictureBoard.merit) if likely else None


def _part(grid: Grid, outline: Outline) -> Grid:
    return grid.part(outline.left, outline.floor, len(outline.heights), max(outline.heights))


def _read(picture: Picture, grid: Grid, outline: Outline) -> PictureBoard | None:
    grid = _part(grid, outline)
    if max(grid.size) > MAX_SIDE:
        return None
    kinds = sort_into_kinds(_tiles(picture, grid, outline), must=False)
    return PictureBoard(grid, kinds, outline.doubtful)


def _tiles(picture: Picture, grid: Grid, outline: Outline) -> list[tuple[Cell, bytes]]:
    blocks = grid.blocks(picture, _FINE)
    return [
        ((column, row), blocks[column][row])
        for column, height in enumerate(outline.heights)
        for row in range(height)
    ]


def _is_board(found: PictureBoard) -> bool:
    if found.tiles < _FEWEST_TILES or len(found.colours) < 2 or found.merit() <= 0:
        return False
    if len(found.unsure) > min(found.tiles / 3, 3 + found.tiles / 5):
        return False
    if found.tiles < _PLENTY and found.plain_tiles < found.tiles - 1:
        return False
    rows = [list(row) for row in zip(*found.columns)]
    if _repeats(found.columns) and _repeats(rows):
        return False
    for parts in (2, 3, 4, 5):
        across, down = _signs_of_cutting(found.columns, parts), _signs_of_cutting(rows, parts)
        if max(across, down) >= 8 or min(across, down) >= parts:
            return False
    return True


def _repeats(lines: list[list[int]]) -> bool:
    """As wallpaper does, or the parts of one tile that is drawn many times."""
    return any(lines[step:] == lines[:-step] for step in range(1, len(lines) // 2 + 1))


def _signs_of_cutting(lines: list[list[int]], parts: int) -> int:
    """How many changes of kind suggest that a grid too fine has cut each tile into `parts`.

    Then the kind changes only at every so many lines, or each kind keeps to such lines.
    """
    changes: list[int] = []
    places: set[int] = set()
    for at, line in enumerate(lines):
        places.update([kind * parts + at % parts for kind in line if kind])
        if at:
            changes += [at % parts for before, kind in zip(lines[at - 1], line) if before != kind]
    keeps_to_lines = len(places) == len({place // parts for place in places})
    is_regular = max([changes.count(part) for part in range(parts)]) >= 0.95 * len(changes)
    is_cut = len(lines) >= 2 * parts and (is_regular or keeps_to_lines)
    return len(changes) if is_cut else 0
