"""Opens the Play page's panels, and carries out their buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.entries import is_digits
from lasttile.game.play.game import Deal
from lasttile.game.play.record import HINTED, deal_link, game_link, read_record
from lasttile.same.deal import MAX_SEED
from lasttile.view.play import panels
from lasttile.view.saves import saves_html
from lasttile.widget import transfer
from lasttile.widget.browser import document, loader
from lasttile.widget.dialog import Dialog
from lasttile.widget.play.reviewing import Reviewing
from lasttile.widget.play.watching import Watching
from lasttile.widget.saves import Saves

if TYPE_CHECKING:
    from lasttile.widget.browser import Element, Event
    from lasttile.widget.play.screen import Screen


class Panels:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._games = screen.games
        self._modal = Dialog(screen.root.querySelector(".lt-modal"), modal=True)
        self._result = Dialog(screen.root.querySelector(".lt-result"), modal=False)
        self._saves = Saves(screen.root, self._games.ledger.erase_scores, self.show_table)
        self._shape = ""
        self._hinted = False

    @property
    def is_modal(self) -> bool:
        return self._modal.is_open

    def handle(self, event: Event) -> bool:
        """Says whether the event was for a panel."""
        if self._modal.absorbs(event) or self._result.absorbs(event):
            return True
        target = event.target
        if event.type == "keydown":
            if event.key == "Escape" and self._result.is_open and not self.is_modal:
                self.hide_result()
                return True
            if event.key == "Enter" and target.matches('[data-field="seed"]'):
                event.preventDefault()  # or the key goes on to press the button under the panel
                self._deal("numbered")
            return self.is_modal
        if event.type not in ("click", "change") or not target.closest("dialog"):
            return False
        if not self._saves.handle(event) and target.hasAttribute("data-action"):
            self._press(target)
        return True

    def open(self, name: str) -> bool:
        """Says whether there is a panel of that name."""
        sitting = self._games.playing.sitting
        if name == "games":
            self._shape = self._games.default_shape
            others = [pair for pair in self._games.ledger.games() if pair[0] != sitting.id]
            self._modal.open("New game", panels.games_html(self._shape, others, self._games.today))
        elif name in ("scores", "top"):
            self._shape, self._hinted = (
                sitting.game.deal.shape,
                self._games.ledger.is_entered_as_hinted(sitting),
            )
            body = panels.scores_html(self._shape, self._hinted) + saves_html("scores")
            self._modal.open("Top 20", body)
            self.show_table()
        elif name == "share":
            links = deal_link(sitting.game.deal), game_link(sitting.record())
            self._modal.open("Share", panels.share_html(*[transfer.address(to) for to in links]))
        elif name == "about":
            lessons = document.querySelector(".lt-lessons")
            self._modal.open("How to play", panels.about_html(lessons.innerHTML if lessons else ""))
        elif name == "result":
            self.show_result()
        else:
            return False
        return True

    def show_result(self) -> None:
        sitting = self._games.playing.sitting
        ledger, shape = self._games.ledger, sitting.game.deal.shape
        hinted = ledger.is_entered_as_hinted(sitting)
        title = "Game over" if sitting.game.now.step.board.width else "Cleared!"
        body = panels.result_html(sitting, ledger.table(shape, hinted), hinted, loader.sitePath)
        self._result.open(title, body)

    def hide_result(self) -> None:
        if self._result.is_open:
            self._result.close()
            self._screen.focus_board()

    def close(self) -> None:
        self._modal.close()
        self.hide_result()

    def show_table(self) -> None:
        holder = self._modal.find(".lt-scores")
        if holder and self.is_modal:
            table = self._games.ledger.table(self._shape, self._hinted)
            holder.innerHTML = panels.table_html(table, self._games.playing.sitting.id)
            self._screen.show_banner()

    def _press(self, button: Element) -> None:
        screen, action, value = self._screen, button.getAttribute("data-action"), button.value
        playing = self._games.playing
        if action == "close" and self._modal.holds(button):
            self._modal.close()
        elif action == "close":
            self.hide_result()
        elif action in ("shape", "table"):
            self._choose(action, value)
        elif action in ("deal", "daily", "numbered"):
            self._deal(action)
        elif action == "again":
            self._games.begin()
        elif action == "repeat":
            self._games.begin(playing.game.deal)
        elif action == "resume":
            self._games.resume(value)
        elif action in ("take-back", "rescue"):
            playing.act("undo" if action == "take-back" else "potion")
        elif action == "review":
            screen.switch_to(Reviewing(screen, playing.game, playing.counsel.outlook))
        elif action == "watch":
            screen.switch_to(Watching(screen, playing.game))
        elif action in ("replay", "replay-deal"):
            self._open_entry(value, watch=action == "replay")
        elif action == "copy":
            transfer.copy_field(self._modal.find(f'[data-field="{value}"]'), self._modal.tell)
        else:
            self.open(action)

    def _choose(self, action: str, value: str) -> None:
        self._modal.choose(action, value)
        if action == "shape":
            self._shape = value
        else:
            self._hinted = value == "hinted"
        self.show_table()

    def _deal(self, action: str) -> None:
        # A choice that suits the screen anyway is dropped, so that the default follows it again.
        self._games.ledger.choose_shape(
            None if self._shape == self._games.fitting_shape else self._shape
        )
        if action == "deal":
            self._games.begin()
        elif action == "daily":
            self._games.open_deal(Deal.of_day(self._shape, self._games.today))
        else:
            self._deal_by_number()

    def _deal_by_number(self) -> None:
        written = transfer.start_of(self._modal.find('[data-field="seed"]'), "value", 30).strip()
        if is_digits(written, 20) and int(written) <= MAX_SEED:
            self._games.begin(Deal(self._shape, int(written)))
        else:
            self._modal.tell("A deal number is a whole number, such as 1995.", is_fault=True)

    def _open_entry(self, text: str, watch: bool) -> None:
        record = read_record(text)
        # A table outlasts the memory of which deals were seen.
        self._games.ledger.note_played(record.deal)
        if HINTED in record.marks:
            self._games.ledger.note_hinted(record.deal)
        if watch:
            self._games.replay(record, from_link=False)
        else:
            self._games.begin(record.deal)
