"""Opens the Play page's dialogs, and works the buttons that stay inside them."""

from collections.abc import Callable

from lasttile.core.digits import is_digits
from lasttile.core.messages import _, counted
from lasttile.same.deals.variant import Variant
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.game import Deal
from lasttile.same.play.record import deal_link, game_link
from lasttile.same.play.saved_games import TABLE_SIZE
from lasttile.same.play.view import dialogs
from lasttile.same.play.view.dialogs import popup_html
from lasttile.same.play.view.result import result_html
from lasttile.same.play.widget.display import Display
from lasttile.same.rules.deal import MAX_SEED
from lasttile.ui.widget import transfer
from lasttile.ui.widget.browser import (
    Element,
    Event,
    document,
    find_all,
    focus_board,
    loader,
    markup_in,
    set_content,
)
from lasttile.ui.widget.dialog import Dialog
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.saves import Saves


def path_link() -> Element | None:
    """The page's link to the reader's next step, which a clear leads on to."""
    return document.querySelector("a[data-continue]") or None


class Dialogs:
    """`act` is given the action and the value of any button that leads out of a dialog."""

    def __init__(
        self, display: Display, current: CurrentGame, page: Page, act: Callable[[str, str], None]
    ):
        self._popup = Popup(display.root, page)
        self._display = display
        self._current = current
        self._act = act
        self._modal = Dialog(display.root.querySelector(".lt-modal"), modal=True)
        self._result = Dialog(display.root.querySelector(".lt-result"), modal=False)
        self._saves = Saves(display.root, page, current.saved.erase_scores)
        self._variant = current.game.deal.variant  # as chosen in the dialog that is open
        self._hinted = False
        self.openers = {
            "games": self._show_games,
            "scores": self._show_scores,
            "share": self._show_links,
            "about": self._show_about,
            "result": self.show_result,
        }

    def handle(self, event: Event) -> bool:
        """Says whether the event was for a dialog."""
        if self._modal.absorbs(event) or self._result.absorbs(event):
            return True
        target = event.target
        if event.type == "keydown":
            if event.key == "Escape" and self._result.is_open and not self._modal.is_open:
                self.hide_result()
                return True
            if event.key == "Enter" and target.matches('[data-field="seed"]'):
                event.preventDefault()  # or the key goes on to press the button under the dialog
                self._deal("numbered")
            return self._modal.is_open
        if event.type not in ("click", "change") or not target.closest("dialog"):
            return False
        if target.matches('[data-field="deals"]'):
            kinds, clearable = int(target.value[0]), target.value.endswith("c")
            self._choose(Variant(self._variant.shape, kinds, clearable))
        elif not self._saves.handle(event) and target.hasAttribute("data-action"):
            self._press(target)
        return True

    def show_result(self) -> None:
        saved, session = self._current.saved, self._current.session
        hinted = saved.is_entered_as_hinted(session)
        table = saved.table(session.game.deal.variant.name, hinted)
        title = _("Game over") if session.game.state.board.width else _("Cleared!")
        body = result_html(session, table, hinted, loader.sitePath, bool(path_link()))
        self._result.open(title, body)

    def hide_result(self) -> None:
        if self._result.is_open:
            self._result.close()
            focus_board(self._display.root)

    def close(self) -> None:
        self._modal.close()
        self.hide_result()

    def show_table(self) -> None:
        holder = self._modal.find(".lt-scores")
        if holder and self._modal.is_open:
            table = self._current.saved.table(self._variant.name, self._hinted)
            set_content(holder, dialogs.top_html(table, self._current.session.id))
            self._display.show_banner()

    def _show_games(self) -> None:
        current = self._current
        self._variant = Variant(current.default_shape, current.game.deal.variant.kinds)
        others = [pair for pair in current.saved.games() if pair[0] != current.session.id]
        body = dialogs.games_html(self._variant, others, current.tab.utc_date())
        self._modal.open(_("New game"), body)

    def _show_scores(self) -> None:
        self._variant = self._current.game.deal.variant
        self._hinted = self._current.saved.is_entered_as_hinted(self._current.session)
        body = dialogs.scores_html(self._variant, self._hinted)
        self._modal.open(counted("Top {count}", TABLE_SIZE), body)
        self.show_table()

    def _show_links(self) -> None:
        links = deal_link(self._current.game.deal), game_link(self._current.session.record())
        self._modal.open(_("Share"), dialogs.share_html(*[transfer.address(to) for to in links]))

    def _show_about(self) -> None:
        lessons = document.querySelector(".lt-lessons")
        body = dialogs.about_html(self._popup.titles, markup_in(lessons) if lessons else "")
        self._modal.open(_("How to play"), body)

    def _press(self, button: Element) -> None:
        action, value = button.getAttribute("data-action"), button.value
        if action == "close":
            (self._modal.close if self._modal.holds(button) else self.hide_result)()
        elif action in ("shape", "kinds", "table"):
            self._modal.choose(action, value)
            shape = value if action == "shape" else self._variant.shape
            kinds = int(value) if action == "kinds" else self._variant.kinds
            self._hinted = value == "hinted" if action == "table" else self._hinted
            self._choose(Variant(shape, kinds, self._variant.clearable))
        elif action in ("deal", "clearable", "daily", "numbered"):
            self._deal(action)
        elif action == "popup":
            self._modal.close()
            self._popup.open(int(value))
        elif action == "copy":
            transfer.copy_field(self._modal.find(f'[data-field="{value}"]'), self._modal.tell)
        else:
            self._act(action, value)

    def _choose(self, variant: Variant) -> None:
        self._variant = variant
        self.show_table()

    def _deal(self, action: str) -> None:
        current, variant = self._current, self._variant
        current.choose_shape(variant.shape)
        seed = transfer.start_of(self._modal.find('[data-field="seed"]'), "value", 30).strip()
        if action in ("deal", "clearable"):
            variant = Variant(variant.shape, variant.kinds, clearable=action == "clearable")
            if variant.clearable and not current.has_stock(variant):
                words = _("No deal with so many kinds is known to clear. Choose fewer.")
                self._modal.tell(words, is_fault=True)
                return
            current.begin(current.new_deal(variant))
        elif action == "daily":
            current.open_deal(Deal.of_day(current.tab.utc_date()))
        elif is_digits(seed, 20) and int(seed) <= MAX_SEED:
            current.begin(Deal(variant.name, int(seed)))
        else:
            self._modal.tell(_("A deal number is a whole number, such as 1995."), is_fault=True)
            return
        self._act("leave", "")


class Popup:
    """Its dialog stands outside the game, whose styles and listeners must not reach a lesson."""

    def __init__(self, game: Element, page: Page) -> None:
        self._game = game
        self._page = page
        self._dialog = game.nextElementSibling
        self._lessons = find_all(document, "template[data-popup]")
        self.titles = [lesson.getAttribute("data-popup") for lesson in self._lessons]
        page.listen(game, self._dialog, "close", lambda event: self._closed())

    def open(self, index: int) -> None:
        set_content(self._dialog, popup_html(self.titles[index], markup_in(self._lessons[index])))
        self._dialog.setAttribute("aria-label", self.titles[index])
        loader.tryCall(self._dialog, "showModal")
        focus_board(self._dialog)
        loader.wake()  # only now is the lesson's Python fetched

    def _closed(self) -> None:
        self._page.dismiss(self._dialog.querySelector("[data-lt]"))
        set_content(self._dialog)
        focus_board(self._game)
