"""The steps of a guided lesson in either game, and how far a reader has followed them.

Moves and cells are text here, in the game's own notation.
"""

from collections.abc import Callable
from typing import Any

from lasttile.core.attempt import Attempt
from lasttile.core.verdict import LOST

WHOLE_GROUP = "+"  # after a cell of a mark


def cell_of(word: str) -> tuple[int, int]:
    """From one word of a proved mark, arrow or move."""
    column, row = word.rstrip(WHOLE_GROUP).split(",")
    return int(column), int(row)


def arrows_of(arrow: str) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    """Each one's tail and head."""
    cells = [cell_of(word) for word in arrow.split()]
    return [(cells[index], cells[index + 1]) for index in range(0, len(cells), 2)]


class Step:
    """The prompt for one move. With nothing to `expect`, it accepts any that keeps the goal."""

    def __init__(
        self, say: str, mark: str, arrow: str, expect: list[str], wrong: list[tuple[str, str]]
    ) -> None:
        self.say = say
        self.mark = mark
        self.arrow = arrow
        self.expect = expect
        self.wrong = wrong  # foreseen moves, each with its reply


class Prompter:
    """It keeps no place of its own, so undo, redo and restart cannot put it out of step.

    `was_played(index, move)` says whether that is the move which the reader made in that state.
    """

    def __init__(
        self, steps: list[dict[str, Any]], attempt: Attempt, was_played: Callable[[int, str], bool]
    ) -> None:
        self.steps = [Step(**fields) for fields in steps]
        self._attempt = attempt
        self._was_played = was_played

    @property
    def left_at(self) -> int | None:
        """The index of the step at which the reader went their own way, if they did."""
        statuses = self._attempt.statuses()
        for index, step in enumerate(self.steps[: self._attempt.history.index]):
            if step.expect:
                if not any(self._was_played(index, move) for move in step.expect):
                    return index
            # The last prompt stays up whatever is played, so it gives no verdict away.
            elif statuses[index + 1] == LOST and step is not self.steps[-1]:
                return index
        return None

    @property
    def step(self) -> Step | None:
        """The one whose move is next."""
        return self.step_at(self._attempt.history.index)

    def step_at(self, index: int) -> Step | None:
        left_at = self.left_at if index < len(self.steps) else -1
        return self.steps[index] if left_at is None or index <= left_at else None

    def reply_to(self, is_move: Callable[[str], bool]) -> str:
        """The author's reply to the move that the reader is about to make, if it was foreseen."""
        step = self.step
        replies = [reply for move, reply in step.wrong if is_move(move)] if step else []
        return replies[0] if replies else ""
