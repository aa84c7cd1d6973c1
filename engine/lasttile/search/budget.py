"""How much a search may spend."""

from __future__ import annotations

import time
from collections.abc import Callable, Generator

from lasttile.game.verdict import Verdict

# Leaves room under 500 MB for the interpreter, and for what the allocator holds back.
MEMORY_BYTES = 350_000_000


def deadline_after(seconds: float) -> float:
    """A time to compare with `time.monotonic()`."""
    if not seconds > 0:
        raise ValueError(f"seconds must be more than 0, not {seconds!r}")
    return time.monotonic() + seconds


def advance(
    search: Generator[None, None, Verdict], may_go_on: Callable[[], bool]
) -> Verdict | None:
    """Take one step, and more while the budget allows. None if the search is not yet done."""
    try:
        next(search)
        while may_go_on():
            next(search)
    except StopIteration as finished:
        verdict: Verdict = finished.value
        return verdict
    return None
