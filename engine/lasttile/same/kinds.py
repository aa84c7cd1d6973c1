"""What the kinds are called."""

from __future__ import annotations

KIND_NAMES = ("frog", "kennel", "orange", "tulip", "chick")


def kind_name(kind: int) -> str:
    """A singular noun that takes a plain "s". Kinds past the fifth have only a number."""
    return KIND_NAMES[kind - 1] if kind <= len(KIND_NAMES) else f"kind-{kind} tile"
