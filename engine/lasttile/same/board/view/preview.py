"""What pointing at a group shows and says: where the tiles would land, and what would join."""

from lasttile.core.messages import _, ngettext, paragraph
from lasttile.same.rules.board import Board, Cell, Group, columns_of, without
from lasttile.same.rules.causes import landed
from lasttile.same.rules.patterns import landing, meetings
from lasttile.same.words import MANY, kind_name
from lasttile.ui.markup import Content, Markup, placement, tag

# A cell is 100 units wide. The drawing's origin is the centre of the bottom left one.
_HALF, _RADIUS = 46, 20
_STRIDE = 64  # cells are kept as numbers, because MicroPython hashes tuples badly


def outline_html(cells: list[Cell]) -> Content:
    """One line round all of the cells."""
    inside, path = {column * _STRIDE + row for column, row in cells}, []
    for column, row in cells:
        here = column * _STRIDE + row
        for x, y, out, along, convex, straight, concave in _SIDES:
            if here + out not in inside:
                onward = concave if here + along + out in inside else straight
                path.append(f"M{column * 100 + x} {y - row * 100}")
                path.append(onward if here + along in inside else convex)
    return _drawing("lt-outline", tag("path", d="".join(path))) if cells else ""


def preview_html(board: Board, group: Group) -> Markup:
    """Small copies of the tiles that would fill the group's cells, and a tie for each meeting."""
    after, columns = without(board, group), columns_of(board)
    ghosts = [
        tag(f"i.lt-ghost.lt-k{after.kind_at(*cell)}", style=placement(cell))
        for cell in group
        if after.kind_at(*cell)
    ]
    arrows = [
        f"M{column * 100 - 13} {-row * 100 - 56}l13 12 13-12"
        for (column, row), following in zip(group, group[1:] + [(-1, 0)])
        if following != (column, row + 1) and row + 1 < len(columns[column])
    ]
    if after.width < board.width:
        kept = [each[0] for each in landing(board, group)]
        way = 1 if board.rules.slides_right else -1
        arrows += [
            f"M{column * 100 + 44 * way} -13l{12 * way} 13 {-12 * way} 13"
            for column in kept
            if board.kind_at(column + way, 0) and column + way not in kept
        ]
    ties = "".join([_tie(*pair) for pair in meetings(board, group)])
    lines = _haloed("lt-falls", "".join(arrows)), _haloed("lt-ties", ties)
    return tag("div.lt-landing", ghosts, _drawing("lt-lines", lines))


def paths_html(board: Board, group: Group, watched: list[Cell]) -> Markup:
    """An arrow from each watched tile to where it would land. The group itself stays in view."""
    watched, paths = [cell for cell in watched if cell not in group], []
    for (column, row), (new_column, new_row) in zip(watched, landed(board, group, watched)):
        x, y, new_x, new_y = column * 100, row * -100, new_column * 100, new_row * -100
        if new_column != column:
            back = 20 if new_column < column else -20
            start = f"M{x} {y + 40}V{new_y}" if new_row < row else f"M{x - 2 * back} {y}"
            paths.append(f"{start}H{new_x}m{back}-18l{-back} 18 {back} 18")
        elif new_row < row:
            paths.append(f"M{x} {y + 40}V{new_y}m-18-20l18 20 18-20")
    return _drawing("lt-lines", _haloed("lt-paths", "".join(paths)))


def preview_report(board: Board, group: Group) -> str:
    columns = landing(board, group)
    falling = sum([row != place for each in columns for place, row in enumerate(each[1])])
    closed = board.width - len(columns) if columns else 0
    kinds = {board.kind_at(*pair[0]) for pair in meetings(board, group)}
    falls = ngettext("{count} tile would fall.", "{count} tiles would fall.", falling)
    closes = ngettext("{count} column would close.", "{count} columns would close.", closed)
    return paragraph(
        falls if falling else "",
        closes if closed else "",
        *[_("Would join {tiles}.", tiles=kind_name(kind, MANY)) for kind in sorted(kinds)],
    )


def _tie(one: Cell, other: Cell) -> str:
    """A bowed line from just inside one tile to just inside the other, with a ring at each end."""
    across, down = (other[0] - one[0]) * 100, (one[1] - other[1]) * 100
    length = (across * across + down * down) ** 0.5
    x, y = across / length, down / length
    # One within a column bows out round the small copies. It keeps off the board's left edge.
    aside, bow = (0, 10) if across else (30, 24)
    start = (one[0] * 100 + int(26 * x) + aside, int(26 * y) - one[1] * 100)
    end = (other[0] * 100 - int(26 * x) + aside, -int(26 * y) - other[1] * 100)
    middle = ((start[0] + end[0]) // 2 - int(bow * y), (start[1] + end[1]) // 2 - int(bow * x))
    dots = "".join([f"M{dot[0] - 4} {dot[1]}a4 4 0 108 0 4 4 0 10-8 0" for dot in (start, end)])
    return f"M{start[0]} {start[1]}Q{middle[0]} {middle[1]} {end[0]} {end[1]}{dots}"


def _haloed(name: str, path: str) -> Content:
    return tag("g." + name, tag("path.lt-halo", d=path), tag("path", d=path)) if path else ""


def _drawing(name: str, content: Content) -> Markup:
    return tag("svg." + name, content, viewBox="-50 -50 100 100")


def _side(x: int, y: int) -> tuple[int, int, int, int, str, str, str]:
    """The side of a cell that faces (x, y), with y downward.

    It gives the side's middle, the steps to the cell that it faces and to the next cell along it,
    and the three ways on to the middle of the outline's next side.
    """

    def step(along: int, out: int) -> str:
        return f"{out * x - along * y} {out * y + along * x} "

    flat, gap = _HALF - _RADIUS, 100 - _HALF
    convex = f"l{step(flat, 0)}q{step(_RADIUS, 0)}{step(_RADIUS, -_RADIUS)}l{step(0, -flat)}"
    straight, concave = f"l{step(100, 0)}", f"l{step(gap, 0)}{step(0, gap)}"
    return x * _HALF, y * _HALF, x * _STRIDE - y, -y * _STRIDE - x, convex, straight, concave


_SIDES = [_side(1, 0), _side(0, 1), _side(-1, 0), _side(0, -1)]
