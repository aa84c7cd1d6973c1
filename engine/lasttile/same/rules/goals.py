"""What a lesson can ask for."""

from lasttile.same.rules.board import Board, key_of
from lasttile.same.rules.proofs import (
    TOO_FEW_TILES,
    Reason,
    cells_of_kinds,
    cheap_proof,
    no_moves,
    no_partner,
)
from lasttile.same.rules.state import GameState


class Goal:
    """`target` is the goal's number, where it has one: a size, a kind, a score or a count."""

    name = ""
    is_clear = False

    def __init__(self, target: int = 0) -> None:
        self.target = target

    def is_met_by(self, state: GameState) -> bool:
        raise NotImplementedError

    def key(self, state: GameState) -> str:
        """A name for all that decides whether the goal is still in reach."""
        return key_of(state.board)

    def cheap_proof(self, board: Board) -> Reason | None:
        """Why a goal that is not yet met never will be, where that is plain to see."""
        return no_moves(board) if board.over else None


class ClearBoard(Goal):
    name = "clear"
    is_clear = True

    def is_met_by(self, state: GameState) -> bool:
        return not state.board.width

    def cheap_proof(self, board: Board) -> Reason | None:
        return cheap_proof(board)


class FreePlay(ClearBoard):
    """Asks for nothing, but still watches whether the board can be cleared."""

    name = "free"


class TakeGroup(Goal):
    name = "group"

    def is_met_by(self, state: GameState) -> bool:
        return len(state.group) >= self.target

    def cheap_proof(self, board: Board) -> Reason | None:
        counts = board.counts()
        if not board.over and max(counts.values()) < self.target:
            commonest = max(sorted(counts), key=lambda kind: counts[kind])
            return Reason(TOO_FEW_TILES, blamed=cells_of_kinds(board, commonest))
        return super().cheap_proof(board)


class EmptyColumn(Goal):
    name = "column"

    def is_met_by(self, state: GameState) -> bool:
        return state.before is not None and state.board.width < state.before.board.width


class ClearKind(Goal):
    name = "kind"

    def is_met_by(self, state: GameState) -> bool:
        return self.target not in state.board.counts()

    def cheap_proof(self, board: Board) -> Reason | None:
        if 0 < board.counts().get(self.target, 0) < board.rules.min_group:
            return no_partner(board, self.target)
        return super().cheap_proof(board)


class ReachScore(Goal):
    name = "score"

    def is_met_by(self, state: GameState) -> bool:
        return state.score >= self.target

    def key(self, state: GameState) -> str:
        return f"{key_of(state.board)}:{state.score}"


class LeaveFew(Goal):
    name = "tiles_left"

    def is_met_by(self, state: GameState) -> bool:
        return state.board.tiles_left <= self.target


GOALS = {
    goal.name: goal
    for goal in (ClearBoard, FreePlay, TakeGroup, EmptyColumn, ClearKind, ReachScore, LeaveFew)
}
