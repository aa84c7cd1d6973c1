"""Works the export, import and reset buttons, for the widget that shows them."""

from collections.abc import Callable

from lasttile.core.merge import count_kept_beside, merge
from lasttile.core.messages import _, ngettext, paragraph
from lasttile.core.saves_file import read_file, write_file
from lasttile.ui.widget import transfer
from lasttile.ui.widget.browser import Element, Event, guarded
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.storage import store

FILE_NAME = "last-tile-saves.txt"
MAX_FILE = 600_000


class Saves:
    """Pass it the widget's "click" and "change" events."""

    def __init__(self, root: Element, page: Page, reset: Callable[[], None]) -> None:
        self._root = root
        self._reset = reset
        self._page = page

    def handle(self, event: Event) -> bool:
        """Says whether the event was in its part of the page."""
        target = event.target
        if not target.closest(".lt-saves"):
            return False
        if event.type == "change" and target.files.length:
            self._open(target)
        elif event.type == "click" and target.hasAttribute("data-action"):
            self._act(target.getAttribute("data-action"))
        return True

    def _act(self, action: str) -> None:
        self._say("")
        self._find(".lt-sure").hidden = action != "saves-reset"
        if action == "saves-export":
            self._export()
        elif action == "saves-import":
            self._find("input").click()
        elif action == "saves-reset":
            self._find('[data-action="saves-keep"]').focus()
        else:
            if action == "saves-erase":
                self._reset()
                self._page.catch_up()
                self._say(_("Erased."))
            self._find('[data-action="saves-reset"]').focus()

    def _export(self) -> None:
        entries = store.entries()
        text = write_file(entries)
        transfer.download(FILE_NAME, text)
        if len(text) > MAX_FILE:
            words = _("Exported as {file}, but it is too large to import.", file=FILE_NAME)
            self._say(words, is_fault=True)
        elif len(entries) < len(store.names()):
            self._say(
                _("Exported as {file}, without some data that cannot be read.", file=FILE_NAME)
            )
        else:
            self._say(_("Exported as {file}.", file=FILE_NAME))

    def _open(self, field: Element) -> None:
        file = field.files.item(0)
        field.value = ""  # or choosing the same file again would do nothing
        if transfer.size_of(file, MAX_FILE) > MAX_FILE:
            self._refuse(
                _("That file is over {size} KB, more than saves ever need.", size=MAX_FILE // 1000)
            )
        else:
            transfer.read_file(file, lambda text: guarded(self._root, lambda: self._merge(text)))

    def _merge(self, text: str | None) -> None:
        try:
            entries = read_file(text or "")
        except ValueError as error:
            self._refuse(str(error))
            return
        others = count_kept_beside(store)
        new = len([entry for entry in entries if merge(store, entry)])
        self._page.catch_up()
        words = ngettext("Imported {count} item.", "Imported {count} items.", new)
        if not new:
            words = _("You have all of that already.")
        elif count_kept_beside(store) > others:
            both = _("Where two games were under way, the second is under “Your other games”.")
            words = paragraph(words, both)
        self._say(paragraph(words, store.message))

    def _refuse(self, cause: str) -> None:
        self._say(paragraph(cause, _("Nothing was changed.")), is_fault=True)

    def _say(self, words: str, is_fault: bool = False) -> None:
        outcome = self._find(".lt-outcome")
        if outcome:  # the dialog may have closed while a file was read
            outcome.textContent = words
            outcome.classList.toggle("lt-fault", is_fault)

    def _find(self, selector: str) -> Element:
        return self._root.querySelector(".lt-saves " + selector)
