"""The Play page's widget: it passes the reader's input to the mode that the screen is in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game import tunes
from lasttile.game.play.game import POTION_COST, RANDOM_SEEDS, Deal, FullGame
from lasttile.game.play.ledger import PRACTICE, Ledger
from lasttile.game.play.outlook import Outlook
from lasttile.game.play.record import MAX_LINK, Record, read_link
from lasttile.same.score import group_gain
from lasttile.view.html import button_html, escape
from lasttile.view.play.remarks import plain_words, remark_html
from lasttile.widget import keyboard, pointer, sound, transfer
from lasttile.widget.browser import document, set_attribute, to_js, window
from lasttile.widget.panel import Panel
from lasttile.widget.play.panels import Panels
from lasttile.widget.play.playing import Playing
from lasttile.widget.play.stage import Stage
from lasttile.widget.play.viewing import Replay
from lasttile.widget.settings import read_stored, write_stored
from lasttile.widget.store import store

if TYPE_CHECKING:
    from lasttile.game.play.game import Turn
    from lasttile.game.play.ledger import Sitting
    from lasttile.same.board import Board, Cell
    from lasttile.widget.browser import Element, Event
    from lasttile.widget.page import Page
    from lasttile.widget.play.mode import Advice, Mode

EVENTS = pointer.EVENTS + keyboard.EVENTS + ("input", "change")

_FLAGS = ("lt-next", "lt-marked", "lt-loses")
_THIS_TABS_GAME = "game:1"


class Screen:
    playing: Playing

    def __init__(self, root: Element, page: Page) -> None:
        self.root = root
        self.oracle = page.oracle
        self.panel = Panel(root)
        self.stage = Stage(root, self.panel)
        self.cursor = self.stage.cursor
        self.sound = sound.Sound(root)
        self.ledger = Ledger(store, _random_below)
        self.panels = Panels(self)
        self.remark = ""
        self._mode: Mode | None = None
        self._fault = ""
        self._open_first_game()
        self._follow_link()
        # On a short screen, the site's header has to give way.
        root.scrollIntoView(to_js({"block": "nearest"}))
        page.listen(root, window, "hashchange", lambda event: self._follow_link())
        page.listen(root, window, "storage", lambda event: self.panels.show_table())
        page.listen(root, document, "keydown", self._stray_key)

    @property
    def mode(self) -> Mode:
        return self._mode or self.playing

    @property
    def position(self) -> Board:
        return self.stage.turn.step.board

    @property
    def today(self) -> str:
        return str(window.Date.new().toISOString())[:10]

    @property
    def fitting_shape(self) -> str:
        return "wide" if window.innerWidth >= window.innerHeight else "upright"

    @property
    def default_shape(self) -> str:
        return self.ledger.chosen_shape or self.fitting_shape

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

    # Games

    def random_deal(self) -> Deal:
        return Deal(self.default_shape, _random_below(RANDOM_SEEDS))

    def begin(self, dealt: Deal) -> None:
        self._sit_down(self.ledger.begin(FullGame(dealt), set()), Outlook())

    def practise(self, dealt: Deal, line: str) -> None:
        sitting = self.ledger.begin(FullGame.replayed(dealt, line), {PRACTICE})
        self._sit_down(sitting, self.playing.counsel.outlook)

    def open_deal(self, dealt: Deal) -> None:
        """Someone who opens a link or the day's deal twice wants to carry on, not to repeat."""
        for id, saved in self.ledger.games():
            is_same = saved.record.deal.name == dealt.name and PRACTICE not in saved.options
            if is_same and saved.unfinished and self.resume(id):
                return
        self.begin(dealt)

    def resume(self, id: str) -> bool:
        sitting = self.ledger.resume(id)
        if sitting:
            self._sit_down(sitting, Outlook())
            if sitting.game.now.over:
                self.panels.show_result()
        self.show_banner()
        return sitting is not None

    def replay(self, record: Record, from_link: bool) -> None:
        try:
            self.switch_to(Replay(self, record, from_link))
        except ValueError as error:
            self.panels.close()
            self._refuse(str(error))

    def back_to_game(self) -> None:
        transfer.set_fragment("")
        self.save(self.playing.sitting)
        self.switch_to(self.playing)
        if self.playing.game.now.over:
            self.panels.show_result()

    def switch_to(self, mode: Mode) -> None:
        had_focus = self.root.contains(document.activeElement)
        if self._mode:
            self._mode.leave()
            self.panels.close()
        self._mode = mode
        self.root.setAttribute("data-mode", mode.name)
        mode.enter()
        self.stage.zoom.reset(overview=mode is not self.playing)
        self.panel.say(self.remark)
        if had_focus:
            self.focus_board()

    def save(self, sitting: Sitting) -> None:
        self.ledger.save(sitting)
        write_stored(_THIS_TABS_GAME, sitting.id, "sessionStorage")
        self.show_banner()

    def _sit_down(self, sitting: Sitting, outlook: Outlook) -> None:
        if self._mode:
            self._fault = ""
            transfer.set_fragment("")
        self.playing = Playing(self, sitting, outlook)
        self.save(sitting)
        self.switch_to(self.playing)

    def _open_first_game(self) -> None:
        """This tab's own game, or else the last one played if it is unfinished, or a new deal."""
        ids = [read_stored(_THIS_TABS_GAME, "sessionStorage")]
        ids += [id for id, saved in self.ledger.games()[:1] if saved.unfinished]
        if not any(self.resume(id) for id in ids if id):
            self.begin(self.random_deal())

    def _follow_link(self) -> None:
        try:
            link = read_link(transfer.start_of(window, "location.hash", MAX_LINK + 2)[1:])
        except ValueError as error:
            self._refuse(str(error))
            return
        if isinstance(link, Record):
            self._refuse("")
            self.replay(link, from_link=True)
        elif link:
            self.open_deal(link)

    # Output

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

    def _refuse(self, cause: str) -> None:
        self._fault = f"That game or link cannot be opened: {cause}." if cause else ""
        self.show_banner()


def _random_below(limit: int) -> int:
    return int(window.Math.random() * limit)


make = Screen
