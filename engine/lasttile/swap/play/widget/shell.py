"""Works what every swap game has besides its board: sound, and the dialog of scores and saves."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from lasttile.core.messages import _
from lasttile.swap.board.widget.board import Actions, SwapBoard
from lasttile.swap.play.levels import LevelSession
from lasttile.swap.play.session import SwapSession
from lasttile.swap.rules.world import GameEvent
from lasttile.ui import tunes
from lasttile.ui.markup import Markup, tag
from lasttile.ui.view.card import Scene
from lasttile.ui.view.saves import saves_html
from lasttile.ui.widget import sound
from lasttile.ui.widget.browser import (
    Element,
    Event,
    Timer,
    document,
    focus_board,
    reveal,
    set_content,
    window,
)
from lasttile.ui.widget.dialog import Dialog
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.saves import Saves
from lasttile.ui.widget.storage import store

Panels: TypeAlias = dict[str, Callable[[], tuple[str, Markup]]]  # by action: a title and its markup

_HAS_OWN_KEYS = (
    "[data-lt], [role=dialog], dialog, textarea, select, [contenteditable],"
    " input:not([type=radio], [type=checkbox])"
)


class ShellGame(Protocol):
    """A game's side of the shell."""

    kept: str  # "scores" or "progress"
    board: SwapBoard
    actions: Actions  # each changes the session, which is then shown
    panels: Panels
    close: Callable[[], None]

    @property
    def session(self) -> SwapSession | LevelSession: ...

    def show(self, is_first: bool = False) -> None: ...
    def outcome(self) -> tuple[bool, bool]: ...  # whether it is over, and whether that is good
    def results_html(self) -> Markup: ...


def with_storage(scene: Scene) -> Scene:
    scene.slots["storage"] = store.message
    return scene


class SwapShell:
    """The page talks to this, and it passes on what is meant for the board."""

    def __init__(self, root: Element, page: Page, game: ShellGame) -> None:
        self.redraw = game.board.redraw
        self._root = root
        self._game = game
        self._sound = sound.Sound(root)
        self._dialog = Dialog(root.querySelector("dialog"), modal=True)
        self._saves = Saves(root, page, game.session.erase)
        self._was_over = True
        # Input that the loader kept was aimed at the board that the build drew, not the saved one.
        self._is_awake = False
        Timer(root).after(0, self._wake)
        page.listen(root, document, "keydown", self._stray_key)
        game.board.on_events.append(self._play_sounds)
        game.show(is_first=True)

    def handle(self, event: Event) -> None:
        kind = event.type
        if not self._is_awake or self._dialog.absorbs(event):
            return
        if kind in ("click", "change") and self._saves.handle(event):
            return
        action = event.target.getAttribute("data-action") if kind == "click" else None
        if action in sound.ACTIONS:
            self._sound.flip(action)
        elif action == "scores":
            kept, results = self._game.kept, self._game.results_html()
            title = _("Your scores") if kept == "scores" else _("Your progress")
            self._dialog.open(title, (tag("div.lt-scores", results), saves_html(kept)))
        elif action in self._game.panels:
            self._dialog.open(*self._game.panels[action]())
        elif action in ("resume", "pick"):
            self._dialog.close()
            if action == "resume":
                self._game.session.resume(event.target.value)
            else:
                self._game.session.pick(int(event.target.value))
            self._game.show()
            focus_board(self._root)
        elif action == "close":
            self._dialog.close()
        elif not self._dialog.is_open:
            if kind in ("click", "keydown", "pointerup"):
                self._sound.wake()
            self._game.board.controls.handle(event)
            if action in self._game.actions:
                self._game.actions[action](event.target.value)
                self._game.show()

    def catch_up(self) -> None:
        self._game.session.catch_up()
        self._game.show()
        results = self._dialog.find(".lt-scores") if self._dialog.is_open else None
        if results:
            set_content(results, self._game.results_html())

    def close(self) -> None:
        self._game.close()
        self._sound.close()
        self._dialog.close()

    def _play_sounds(self, events: list[GameEvent]) -> None:
        over, won = self._game.outcome()
        for event in events[:3]:
            if event.name == "match":
                self._sound.play(tunes.burst(len(event.cells) + 2 * (event.chain - 1)))
            elif event.name == "blast":
                self._sound.play(tunes.refusal() + tunes.burst(len(event.cells)))
            elif event.name == "reward":
                self._sound.play(tunes.magic())
            elif event.name == "complication" or event.points:
                self._sound.play(tunes.bonus())
        if over and not self._was_over:
            self._sound.play(tunes.victory() if won else tunes.game_over())
        self._was_over = over

    def _wake(self) -> None:
        self._is_awake = True

    def _stray_key(self, event: Event) -> None:
        """While the game is in view, its keys need no click on it first."""
        board, target = self._game.board, event.target
        if self._dialog.is_open or not hasattr(target, "closest") or target.closest(_HAS_OWN_KEYS):
            return
        if str(getattr(event, "key", "")).startswith("Arrow"):  # these also scroll, and choose
            box = board.grid.getBoundingClientRect()
            is_ours = 0 < box.top + box.height / 2 < window.innerHeight
            is_ours = is_ours and target.tagName != "INPUT"
        else:
            box = self._root.getBoundingClientRect()
            is_ours = box.bottom > 0 and box.top < window.innerHeight
        if is_ours and board.controls.key(event):
            event.stopPropagation()  # or Material takes it for a hotkey
            focus_board(self._root)
            reveal(board.grid)
