"""What a lesson can ask for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.board import cells_of, key_of
from lasttile.same.kinds import kind_name
from lasttile.same.proofs import EVERY_LINE_STICKS, NO_MOVES, Proof, cheap_proof, no_partner

if TYPE_CHECKING:
    from lasttile.same.board import Board
    from lasttile.same.step import Step


class Goal:
    """`target` is the goal's number, where it has one: a size, a kind or a score."""

    name = ""
    is_clear = False

    def __init__(self, target: int = 0) -> None:
        self.target = target

    def title(self) -> str:
        raise NotImplementedError

    def is_met_by(self, step: Step) -> bool:
        raise NotImplementedError

    def searched_reason(self) -> str:
        """What to say when only the search shows that the goal is lost."""
        raise NotImplementedError

    def key(self, step: Step) -> str:
        """A name for all that decides whether the goal is still in reach."""
        return key_of(step.board)

    def cheap_proof(self, board: Board) -> Proof | None:
        """Why a goal that is not yet met never will be, where that is plain to see."""
        return Proof(NO_MOVES, cells_of(board)) if board.over else None


class ClearBoard(Goal):
    name = "clear"
    is_clear = True

    def title(self) -> str:
        return "Clear the board"

    def is_met_by(self, step: Step) -> bool:
        return not step.board.width

    def searched_reason(self) -> str:
        return EVERY_LINE_STICKS

    def cheap_proof(self, board: Board) -> Proof | None:
        return cheap_proof(board)


class FreePlay(ClearBoard):
    """Asks for nothing, but still watches whether the board can be cleared."""

    name = "free"

    def title(self) -> str:
        return "Free play"


class TakeGroup(Goal):
    name = "group"

    def title(self) -> str:
        return f"Take a group of {self.target}"

    def is_met_by(self, step: Step) -> bool:
        return len(step.group) >= self.target

    def searched_reason(self) -> str:
        return f"there is no way left to make a group of {self.target}"

    def cheap_proof(self, board: Board) -> Proof | None:
        if not board.over and max(board.counts().values()) < self.target:
            return Proof(f"no kind has {self.target} tiles left")
        return super().cheap_proof(board)


class EmptyColumn(Goal):
    name = "column"

    def title(self) -> str:
        return "Empty a column"

    def is_met_by(self, step: Step) -> bool:
        return step.before is not None and step.board.width < step.before.board.width

    def searched_reason(self) -> str:
        return "there is no way left to empty a column"


class ClearKind(Goal):
    name = "kind"

    def title(self) -> str:
        return f"Clear the {kind_name(self.target)}s"

    def is_met_by(self, step: Step) -> bool:
        return self.target not in step.board.counts()

    def searched_reason(self) -> str:
        return f"whatever you take, some {kind_name(self.target)}s will stay"

    def cheap_proof(self, board: Board) -> Proof | None:
        if board.counts().get(self.target) == 1:
            return no_partner(board, self.target)
        return super().cheap_proof(board)


class ReachScore(Goal):
    name = "score"

    def title(self) -> str:
        return f"Reach {self.target:,} points".replace("-", "−")

    def is_met_by(self, step: Step) -> bool:
        return step.score >= self.target

    def key(self, step: Step) -> str:
        return f"{key_of(step.board)}:{step.score}"

    def searched_reason(self) -> str:
        return "there are too few points left to win"


GOALS = {
    goal.name: goal
    for goal in (ClearBoard, FreePlay, TakeGroup, EmptyColumn, ClearKind, ReachScore)
}
