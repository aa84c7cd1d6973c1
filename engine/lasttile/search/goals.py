"""Depth-first search for the goals other than a clear."""

from __future__ import annotations

from collections.abc import Generator, Iterator

from lasttile.game.goals import Goal
from lasttile.game.verdict import CLEARABLE, IMPOSSIBLE, Verdict
from lasttile.same.step import Step

MEMO_BYTES = 64_000_000
MEMO_BYTES_PER_ENTRY = 120  # a string's header and its slot in the set


def search_for_goal(start: Step, goal: Goal) -> Generator[None, None, Verdict]:
    """Yields after each position. In the verdict, "clearable" means that the goal can be met."""
    if goal.is_met_by(start):
        return Verdict(CLEARABLE, "the goal is already met")
    seen: set[str] = set()
    room = MEMO_BYTES // (start.board.tiles_left + MEMO_BYTES_PER_ENTRY)
    stack = [_successors(start)]
    while stack:
        yield
        step = next(stack[-1], None)
        if step is None:
            stack.pop()
        elif goal.is_met_by(step):
            return Verdict(CLEARABLE, "this line meets the goal", _line_between(start, step))
        elif goal.key(step) not in seen and not goal.cheap_proof(step.board):
            if len(seen) > room:
                seen.clear()  # forgetting costs time, never correctness
            seen.add(goal.key(step))
            stack.append(_successors(step))
    return Verdict(IMPOSSIBLE, goal.searched_reason())


def _successors(step: Step) -> Iterator[Step]:
    moves = [group[0] for group in sorted(step.board.groups(), key=len, reverse=True)]
    return (step.take(*move) for move in moves)


def _line_between(start: Step, end: Step) -> list[tuple[int, int]]:
    line = []
    while end is not start and end.before:
        line.append(end.group[0])
        end = end.before
    return line[::-1]
