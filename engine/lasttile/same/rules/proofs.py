"""Why a goal is lost, and the proofs of that which need no search."""

from __future__ import annotations

from lasttile.same.rules.board import Board, Cell, cells_of

# docs/manual/reasons.md says what each one claims, and why that is sound.
NO_MOVES = "no-moves"
NO_PARTNER = "no-partner"
TOO_FEW_FOR_A_GROUP = "too-few-for-a-group"
TOO_FEW_TILES = "too-few-tiles"
WALLED_IN = "walled-in"
NEVER_TAKEN = "never-taken"
NEVER_IN_A_GROUP = "never-in-a-group"
KIND_STAYS = "kind-stays"
NOT_BOTH = "not-both"
NOT_ALL = "not-all"
COLUMNS_STAY = "columns-stay"
GROUPS_TOO_SMALL = "groups-too-small"
KIND_SCATTERED = "kind-scattered"
TOO_MANY_STAY = "too-many-stay"
SEARCHED = "searched"  # every line was tried, and no more is known


class Reason:
    """A proved reason: one of the codes above, and the tiles that it is about.

    No line takes a `doomed` tile or a `blocker`. The `blamed` tiles are at fault only together.
    `number` is the second kind or the size that the code needs. No line scores above `best_score`.
    """

    def __init__(
        self,
        code: str,
        kind: int = 0,
        number: int = 0,
        best_score: int | None = None,
        doomed: list[Cell] | None = None,
        blamed: list[Cell] | None = None,
        blockers: list[Cell] | None = None,
    ) -> None:
        self.code = code
        self.kind = kind
        self.number = number
        self.best_score = best_score
        self.doomed = doomed or []
        self.blamed = blamed or []
        self.blockers = blockers or []

    @property
    def cells(self) -> list[Cell]:
        return self.doomed + self.blamed

    def to_text(self) -> str:
        """One word, with no spaces. Each cell is two characters, its column and its row."""
        numbers = [self.kind, self.number, "" if self.best_score is None else self.best_score]
        cells = [
            "".join([chr(_ZERO + column) + chr(_ZERO + row) for column, row in cells])
            for cells in (self.doomed, self.blamed, self.blockers)
        ]
        return ",".join([self.code] + [str(number) for number in numbers] + cells)

    @classmethod
    def from_text(cls, text: str) -> Reason:
        code, kind, number, best_score, *parts = text.split(",")
        cells = [
            [(ord(part[at]) - _ZERO, ord(part[at + 1]) - _ZERO) for at in range(0, len(part), 2)]
            for part in parts
        ]
        return cls(code, int(kind), int(number), int(best_score) if best_score else None, *cells)


_ZERO = ord("A")


def cells_of_kinds(board: Board, *kinds: int) -> list[Cell]:
    return [cell for cell in cells_of(board) if board.kind_at(cell[0], cell[1]) in kinds]


def no_moves(board: Board) -> Reason:
    return Reason(NO_MOVES, doomed=cells_of(board))


def no_partner(board: Board, kind: int) -> Reason:
    """For a kind that has fewer tiles than a group needs."""
    least, doomed = board.rules.min_group, cells_of_kinds(board, kind)
    if least > 2:
        return Reason(TOO_FEW_FOR_A_GROUP, kind, least, doomed=doomed)
    return Reason(NO_PARTNER, kind, doomed=doomed)


def cheap_proof(board: Board) -> Reason | None:
    """Why the board cannot be cleared, where that is plain to see."""
    if board.tiles_left > 1 and board.over:
        return no_moves(board)
    least = board.rules.min_group
    stranded = [kind for kind, count in board.counts().items() if count < least]
    return no_partner(board, min(stranded)) if stranded else None
