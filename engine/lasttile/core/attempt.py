"""A lesson in any game, and its controller: its history, and where its goal stands."""

from typing import Any

from lasttile.core.history import History
from lasttile.core.verdict import LOST, MET, OPEN, last_with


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
