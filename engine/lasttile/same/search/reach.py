"""Every position that a board can reach, worked out as one diagram and never one by one.

Moves in one part of a wide board seldom affect another part, so the positions multiply while the
diagram only adds up. The board can be cleared exactly if the empty position is among them.
"""

from collections import defaultdict, deque
from collections.abc import Generator

from lasttile.same.rules.board import Board, key_of
from lasttile.same.search.columns import Columns
from lasttile.same.search.diagram import GONE, NOTHING, WALL, Diagram, Edges

_WORK_PER_STEP = 1000
_WORK_PER_POSITION = 5  # edges that take as long as a position does in a beam
_ENTRY_BYTES = 70
_MOVE_BYTES = 100
_REFUTATIONS_KEPT = 4
_MOST_BYTES = 500_000_000  # with more, columns could run out of numbers


class FullError(Exception):
    """The diagram has outgrown its memory."""


class Reach:
    """Keeps every part that it finishes, so a cancelled search helps with the next position."""

    def __init__(self, memory_bytes: int, min_group: int = 2) -> None:
        self._most_bytes = min(memory_bytes, _MOST_BYTES)
        self._columns = Columns(min_group)
        self._diagram = Diagram()
        self._closures: defaultdict[int, dict[int, int]] = defaultdict(dict)
        self._results: defaultdict[int, dict[int, int]] = defaultdict(dict)
        self._moves: dict[int, list[tuple[int, int, int]]] = {}
        self._first_tiles: dict[int, int] = {}
        self._refuted: deque[int] = deque(maxlen=_REFUTATIONS_KEPT)

    @property
    def bytes(self) -> int:
        """About how much memory it holds."""
        return self._diagram.bytes + self._columns.bytes

    def search(self, board: Board) -> Generator[int, None, list[Board] | None]:
        """A path to a clear board, or None if there is none. Yields its work, as positions."""
        start = self._columns.word(board)
        reached = yield from self._close(WALL, self._diagram.only(start))
        if WALL not in self._diagram.columns[reached]:
            self._refuted.append(reached)
            return None
        # Each position but the start was reached from another, so going back never gets stuck.
        path = [[WALL]]
        while path[-1] != start:
            path.append(self._before(reached, path[-1]))
            yield _WORK_PER_STEP // _WORK_PER_POSITION
        return [self._columns.board(word, board.rules) for word in reversed(path)]

    def refutes(self, board: Board) -> bool:
        """Whether the board follows from one of the last that proved impossible."""
        nodes, digits = set(self._refuted), self._columns.digits
        for wanted in [*reversed(key_of(board).split("-")), ""]:
            edges = [edge for node in nodes for edge in self._diagram.edges(node)]
            nodes = {child for column, child in edges if digits[column] == wanted}
        return bool(nodes)

    def _close(self, neighbour: int, node: int) -> Generator[int, None, int]:
        """The words that follow from these, by moves that leave the column before them alone."""
        diagram, closures, add = self._diagram, self._closures, self._diagram.add
        touching = self._columns.tiles[neighbour]
        waiting, done = dict(diagram.edges(node)), {WALL: NOTHING}
        # Moves lead only to smaller columns, so the greatest has all of its words by now.
        while (column := max(waiting, default=GONE)) > WALL:
            rest = waiting.pop(column)
            rest = closures[column].get(rest) or (yield from self._close(column, rest))
            done[column] = rest
            moves = self._moves.get(rest << 30 | column)
            for tiles, left, result in self._find_moves(column, rest) if moves is None else moves:
                if not tiles & touching:
                    add(waiting, left, result)
            diagram.work += 2
            if diagram.work > _WORK_PER_STEP:
                work, diagram.work = diagram.work, 0
                yield work // _WORK_PER_POSITION
                if self.bytes > self._most_bytes:
                    raise FullError
        if not waiting:
            del done[WALL]
        closed = closures[neighbour][node] = diagram.node(done)
        closures[neighbour][closed] = closed
        diagram.bytes += 2 * _ENTRY_BYTES
        return closed

    def _find_moves(self, column: int, rest: int) -> list[tuple[int, int, int]]:
        """For groups that begin in a column: their tiles there, what it keeps, and the rest."""
        columns = self._columns
        moves = self._moves[rest << 30 | column] = [
            (columns.fronts[front].tiles, columns.without(column, rows), result)
            for front, rows in columns.starts(column)
            if (result := self._take(front, rest))
        ]
        self._diagram.bytes += _MOVE_BYTES * (2 + len(moves))
        self._diagram.work += 10
        return moves

    def _take(self, front: int, node: int) -> int:
        """The words in which a front ends as a whole group, each without that group."""
        diagram, columns = self._diagram, self._columns
        _, _, _, whole, tiles, parts, _ = columns.fronts[front]
        within_reach = self._first_tiles.get(node) or self._find_first_tiles(node)
        if not tiles & within_reach:
            return node if whole else NOTHING
        if not whole and not all(map(within_reach.__and__, parts)):
            return NOTHING
        result = self._results[front].get(node)
        if result is None:
            edges: Edges = {}
            tiles_of, add = columns.tiles, diagram.add
            for column, rest in diagram.edges(node):
                if tiles_of[column] & tiles:
                    for following, left in columns.steps(front, column):
                        if taken := self._take(following, rest):
                            add(edges, left, taken)
                elif whole:
                    add(edges, column, rest)
            result = self._results[front][node] = diagram.node(edges)
            diagram.bytes += _ENTRY_BYTES
            diagram.work += len(diagram.columns[node])
        return result

    def _find_first_tiles(self, node: int) -> int:
        """Every tile that some word has in its first column."""
        tiles = 0
        for column in self._diagram.columns[node]:
            tiles |= self._columns.tiles[column]
        self._first_tiles[node] = tiles
        self._diagram.bytes += _MOVE_BYTES
        return tiles

    def _before(self, node: int, word: list[int]) -> list[int]:
        """One of the node's words from which a move leads to `word`."""
        columns, places = self._columns, []
        for column in word:
            places.append(node)
            node = dict(self._diagram.edges(node))[column]
        # The nodes near the end are the smallest, so look there first.
        for index, node in reversed(list(enumerate(places))):
            touching = columns.tiles[word[index - 1]] if index else 0
            for column, rest in self._diagram.edges(node):
                for front, rows in columns.starts(column):
                    if columns.fronts[front].tiles & touching:
                        continue
                    left = columns.without(column, rows)
                    if found := self._undo(front, left, rest, word[index:]):
                        return [*word[:index], column, *found]
        raise AssertionError("a position was reached from nowhere")

    def _undo(self, front: int, left: int, node: int, word: list[int]) -> list[int] | None:
        """One of the node's words that gives `word`, after `left`, when a front takes its group."""
        if left != GONE:
            if left != word[0]:
                return None
            word = word[1:]
        columns, group = self._columns, self._columns.fronts[front]
        ends_here = group.whole and not columns.tiles[word[0]] & group.tiles
        if ends_here and self._diagram.holds(node, word):
            return word
        for column, rest in self._diagram.edges(node):
            if columns.tiles[column] & group.tiles:
                for following, kept in columns.steps(front, column):
                    if found := self._undo(following, kept, rest, word):
                        return [column, *found]
        return None
