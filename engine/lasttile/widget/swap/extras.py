"""Works what every swap game has besides its board: sound, and the panel of scores and saves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game import tunes
from lasttile.game.swap.records import Records
from lasttile.view.saves import saves_html
from lasttile.widget import sound
from lasttile.widget.browser import document, to_js, window
from lasttile.widget.dialog import Dialog
from lasttile.widget.saves import Saves
from lasttile.widget.store import store
from lasttile.widget.timer import Timer

if TYPE_CHECKING:
    from typing import Protocol

    from lasttile.swap.world import Event as GameEvent
    from lasttile.widget.browser import Event
    from lasttile.widget.page import Page
    from lasttile.widget.swap.board import SwapBoard

    class Keeper(Protocol):
        """A game's side of the panel."""

        kept: str  # "scores", or what else it keeps

        def scores_html(self) -> str: ...
        def erase(self) -> None: ...
        def resume(self) -> None: ...
        def catch_up(self) -> None: ...  # another tab may have played on


class Extras:
    """The page talks to this, and it passes on what is meant for the board."""

    def __init__(self, board: SwapBoard, page: Page, keeper: Keeper) -> None:
        self.records = Records(store)
        self.sound = sound.Sound(board.root)
        self._board = board
        self._keeper = keeper
        self._dialog = Dialog(board.root.querySelector("dialog"), modal=True)
        self._saves = Saves(board.root, keeper.erase, self._saves_changed)
        self._was_over = True
        # Input that the loader kept was aimed at the board that the build drew, not the saved one.
        self._is_awake = False
        Timer(board.root).after(0, self._wake)
        page.listen(board.root, document, "keydown", self._stray_key)
        for name in ("storage", "pageshow"):
            page.listen(board.root, window, name, lambda event: keeper.catch_up())

    def handle(self, event: Event) -> None:
        kind = event.type
        if not self._is_awake or self._dialog.absorbs(event):
            return
        if kind in ("click", "change") and self._saves.handle(event):
            return
        action = event.target.getAttribute("data-action") if kind == "click" else None
        if action in sound.ACTIONS:
            self.sound.flip(action)
        elif action == "scores":
            scores = f'<div class="lt-scores">{self._keeper.scores_html()}</div>'
            kept = self._keeper.kept
            self._dialog.open("Your " + kept, scores + saves_html(kept))
        elif action == "close":
            self._dialog.close()
        elif not self._dialog.is_open:
            if kind in ("click", "keydown", "pointerup"):
                self.sound.wake()
            self._board.controls.handle(event)
            if action == "pick":  # on a short screen, the picker is below the board
                self._board.grid.scrollIntoView(to_js({"block": "nearest"}))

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

    def redraw(self) -> None:
        self._board.redraw()

    def close(self) -> None:
        self._board.close()
        self.sound.close()
        self._dialog.close()

    def _saves_changed(self) -> None:
        self._keeper.resume()
        if self._dialog.is_open:
            self._dialog.find(".lt-scores").innerHTML = self._keeper.scores_html()

    def _wake(self) -> None:
        self._is_awake = True

    def _stray_key(self, event: Event) -> None:
        """While the board is in view and nothing has the focus, its keys need no click first."""
        grid = self._board.grid
        if getattr(event.target, "tagName", "") == "BODY" and not self._dialog.is_open:
            box = grid.getBoundingClientRect()
            in_view = 0 < box.top + box.height / 2 < window.innerHeight
            if in_view and self._board.controls.key(event):
                event.stopPropagation()  # or Material takes it for a hotkey
                grid.focus(to_js({"preventScroll": True}))
