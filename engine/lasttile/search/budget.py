"""How much a search may spend."""

from __future__ import annotations

import time

# Leaves room under 500 MB for the interpreter, and for what the allocator holds back.
MEMORY_BYTES = 350_000_000


def deadline_after(seconds: float) -> float:
    """A time to compare with `time.monotonic()`."""
    if not seconds > 0:
        raise ValueError(f"seconds must be more than 0, not {seconds!r}")
    return time.monotonic() + seconds
