"""Works what every swap game has round its card: sound, and the reader's saves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game import tunes
from lasttile.game.swap.records import Records
from lasttile.widget import sound
from lasttile.widget.browser import document, to_js, window
from lasttile.widget.saves import Saves
from lasttile.widget.store import store

if TYPE_CHECKING:
    from collections.abc import Callable

    from lasttile.swap.world import Event as GameEvent
    from lasttile.widget.browser import Event
    from lasttile.widget.page import Page
    from lasttile.widget.swap.board import SwapBoard


class Extras:
    def __init__(
        self, board: SwapBoard, page: Page, reset: Callable[[], None], reload: Callable[[], None]
    ) -> None:
        self.records = Records(store)
        self.sound = sound.Sound(board.root)
        self._board = board
        self._saves = Saves(board.root, reset, reload)
        self._was_over = True
        # Input that the loader kept was aimed at the board that the build drew, not the saved one.
        self._is_awake = False
        window.setTimeout(self._wake, 0)
        page.listen(board.root, document, "keydown", self._stray_key)

    def handle(self, event: Event) -> None:
        kind = event.type
        if not self._is_awake or (kind in ("click", "change") and self._saves.handle(event)):
            return
        action = event.target.getAttribute("data-action") if kind == "click" else None
        if action in sound.ACTIONS:
            self.sound.flip(action)
        elif not (kind == "keydown" and event.target.closest(".lt-records")):
            if kind in ("click", "keydown", "pointerup"):
                self.sound.wake()
            self._board.controls.handle(event)

    def slots(self) -> dict[str, str]:
        return {"storage": store.message}

    def play_sounds(self, events: list[GameEvent], over: bool, won: bool) -> None:
        for event in events[:3]:
            if event.name == "match":
                self.sound.play(tunes.burst(len(event.cells) + 2 * (event.chain - 1)))
            elif event.name == "blast":
                self.sound.play(tunes.refusal() + tunes.burst(len(event.cells)))
            elif event.name == "reward":
                self.sound.play(tunes.magic())
            elif event.name == "complication" or event.points:
                self.sound.play(tunes.bonus())
        if over and not self._was_over:
            self.sound.play(tunes.victory() if won else tunes.game_over())
        self._was_over = over

    def _wake(self) -> None:
        self._is_awake = True

    def _stray_key(self, event: Event) -> None:
        """While the board is in view and nothing has the focus, its keys need no click first."""
        grid = self._board.grid
        if event.target.matches("body"):
            box = grid.getBoundingClientRect()
            in_view = 0 < box.top + box.height / 2 < window.innerHeight
            if in_view and self._board.controls.key(event):
                event.stopPropagation()  # or Material takes it for a hotkey
                grid.focus(to_js({"preventScroll": True}))
