"""How to tell that a move uses an idea.

Each sign is given the starting board, a position, and a safe move from it. It answers with the
kind that the idea is about, or with 0 if the move does not use the idea.
"""

from collections.abc import Callable

from lasttile.same.analysis.graph import Move, Position
from lasttile.same.puzzles.grading import pieces
from lasttile.same.rules.board import Board, Group, without
from lasttile.same.rules.causes import landed
from lasttile.same.rules.patterns import meetings

Sign = Callable[[Board, Position, Move], int]

BIGGER_THAN_A_PAIR = 4
SIZEABLE_KIND = 5
BIG_GROUP = 6
SCATTERED = 3  # pieces
WELL_HIDDEN = 3  # moves


def drops_a_tile(start: Board, here: Position, move: Move) -> int:
    return _joins(here, move, by_sliding=False)


def closes_a_column(start: Board, here: Position, move: Move) -> int:
    return _joins(here, move, by_sliding=True)


def takes_the_upper_group(start: Board, here: Position, move: Move) -> int:
    """A losing move lower down would have broken this group up."""
    at_risk = any(_splits(here.board, trap.group, move.group) for trap in here.traps)
    return move.kind if at_risk else 0


def completes_a_three(start: Board, here: Position, move: Move) -> int:
    return _gathers_a_stray(here, move, lambda count: count == 3)


def rescues_a_lone_tile(start: Board, here: Position, move: Move) -> int:
    """Not with the first move, so that the rescue has to be planned."""
    return 0 if here.board == start else _gathers_a_stray(here, move, lambda count: count > 3)


def takes_a_pair(start: Board, here: Position, move: Move) -> int:
    """Only pairs are safe, though a much bigger group is on offer."""
    only_pairs = all(len(safe.group) == 2 for safe in here.safe_moves)
    return move.kind if only_pairs and _biggest(here) >= BIGGER_THAN_A_PAIR else 0


def takes_one_big_group(start: Board, here: Position, move: Move) -> int:
    commonest = max(start.counts().values())
    is_big = len(move.group) == commonest >= BIG_GROUP
    return move.kind if is_big and len(pieces(start, move.kind)) >= SCATTERED else 0


def leaves_a_scattered_kind(start: Board, here: Position, move: Move) -> int:
    """The last kind is in pieces until every other kind has gone."""
    left = move.to.board.counts()
    if len(left) != 1:
        return 0
    [(kind, count)] = left.items()
    return kind if count >= SIZEABLE_KIND and len(pieces(here.board, kind)) > 1 else 0


def passes_up_the_prize(start: Board, here: Position, move: Move) -> int:
    """The biggest group on offer is a rich one, and taking it loses."""
    prizes = (trap for trap in here.traps if len(trap.group) == _biggest(here) >= BIG_GROUP)
    return next((prize.kind for prize in prizes), 0)


def opens_a_sandwich(start: Board, here: Position, move: Move) -> int:
    """On a single row or column, the tiles on either side of the group meet."""
    if min(start.width, start.height) > 1:
        return 0
    return drops_a_tile(start, here, move) or closes_a_column(start, here, move)


def finishes_the_rarer_kind(start: Board, here: Position, move: Move) -> int:
    counts = start.counts()
    is_rarer = len(counts) == 2 and counts[move.kind] < max(counts.values())
    left = move.to.board.counts()
    return move.kind if is_rarer and left and move.kind not in left else 0


def sees_past_a_late_trap(start: Board, here: Position, move: Move) -> int:
    """It is the only safe move, and at least two of the others look fine for a long while."""
    late = [trap for trap in here.traps if trap.to.longest >= WELL_HIDDEN]
    return move.kind if len(here.safe_moves) == 1 and len(late) >= 2 else 0


def survives_a_search(start: Board, here: Position, move: Move) -> int:
    """It is the only safe move, and the counters do not rule all the others out."""
    hidden = any(trap.to.longest for trap in here.traps)
    return move.kind if len(here.safe_moves) == 1 and hidden else 0


def _gathers_a_stray(here: Position, move: Move, suits: Callable[[int], bool]) -> int:
    """A kind was one group and one lone tile, and the move makes it whole."""
    counts = here.board.counts()
    strays = (
        trap.kind
        for trap in here.traps
        if suits(counts[trap.kind]) and len(trap.group) == counts[trap.kind] - 1
    )
    return next((kind for kind in strays if len(pieces(move.to.board, kind)) == 1), 0)


def _biggest(here: Position) -> int:
    return max(len(move.group) for move in here.moves)


def _joins(here: Position, move: Move, by_sliding: bool) -> int:
    """The first kind of which two pieces meet, across a column that closes or with none between."""
    pairs = meetings(here.board, move.group) if here.traps else []
    kinds = (here.board.kind_at(*a) for a, b in pairs if (b[0] - a[0] > 1) == by_sliding)
    return min(kinds, default=0)


def _splits(board: Board, group: Group, other: Group) -> bool:
    """Whether taking `group` breaks up `other`."""
    cells = landed(board, group, other)
    return not set(cells) <= set(without(board, group).group_at(*cells[0]))
