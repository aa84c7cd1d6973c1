"""A lesson in any game, a reader's go at it, and how far they have followed its steps.

In a step, moves and cells are text, in the game's own notation.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from lasttile.core.history import History
from lasttile.core.verdict import LOST, MET, OPEN, last_with

WHOLE_GROUP = "+"  # after a cell of a mark


class BaseLesson:
    """What a proved lesson of any game has.

    Its JSON has no version, because the page and the code that reads it are built together.
    """

    def __init__(self, caption: str = "") -> None:
        self.caption = caption
        self.success = ""
        self.mistakes: dict[str, str] = {}  # messages, by the key of the position that they explain
        self.steps: list[dict[str, Any]] = []  # the fields of each `Step`
        # After so many moves of the solution: words, marks and arrows.
        self.notes: list[tuple[int, str, str, str]] = []

    def restore(self, fields: dict[str, Any]) -> None:
        for name, value in fields.items():
            setattr(self, name, value)


class Attempt:
    """A reader's go at a lesson, with free undo. A game supplies `statuses` and `move_at`."""

    history: History[Any]
    prompter: Prompter
    safe_statuses: tuple[str, ...] = (OPEN,)  # those that a warning offers to go back to

    def statuses(self) -> list[str]:
        """The goal's status in each state so far."""
        raise NotImplementedError

    def move_at(self, index: int) -> Any:
        """The move to show in that state: the author's while on their line, or any that works."""
        raise NotImplementedError

    @property
    def status(self) -> str:
        return self.statuses()[-1]

    @property
    def is_in_progress(self) -> bool:
        return self.history.index > 0 and self.status != MET

    @property
    def last_safe_index(self) -> int | None:
        return last_with(self.statuses(), *self.safe_statuses)

    @property
    def was_lost(self) -> bool:
        """Whether the reader's own moves lost the goal."""
        return self.status == LOST and self.last_safe_index is not None

    @property
    def was_just_lost(self) -> bool:
        return self.status == LOST and self.last_safe_index == self.history.index - 1

    def go_to(self, index: int) -> bool:
        return self.history.go_to(index)

    def move_to_show(self) -> Any:
        return self.move_at(self.history.index)

    def index_to_show_from(self) -> int:
        """Here if there is a move to show, or else the nearest state back that has one."""
        index = 0 if self.status == MET and not self.move_to_show() else self.history.index
        while index and not self.move_at(index):
            index -= 1
        return index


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
