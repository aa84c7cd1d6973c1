"""Mouse and touch: tells a tap from a hold, a drag or a scroll."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.widget.browser import loader
from lasttile.widget.tiles import cell_of

if TYPE_CHECKING:
    from lasttile.widget.browser import Event
    from lasttile.widget.playable import Playable

EVENTS = ("pointerover", "pointerdown", "pointerout", "click")


def handle(board: Playable, event: Event) -> None:
    kind = event.type
    if kind == "click":
        _click(board, event)
    elif kind == "pointerout":
        # A finger that lifts or starts to scroll ends up here too.
        board.point(None)
    else:
        board.point(cell_of(event.target))


def _click(board: Playable, event: Event) -> None:
    """Only a click takes a group: the browser sends none for a scroll."""
    if event.target.hasAttribute("data-action"):
        board.act(event.target.getAttribute("data-action"))
        return
    # The loader watches presses from first paint, so it is the one judge of what a tap is.
    tapped = loader.tappedElement(event)
    cell = cell_of(tapped) if tapped else None
    if cell:
        board.cursor.show(False)
        board.tap(cell)
