"""The answer to "can this board be cleared?"."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lasttile.same.board import Cell

CLEARABLE = "clearable"
IMPOSSIBLE = "impossible"
UNKNOWN = "unknown"
THINKING = "thinking"  # shown in place of "unknown" while the solver is at work


class Verdict:
    """`status` is "clearable", with `moves` that clear; "impossible", with a proof; or "unknown".

    `reason` says why, in words that may change.
    """

    def __init__(self, status: str, reason: str, moves: list[Cell] | None = None) -> None:
        self.status = status
        self.reason = reason
        self.moves = moves or []

    def __repr__(self) -> str:
        return f"<Verdict {self.status}: {self.reason}>"
