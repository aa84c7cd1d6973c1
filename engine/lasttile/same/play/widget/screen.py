"""The Play page's widget. It passes input to its mode, and it alone changes the mode."""

import json
from collections.abc import Callable

from lasttile.core.messages import _, paragraph
from lasttile.same.board.widget import board
from lasttile.same.deals.variant import Variant
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.game import Deal
from lasttile.same.play.record import MAX_LINK, Record, read_link, read_record
from lasttile.same.play.saved_games import SavedGames
from lasttile.same.play.view.screen import TITLES
from lasttile.same.play.widget.dialogs import Dialogs, path_link
from lasttile.same.play.widget.display import Display
from lasttile.same.play.widget.mode import Mode
from lasttile.same.play.widget.playing import Playing
from lasttile.same.play.widget.reviewing import Reviewing
from lasttile.same.play.widget.viewing import Replay, Viewing
from lasttile.same.play.widget.watching import Watching
from lasttile.same.rules.site import site_rules
from lasttile.ui.widget import sound, transfer
from lasttile.ui.widget.browser import (
    Element,
    Event,
    document,
    focus_board,
    is_upright,
    random_below,
    reveal,
    window,
)
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.settings import read_stored, write_stored
from lasttile.ui.widget.storage import local_date, store

EVENTS = board.EVENTS + ("input", "change")

_HEADER_PX = 240  # a site's header, its tabs and a page's title
_POPUP = ".lt-popup[open]"
_THIS_TABS_GAME = "game:1"


class BrowserTab:
    def __init__(self, display: Display) -> None:
        self.after_drawing = display.after_drawing

    def utc_date(self) -> str:
        """So that everyone has the same deal of the day."""
        return str(window.Date.new().toISOString())[:10]

    def local_date(self) -> str:
        return local_date()

    def fitting_shape(self) -> str:
        return "upright" if is_upright() else "wide"

    def game_id(self) -> str | None:
        return read_stored(_THIS_TABS_GAME, "sessionStorage")

    def remember_game(self, id: str) -> None:
        write_stored(_THIS_TABS_GAME, id, "sessionStorage")


class Screen:
    _viewing: Viewing  # the latest mode that was one

    def __init__(self, root: Element, page: Page) -> None:
        self._root = root
        self._display = display = Display(root, page, lambda cell: self._mode.tap(cell), self._act)
        stock = json.loads(root.getAttribute("data-stock"))
        self._current = current = CurrentGame(
            SavedGames(store, random_below), BrowserTab(display), stock
        )
        self._dialogs = Dialogs(display, current, page, self._act)
        self._mode: Mode = Playing(display, current, self._dialogs)
        self._actions: dict[str, Callable[[str], object]] = {  # each is given its button's value
            "leave": lambda value: self._play(),
            "again": lambda value: self._begin(None),
            "continue": lambda value: self._continue(),
            "harder": lambda value: self._begin(current.harder_deal()),
            "repeat": lambda value: self._begin(current.game.deal),
            "try": lambda value: self._begin(self._viewing.game.deal),
            "practise": lambda value: self._practise(),
            "resume": lambda id: self._play() if current.resume(id) else display.show_banner(),
            "review": lambda value: self._switch_to(Reviewing(display, current)),
            "watch": lambda value: self._switch_to(Watching(display, current)),
            "replay": lambda text: self._replay(self._opened(text), from_link=False),
            "replay-deal": lambda text: self._begin(self._opened(text).deal),
            "dismiss": lambda value: self._dismiss_banner(),
        }
        fragment = _fragment()  # before a game is shown, which clears it
        self._play()
        if fragment:
            transfer.set_fragment(fragment)
            self._follow_link()
        if not window.scrollY:
            self._fill_screen()
        self._is_upright = is_upright()
        page.listen(root, window, "resize", lambda event: self._resized())
        page.listen(root, window, "hashchange", lambda event: self._follow_link())
        page.listen(root, window, "pagehide", lambda event: display.finish())
        page.listen(root, document, "visibilitychange", lambda event: display.finish())
        page.listen(root, document, "keydown", self._stray_key)

    def handle(self, event: Event) -> None:
        kind = event.type
        if not kind.startswith("pointer"):
            self._display.finish()
        if kind in ("click", "keydown"):
            self._display.sound.wake()
        if kind == "keydown" and event.key == "Escape" and self._display.is_more_open:
            return  # the loader closes it
        if self._dialogs.handle(event):
            return
        if kind == "keydown" and event.key == "Escape":
            self._act("leave" if isinstance(self._mode, Viewing) else "escape")
        elif kind == "input" and event.target.matches('[type="range"]'):
            self._act("slide")
        else:
            self._display.board.handle(event)

    def catch_up(self) -> None:
        """A replay or a review runs on, and catches up when it is left."""
        self._display.finish()
        if isinstance(self._mode, Playing) and self._current.catch_up():
            self._mode.leave()
            self._dialogs.hide_result()
            self._mode = Playing(self._display, self._current, self._dialogs)
            self._mode.enter()
        self._dialogs.show_table()

    def close(self) -> None:
        self._mode.leave()
        self._display.close()

    def _fill_screen(self) -> None:
        if self._root.getBoundingClientRect().top + window.scrollY < _HEADER_PX:
            window.scrollTo(0, 0)
            reveal(self._root)  # on a short screen, the header goes

    def _resized(self) -> None:
        """A phone that is turned keeps its scroll, which suited the other way up."""
        if self._is_upright != is_upright() and window.scrollY < _HEADER_PX:
            self._fill_screen()
        self._is_upright = is_upright()

    def _stray_key(self, event: Event) -> None:
        """U and Esc work before the reader has touched anything, too."""
        if getattr(event.target, "tagName", "") == "BODY" and not document.querySelector(_POPUP):
            self.handle(event)

    def _act(self, action: str, value: str = "") -> None:
        if action in sound.ACTIONS:
            self._display.sound.flip(action)
        elif action in self._actions:
            self._actions[action](value)
        elif action in self._dialogs.openers:
            if self._display.is_more_open:  # the focus cannot return there, as it closes
                self._root.querySelector('[data-action="more"]').focus()
            self._dialogs.openers[action]()
        else:
            self._mode.act(action)

    def _switch_to(self, mode: Mode) -> None:
        display, had_focus = self._display, self._root.contains(document.activeElement)
        self._mode.leave()
        self._dialogs.close()
        self._mode, display.fault = mode, ""
        if isinstance(mode, Viewing):
            self._viewing = mode
        self._root.setAttribute("data-mode", mode.name)
        display.slots.fill({"title": _(TITLES[mode.name])})
        mode.enter()
        if display.board.zoom:
            display.board.zoom.reset(isinstance(mode, Viewing), site_rules().slides_right)
        display.say_remark()
        if had_focus:
            focus_board(self._root)

    def _play(self) -> None:
        transfer.set_fragment("")
        self._current.come_back()
        self._switch_to(Playing(self._display, self._current, self._dialogs))
        if self._current.game.state.over:
            self._dialogs.show_result()

    def _begin(self, dealt: Deal | None) -> None:
        self._current.begin(dealt)
        self._play()

    def _continue(self) -> None:
        link = path_link()
        if link:
            link.click()
        else:  # the clear has finished the path
            self._begin(self._current.harder_deal())

    def _practise(self) -> None:
        if not self._display.board.state.over:
            self._current.practise(self._viewing.index)
            self._play()

    def _opened(self, text: str) -> Record:
        record = read_record(text)
        self._current.note_opened(record)
        return record

    def _follow_link(self) -> None:
        self._display.finish()
        try:
            link = read_link(_fragment())
            if isinstance(link, (Deal, Record)):
                self._current.check_proved(link if isinstance(link, Deal) else link.deal)
        except ValueError as error:
            self._refuse(error)
            return
        if isinstance(link, Record):
            self._replay(link, from_link=True)
        elif isinstance(link, Variant):
            self._current.open_variant(link)
            self._play()
        elif link:
            self._current.open_deal(link)
            self._play()

    def _replay(self, record: Record, from_link: bool) -> None:
        try:
            replay = Replay(self._display, self._current, record, from_link)
        except ValueError as error:
            self._dialogs.close()
            self._refuse(error)
        else:
            self._switch_to(replay)

    def _refuse(self, error: ValueError) -> None:
        self._display.fault = paragraph(_("That game or link cannot be opened."), str(error))
        self._display.show_banner()

    def _dismiss_banner(self) -> None:
        store.dismiss()
        transfer.set_fragment("")
        self._display.fault = ""
        self._display.show_banner()
        focus_board(self._root)


def _fragment() -> str:
    return transfer.start_of(window, "location.hash", MAX_LINK + 2)[1:]


make = Screen
