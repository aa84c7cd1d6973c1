"""A board being painted, whose tiles may float until it is played."""

from lasttile.same.rules.board import MAX_SIDE, Board, Cell, cells_of
from lasttile.same.rules.site import site_rules


class EditableBoard:
    def __init__(self, board: Board) -> None:
        self.width = board.span
        self.height = board.height
        # Kept beyond the edges too, so that shrinking and growing again loses nothing.
        self._kinds = {str(cell): board.kind_at(cell[0], cell[1]) for cell in cells_of(board)}
        self.unsure: list[Cell] = []  # read from a picture, and not yet painted over

    @classmethod
    def from_columns(cls, columns: list[list[int]], unsure: list[Cell]) -> "EditableBoard":
        """Each has its kinds from the bottom up, with 0 for a gap."""
        painting = cls(Board([]))
        painting.width, painting.height = len(columns), len(columns[0])
        for column, kinds in enumerate(columns):
            for row, kind in enumerate(kinds):
                painting.paint((column, row), kind)
        painting.unsure = list(unsure)
        return painting

    def highest_kind(self) -> int:
        return max([0] + list(self._kinds.values()))

    def kind_at(self, cell: Cell) -> int:
        return self._kinds.get(str(cell), 0)

    def paint(self, cell: Cell, kind: int) -> None:
        self._kinds[str(cell)] = kind
        if cell in self.unsure:
            self.unsure.remove(cell)

    def wipe(self) -> None:
        self._kinds = {}

    def text(self) -> str:
        """Its rows from the bottom, separated by `-`, with 0 for a gap."""
        rows = [
            "".join([str(self.kind_at((column, row))) for column in range(self.width)])
            for row in range(self.height)
        ]
        return "-".join(rows)

    def settled(self) -> Board:
        columns = [
            [self.kind_at((column, row)) for row in range(self.height)]
            for column in range(self.width)
        ]
        fallen = ["".join([str(kind) for kind in kinds if kind]) for kinds in columns]
        return Board(fallen, site_rules())


def read_painting(text: str) -> EditableBoard | None:
    """None for text that `EditableBoard.text` did not write."""
    rows = text.split("-")
    width = len(rows[0])
    is_whole = all(len(row) == width and not row.strip("0123456789") for row in rows)
    if not (is_whole and 0 < width <= MAX_SIDE and len(rows) <= MAX_SIDE):
        return None
    return EditableBoard.from_columns([[int(kind) for kind in each] for each in zip(*rows)], [])
