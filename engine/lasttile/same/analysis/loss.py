"""A lost goal, as a warning tells it: where it was lost, why, and what the move did."""

from typing import TypeAlias

from lasttile.core.verdict import LOST, OPEN
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.rules.causes import Cause, cause_of, landed
from lasttile.same.rules.goals import ClearKind, Goal
from lasttile.same.rules.proofs import NO_MOVES, NOT_ALL, NOT_BOTH, Reason, no_partner
from lasttile.same.rules.state import GameState

# Each state from the start, with the reason's tiles as they stand in it.
Line: TypeAlias = list[tuple[GameState, Reason]]

_MOST_LINES = 3
_MOST_MOVES = 8  # in all the lines together


class Loss:
    """The goal is lost in the last of `states`, and has been since the one at `index`.

    The first reason that points at tiles stays with those tiles as play goes on. It is that of the
    state at `marked_index`.
    """

    def __init__(self, analysis: Analysis, states: list[GameState], statuses: list[str]) -> None:
        index = len(states) - 1
        while index and states[index].before and statuses[index - 1] == LOST:
            index -= 1
        self.index = self.marked_index = index
        self._goal = analysis.goal
        self.state = states[-1]
        self.is_fresh = index == len(states) - 1 and statuses[index - 1 : index] == [OPEN]
        self.reason = analysis.reason(states[index])
        for later in range(index + 1, len(states)):
            if not self.reason.cells:
                self.marked_index = later
            self.reason = reason_after(self.reason, states[later], analysis)

    @property
    def cause(self) -> Cause | None:
        """What the last move did, if it is proved to be the one that lost the goal."""
        state = self.state
        if not (self.is_fresh and state.before):
            return None
        return cause_of(
            state.before.board, state.group, state.board, self.reason, self._goal.is_clear
        )


def reason_after(reason: Reason, state: GameState, analysis: Analysis) -> Reason:
    """The reason in `state`, given the one before its move. What no line did, none does now."""
    moved = _moved(reason, state)
    if moved.doomed and state.over:
        return Reason(NO_MOVES, doomed=moved.doomed)
    if not moved.doomed and (not moved.blamed or analysis.goal.cheap_proof(state.board)):
        return analysis.reason(state)
    return moved


def refutation(start: GameState, goal: Goal, reason: Reason) -> list[Line] | None:
    """Lines from a lost state to each way in which `reason` becomes plain, if they are short.

    A line that only changes the order of moves is left out.
    """
    lines: list[Line] = []
    pending: list[Line] = [[(start, reason)]]
    seen = set()
    while pending:
        line = pending.pop()
        state, marked = line[-1]
        plain = _made_plain(marked, state, goal)
        if plain:
            lines.append(line[:-1] + [(state, plain)])
        else:
            for after in [state.after(group) for group in state.board.groups()]:
                if goal.key(after) not in seen:
                    seen.add(goal.key(after))
                    pending.append(line + [(after, _moved(marked, after))])
        if len(lines) > _MOST_LINES or len(seen) > 2 * _MOST_MOVES:
            return None
    return lines if sum([len(line) - 1 for line in lines]) <= _MOST_MOVES else None


def _moved(reason: Reason, state: GameState) -> Reason:
    """The reason from before the move that led to `state`, with its tiles where they landed."""
    assert state.before
    before = state.before.board
    doomed, blamed, blockers = [
        landed(before, state.group, cells)
        for cells in (reason.doomed, reason.blamed, reason.blockers)
    ]
    code = NOT_ALL if reason.code == NOT_BOTH else reason.code  # the choice may have been made
    return Reason(code, reason.kind, reason.number, reason.best_score, doomed, blamed, blockers)


def _made_plain(reason: Reason, state: GameState, goal: Goal) -> Reason | None:
    """A loss that needs no search, and is about the tiles of `reason` and no others."""
    board = state.board
    if state.over:
        return Reason(NO_MOVES, doomed=reason.cells)
    if goal.is_clear or isinstance(goal, ClearKind):
        counts = board.counts()
        for kind in sorted({board.kind_at(*cell) for cell in reason.cells}):
            if counts[kind] < board.rules.min_group:
                return no_partner(board, kind)
        return None
    plain = goal.cheap_proof(board)
    return Reason(plain.code, blamed=reason.cells) if plain else None
