"""The Play page's widget: it passes the reader's input to the mode that the screen is in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game import tunes
from lasttile.game.play.game import POTION_COST
from lasttile.same.score import group_gain
from lasttile.view.html import button_html, escape
from lasttile.view.play.remarks import plain_words, remark_html
from lasttile.widget import keyboard, pointer, sound, transfer
from lasttile.widget.browser import document, set_attribute, to_js, window
from lasttile.widget.panel import Panel
from lasttile.widget.play.games import Games
from lasttile.widget.play.panels import Panels
from lasttile.widget.play.stage import Stage
from lasttile.widget.store import store

if TYPE_CHECKING:
    from lasttile.game.play.game import Turn
    from lasttile.same.board import Board, Cell
    from lasttile.widget.browser import Element, Event
    from lasttile.widget.page import Page
    from lasttile.widget.play.mode import Advice, Mode

EVENTS = pointer.EVENTS + keyboard.EVENTS + ("input", "change")

_FLAGS = ("lt-next", "lt-marked", "lt-loses")
_HEADER_PX = 120


class Screen:
    def __init__(self, root: Element, page: Page) -> None:
        self.root = root
        self.oracle = page.oracle
        self.panel = Panel(root)
        self.stage = Stage(root, self.panel)
        self.cursor = self.stage.cursor
        self.sound = sound.Sound(root)
        self.games = Games(self)
        self.panels = Panels(self)
        self.remark = ""
        self._mode: Mode | None = None
        self._fault = ""
        self.games.open_first()
        if not window.scrollY and root.getBoundingClientRect().top < _HEADER_PX:
            root.scrollIntoView(to_js({"block": "nearest"}))  # on a short screen, the header goes
        page.listen(root, window, "hashchange", lambda event: self.games.follow_link())
        page.listen(root, window, "storage", lambda event: self.panels.show_table())
        page.listen(root, document, "keydown", self._stray_key)

    @property
    def mode(self) -> Mode:
        return self._mode or self.games.playing

    @property
    def position(self) -> Board:
        return self.stage.turn.step.board

    # Input

    def handle(self, event: Event) -> None:
        kind = event.type
        if kind in ("click", "keydown"):
            self.sound.wake()
        if self.panels.handle(event) or self.stage.zoom.handle(event):
            return
        if kind in pointer.EVENTS:
            pointer.handle(self, event)
        elif kind == "keydown" and event.key == "Escape":
            self.mode.act("escape")
        elif kind in keyboard.EVENTS:
            keyboard.handle(self, event)
        elif kind == "input" and event.target.matches('[type="range"]'):
            self.mode.act("slide")

    def point(self, cell: Cell | None) -> None:
        self.stage.light(cell, self.mode.single_tile_label)

    def tap(self, cell: Cell) -> None:
        self.cursor.move_to(self.position, cell)
        self.mode.tap(cell)

    def act(self, action: str) -> None:
        if action in sound.ACTIONS:
            self.sound.flip(action)
        elif action == "dismiss":
            store.dismiss()
            self._fault = ""
            transfer.set_fragment("")
            self.show_banner()
            self.focus_board()
        elif action == "retry-solver":
            self.oracle.try_again()
            self.mode.refresh()
        elif not self.panels.open(action):
            self.mode.act(action)

    def spoken_label(self, cell: Cell) -> str:
        return " Starred." if self.stage.tiles.has_flag("lt-next", cell) else ""

    def redraw(self) -> None:
        """Nothing here depends on the lessons' warnings switch."""

    def close(self) -> None:
        self.mode.leave()
        self.stage.close()
        self.sound.close()

    def _stray_key(self, event: Event) -> None:
        """U and Esc work before the reader has touched anything, too."""
        if getattr(event.target, "tagName", "") == "BODY":
            self.handle(event)

    # Output

    def switch_to(self, mode: Mode) -> None:
        had_focus = self.root.contains(document.activeElement)
        if self._mode:
            self._mode.leave()
            self.panels.close()
        self._mode, self._fault = mode, ""
        self.show_banner()
        self.root.setAttribute("data-mode", mode.name)
        mode.enter()
        self.stage.zoom.reset(overview=mode is not self.games.playing)
        self.panel.say(self.remark)
        if had_focus:
            self.focus_board()

    def show(self, turns: list[Turn], score: int) -> None:
        self.stage.show(turns, score)
        self.point(self.cursor.cell if self.cursor.shown else None)

    def advise(self, advice: Advice) -> None:
        had_focus = self.root.querySelector(".lt-remark :focus")
        self.panel.fill({"remark": remark_html(advice.words, advice.offer)})
        self.remark = plain_words(advice.words + " " + advice.offer)
        set_attribute(
            self.root, "data-verdict", advice.verdict if self.position.width else "cleared"
        )
        set_attribute(self.root, "data-tone", "warning" if advice.warns else None)
        set_attribute(self.root, "data-save", str(advice.kind_to_save or "") or None)
        for name in _FLAGS:
            self.stage.point_out(name, advice.flags.get(name, []))
        if had_focus and not had_focus.isConnected:
            self.focus_board()

    def celebrate(self, before: Turn, turn: Turn) -> None:
        """The sounds and the flying bonus of one move."""
        size = len(turn.step.group)
        bonus = turn.score - before.score - (-POTION_COST if turn.potion_at else group_gain(size))
        notes = tunes.magic() if turn.potion_at else tunes.burst(size)
        if turn.potion_at:
            self.stage.tiles.sparkle(turn.potion_at)
        if bonus:
            self.panel.fly_bonus(bonus)
        if turn.over:
            notes += tunes.game_over() if turn.step.board.width else tunes.victory()
        elif bonus > 0:
            notes += tunes.bonus()
        self.sound.play(notes)

    def show_banner(self) -> None:
        words = (self._fault + " " + store.message).strip()
        markup = f"<span>{escape(words)}</span>{button_html('dismiss', 'OK')}" if words else ""
        self.panel.fill({"banner": markup})

    def focus_board(self) -> None:
        self.stage.grid.focus(to_js({"preventScroll": True}))

    def refuse(self, cause: str) -> None:
        self._fault = f"That game or link cannot be opened: {cause}."
        self.show_banner()


make = Screen
