"""Every position that a board can reach, worked out as one diagram and never one by one.

Moves in one part of a wide board seldom affect another part, so the positions multiply while the
diagram only adds up. The board can be cleared exactly if the empty position is among them.
"""

from bisect import insort
from collections import defaultdict, deque
from collections.abc import Generator

from lasttile.same.rules.board import Board, columns_of
from lasttile.same.search.columns import Columns
from lasttile.same.search.diagram import GONE, NOTHING, WALL, Diagram, Edges

_WORK_PER_STEP = 2000
_WORK_PER_POSITION = 10  # edges that take as long as a position does in a beam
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
        way = -1 if _is_taller_on_the_right(board) else 1
        start = self._columns.word(columns_of(board)[::way])
        reached = yield from self._close(WALL, self._diagram.only(start))
        if WALL not in self._diagram.columns[reached]:
            self._refuted.append(reached)
            return None
        # Each position but the start was reached from another, so going back never gets stuck.
        path = [[WALL]]
        while path[-1] != start:
            path.append(self._before(reached, path[-1]))
            yield _WORK_PER_STEP // _WORK_PER_POSITION
        return [Board(self._columns.read(word)[::way], board.rules) for word in reversed(path)]

    def refutes(self, board: Board) -> bool:
        """Whether it, or its mirror image, follows from one of the last that proved impossible."""
        return any(self._is_refuted(columns_of(board)[::way]) for way in (1, -1))

    def _is_refuted(self, columns: tuple[str, ...]) -> bool:
        nodes, digits = set(self._refuted), self._columns.digits
        for wanted in [*reversed(columns), ""]:
            edges = [edge for node in nodes for edge in self._diagram.edges(node)]
            nodes = {child for column, child in edges if digits[column] == wanted}
        return bool(nodes)

    def _close(self, neighbour: int, node: int) -> Generator[int, None, int]:
        """The words that follow from these, by moves that leave the column before them alone.

        Most of a proof's time is spent here, so what is remembered is looked up without a call.
        """
        diagram, closures, known_moves = self._diagram, self._closures, self._moves
        touching, unions = self._columns.tiles[neighbour], diagram.unions
        edges, waiting = dict(diagram.edges(node)), list(diagram.columns[node])
        # Moves lead only to smaller columns, so the greatest has all of its words by now.
        while waiting and (column := waiting.pop()) != WALL:
            rest = edges[column]
            rest = closures[column].get(rest) or (yield from self._close(column, rest))
            edges[column] = rest
            moves = known_moves.get(rest << 30 | column)
            if moves is None:
                moves = self._find_moves(column, rest)
                yield from self._report()
            for tiles, left, result in moves:
                if tiles & touching:
                    continue
                old = edges.get(left)
                if old is None:
                    edges[left] = result
                    insort(waiting, left)
                elif old != result:
                    edges[left] = unions[old].get(result) or diagram.unite(old, result)
        closed = closures[neighbour][node] = diagram.node(edges)
        closures[neighbour][closed] = closed
        diagram.bytes += 2 * _ENTRY_BYTES
        diagram.work += 2 * len(edges)
        yield from self._report()
        return closed

    def _report(self) -> tuple[int, ...]:
        """The work done, once there is a step's worth of it."""
        if self.bytes > self._most_bytes:
            raise FullError
        if self._diagram.work < _WORK_PER_STEP:
            return ()
        work, self._diagram.work = self._diagram.work, 0
        return (work // _WORK_PER_POSITION,)

    def _find_moves(self, column: int, rest: int) -> list[tuple[int, int, int]]:
        """For groups that begin in a column: their tiles there, and each edge that they lead to."""
        columns, known, moves = self._columns, self._results[rest], []
        for front, rows in columns.starts(column):
            if result := known[front] if front in known else self._take(front, rest):
                tiles, left = columns.fronts[front].tiles, columns.without(column, rows)
                edges = [(left, result)] if left else self._diagram.edges(result)
                moves += [(tiles, *edge) for edge in edges]
        self._moves[rest << 30 | column] = moves
        self._diagram.bytes += _MOVE_BYTES * (2 + len(moves))
        self._diagram.work += 10
        return moves

    def _take(self, front: int, node: int) -> int:
        """The words in which a front ends as a whole group, each without that group."""
        _, _, _, whole, tiles, parts, _ = self._columns.fronts[front]
        within_reach = self._first_tiles.get(node) or self._find_first_tiles(node)
        if not tiles & within_reach:
            result = node if whole else NOTHING
        elif whole or all(map(within_reach.__and__, parts)):
            result = self._diagram.node(self._edges_after(front, node))
        else:
            result = NOTHING
        self._results[node][front] = result
        self._diagram.bytes += _ENTRY_BYTES
        return result

    def _edges_after(self, front: int, node: int) -> Edges:
        diagram, columns, results = self._diagram, self._columns, self._results
        group, tiles_of = columns.fronts[front], columns.tiles
        tiles, known_steps = group.tiles, columns.known_steps[front]
        edges, touched = {}, []
        for column, rest in diagram.edges(node):
            if tiles_of[column] & tiles:
                touched.append((column, rest))
            elif group.whole:
                edges[column] = rest
        for column, rest in touched:
            known, steps = results[rest], known_steps.get(column)
            for following, left in columns.find_steps(front, column) if steps is None else steps:
                if taken := known[following] if following in known else self._take(following, rest):
                    diagram.add(edges, left, taken)
        diagram.work += len(diagram.columns[node])
        return edges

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
                for following, kept in columns.find_steps(front, column):
                    if found := self._undo(following, kept, rest, word):
                        return [column, *found]
        return None


def _is_taller_on_the_right(board: Board) -> bool:
    """Such a board is read as its mirror image. The ends of words are shared, so the tall columns,
    which can come to the most, belong there.
    """
    heights = list(map(len, columns_of(board)))
    return (
        sum([height * (2 * place + 1 - len(heights)) for place, height in enumerate(heights)]) > 0
    )
