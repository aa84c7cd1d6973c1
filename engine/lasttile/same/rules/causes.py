"""What a losing move did to the tiles that the reason is about. None of it needs a search."""

from lasttile.same.rules.board import Board, Cell, Group, cells_of
from lasttile.same.rules.proofs import NO_PARTNER, TOO_FEW_FOR_A_GROUP, Reason

TOOK_PARTNERS = "took-partners"
SPLIT = "split"
DROPPED = "dropped"
TOO_SOON = "too-soon"
SPENT = "spent"


class Cause:
    """One of the codes above, with the kind and the number of tiles that it befell."""

    def __init__(self, code: str, kind: int, count: int) -> None:
        self.code = code
        self.kind = kind
        self.count = count


def cause_of(before: Board, group: Group, after: Board, reason: Reason, is_clear: bool) -> Cause:
    """For a move that took `group`, from a position in which the goal was in reach."""
    taken, marked = before.kind_at(*group[0]), reason.cells
    if reason.code in (NO_PARTNER, TOO_FEW_FOR_A_GROUP) and reason.kind == taken:
        return Cause(TOOK_PARTNERS, taken, len(group))
    for cells in split_groups(before, group, after):
        if set(cells) & set(marked):
            return Cause(SPLIT, after.kind_at(*cells[0]), len(cells))
    if taken not in [after.kind_at(*cell) for cell in marked]:
        lowest = dict(reversed(group))
        tops = [(column, row) for column in lowest for row in range(lowest[column], before.height)]
        above = landed(before, group, [cell for cell in tops if before.kind_at(*cell)])
        fallen = [after.kind_at(*cell) for cell in marked if cell in above]
        if fallen:
            return Cause(DROPPED, fallen[0], fallen.count(fallen[0]))
    # Only a clear is sure to need those tiles taken at some other time.
    return Cause(TOO_SOON if is_clear else SPENT, taken, len(group))


def split_groups(before: Board, group: Group, after: Board) -> list[list[Cell]]:
    """Where the tiles of each group that the move broke up have landed."""
    columns = {cell[0] for cell in group}
    moved = [
        landed(before, group, other)
        for other in before.groups()
        if other != group and columns & {cell[0] for cell in other}
    ]
    return [cells for cells in moved if not set(cells) <= set(after.group_at(*cells[0]))]


def landed(before: Board, group: Group, cells: list[Cell]) -> list[Cell]:
    """Where these tiles stand once `group` is taken. Those that go with it are left out."""
    gone: dict[int, list[int]] = {}
    for column, row in group:
        gone.setdefault(column, []).append(row)
    closed = [column for column, rows in gone.items() if not before.kind_at(column, len(rows))]
    shift = len(closed) if before.rules.slides_right else 0
    return [
        (
            column + shift - len([other for other in closed if other < column]),
            row - len([other for other in gone.get(column, []) if other < row]),
        )
        for column, row in cells
        if row not in gone.get(column, [])
    ]


def origins(before: Board, group: Group, cells: list[Cell]) -> list[Cell]:
    """Where the tiles now in these cells stood before `group` was taken."""
    stayed = [cell for cell in cells_of(before) if cell not in group]
    return [old for old, new in zip(stayed, landed(before, group, stayed)) if new in cells]
