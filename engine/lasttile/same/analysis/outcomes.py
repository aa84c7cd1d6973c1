"""Follows every line from a position to its end, and sums up what they achieve between them."""

from collections.abc import Generator
from itertools import accumulate
from typing import NamedTuple

from lasttile.same.rules.board import MAX_KINDS, Board, Cell, Group, cells_of, key_of, without

_SIZE_BITS = 128  # room for the largest group on a board that is small enough to search
MAX_TILES = 72  # past this, the search would only spend its budget


class Outcome(NamedTuple):
    """What the lines from one position can do. The first three are sets, held as bits."""

    taken: int  # the tiles that some line takes, in the order of `cells_of`
    endings: int  # for each line, the set of kinds that it leaves
    sizes: int  # for each kind, the sizes of the groups that some line takes
    best_score: int  # at any point of any line, less the points won on the way here
    fewest: int  # the fewest tiles that a line leaves

    def doomed(self, board: Board) -> list[Cell]:
        return [cell for tile, cell in enumerate(cells_of(board)) if not self.taken >> tile & 1]

    def can_clear(self, kinds: tuple[int, ...]) -> bool:
        """Whether one line takes every tile of all these kinds."""
        wanted = sum(1 << kind for kind in kinds)
        endings = range(0, 2 << MAX_KINDS, 2)
        return any(self.endings >> left & 1 for left in endings if not left & wanted)

    def largest_group(self, kind: int) -> int:
        sizes = self.sizes >> kind * _SIZE_BITS & (1 << _SIZE_BITS) - 1
        return max(sizes.bit_length() - 1, 0)


class Outcomes:
    """The outcomes in one game. All its searches together may look at `most_positions`."""

    def __init__(self, kinds_at_start: int, most_positions: int) -> None:
        self._kinds_at_start = kinds_at_start
        self._positions_left = most_positions
        self._known: dict[str, Outcome] = {}

    def search(self, start: Board) -> Generator[None, None, Outcome | None]:
        """Yields after each position. None if there are too many."""
        if start.tiles_left > MAX_TILES:
            return None
        stack: list[tuple[Board, list[tuple[Group, Board]] | None]] = [(start, None)]
        while stack:
            board, moves = stack.pop()
            if moves is not None:
                self._known[key_of(board)] = self._sum_up(board, moves)
            elif key_of(board) not in self._known:
                if not self._positions_left:
                    return None
                self._positions_left -= 1
                moves = [(group, without(board, group)) for group in board.groups()]
                stack.append((board, moves))
                stack += [(after, None) for _, after in moves]
                yield
        return self._known[key_of(start)]

    def _sum_up(self, board: Board, moves: list[tuple[Group, Board]]) -> Outcome:
        # A group can cost points, so the score as it stands may be the best that there will be.
        counts = board.counts()
        scores = [board.rules.score(0, counts, self._kinds_at_start)]
        if not moves:
            return Outcome(
                0, 1 << sum(1 << kind for kind in counts), 0, scores[0], board.tiles_left
            )
        first_tiles = [0, *accumulate(map(len, key_of(board).split("-")))]
        taken = endings = sizes = 0
        for group, after in moves:
            outcome = self._known[key_of(after)]
            # A move keeps the tiles in order, so putting its own back in restores their numbers.
            tiles = outcome.taken
            for column, row in group:
                tile = first_tiles[column] + row
                tiles = (tiles >> tile << 1 | 1) << tile | tiles & (1 << tile) - 1
            taken |= tiles
            endings |= outcome.endings
            sizes |= outcome.sizes | 1 << board.kind_at(*group[0]) * _SIZE_BITS + len(group)
            scores.append(outcome.best_score + board.rules.points(len(group)))
        fewest = min(self._known[key_of(after)].fewest for _, after in moves)
        return Outcome(taken, endings, sizes, max(scores), fewest)
