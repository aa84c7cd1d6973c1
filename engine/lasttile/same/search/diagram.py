"""Sets of positions as a decision diagram, in which positions that end alike share their ending.

A position, or its mirror image, is a *word*: its columns from right to left, then `WALL`. A *node*
is a number that stands for a set of words. It has an edge for each first column, to the node of
what may follow.
"""

from collections.abc import Iterable, Iterator

GONE = 0  # the column with no tiles, which no word holds
WALL = 1
NOTHING = 0  # the node with no edges: it follows `WALL`, and elsewhere means that there is no word

Edges = dict[int, int]

_NODE_BYTES = 260
_EDGE_BYTES = 16
_UNION_BYTES = 130


class Diagram:
    """Equal sets are always the same node. `work` counts edges handled; `bytes` is an estimate."""

    def __init__(self) -> None:
        self.columns: list[tuple[int, ...]] = [()]
        self.children: list[tuple[int, ...]] = [()]
        self.unions: list[dict[int, int]] = [{}]  # for each node, those that have been worked out
        self.work = 0
        self.bytes = 0
        self._nodes: dict[tuple[tuple[int, ...], tuple[int, ...]], int] = {((), ()): NOTHING}

    def edges(self, node: int) -> Iterator[tuple[int, int]]:
        return zip(self.columns[node], self.children[node])

    def node(self, edges: Edges) -> int:
        columns = tuple(sorted(edges))
        children = tuple(map(edges.__getitem__, columns))
        self.work += len(columns) + 4
        node = self._nodes.setdefault((columns, children), len(self.columns))
        if node == len(self.columns):
            self.columns.append(columns)
            self.children.append(children)
            self.unions.append({})
            self.bytes += _NODE_BYTES + _EDGE_BYTES * len(columns)
        return node

    def only(self, word: list[int]) -> int:
        node = NOTHING
        for column in reversed(word):
            node = self.node({column: node})
        return node

    def holds(self, node: int, word: Iterable[int]) -> bool:
        for column in word:
            if column not in self.columns[node]:
                return False
            node = self.children[node][self.columns[node].index(column)]
        return True

    def add(self, edges: Edges, column: int, child: int) -> None:
        """Add the words of `child`, with `column` before each unless it is `GONE`."""
        if column:
            old = edges.setdefault(column, child)
            if old != child:
                edges[column] = self.unions[old].get(child) or self.unite(old, child)
        else:
            self._add_all(edges, child)

    def unite(self, one: int, other: int) -> int:
        """Work out a union that `unions` lacks."""
        if len(self.columns[one]) < len(self.columns[other]):
            one, other = other, one
        edges = dict(self.edges(one))
        node = self.node(edges) if self._add_all(edges, other) else one
        self.unions[one][other] = self.unions[other][one] = node
        self.work += len(self.columns[other])
        self.bytes += _UNION_BYTES
        return node

    def _add_all(self, edges: Edges, node: int) -> bool:
        """Says whether any of the node's words was new."""
        unions, has_grown = self.unions, False
        for column, child in zip(self.columns[node], self.children[node]):
            old = edges.get(column)
            if old != child:
                new = child if old is None else unions[old].get(child) or self.unite(old, child)
                if new != old:
                    edges[column], has_grown = new, True
        return has_grown
