"""What the reader left half done on other pages, so that Back finds it as it was."""

from collections.abc import Callable
from typing import Any, TypeVar

from lasttile.ui.widget.browser import Element, window

Model = TypeVar("Model")

_MOST_KEPT = 40


class Unfinished:
    """A model says whether it `is_in_progress`. They are in memory, so a reload starts afresh."""

    def __init__(self) -> None:
        self._here: list[tuple[str, str, Any]] = []  # a widget's place, a key, and its model
        self._left: list[tuple[str, str, Any]] = []

    def waits_at(self, root: Element) -> bool:
        return bool(self._left) and _place_of(root) in [place for place, _, _ in self._left]

    def resume(self, root: Element, key: str, begin: Callable[[], Model]) -> Model:
        """The model that was left at this widget with this key, or else a new one."""
        name = _place_of(root), key
        found = [kept for kept in self._left if kept[:2] == name]
        self._left = [kept for kept in self._left if kept[:2] != name]
        model: Model = found[-1][2] if found else begin()
        self._here = self._here[-_MOST_KEPT:] + [(name[0], key, model)]
        return model

    def leave_page(self) -> None:
        self._left += [kept for kept in self._here if kept[2].is_in_progress]
        self._here, self._left = [], self._left[-_MOST_KEPT:]


def _place_of(root: Element) -> str:
    return f"{window.location.pathname} {root.getAttribute('data-name')}"
