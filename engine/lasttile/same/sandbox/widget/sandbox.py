"""The sandbox's tools: deal, paint, paste and share a board."""

from collections.abc import Callable

from lasttile.core.digits import is_digits
from lasttile.core.messages import N_, _, ngettext, paragraph
from lasttile.same.rules.board import MAX_SIDE, Board
from lasttile.same.rules.deal import MAX_SEED, SHAPES, deal
from lasttile.same.rules.kinds import KIND_NAMES, check_playable
from lasttile.same.rules.text import BoardTextError
from lasttile.same.sandbox.editable import EditableBoard
from lasttile.same.sandbox.recording import Recording
from lasttile.same.sandbox.sharing import (
    MAX_LINK,
    read_link,
    read_pasted,
    sandbox_lesson,
    write_link,
)
from lasttile.same.sandbox.view import board_html
from lasttile.same.sandbox.widget.editor import BoardEditor, forget_painting, unfinished_painting
from lasttile.ui.markup import aria
from lasttile.ui.widget import transfer
from lasttile.ui.widget.browser import (
    Element,
    Event,
    find_all,
    find_by,
    focus_board,
    guarded,
    random_below,
    reveal,
    window,
)
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.settings import read_stored, write_stored

EVENTS = ("click", "change", "keydown", "pointerdown", "pointerover")
RANDOM_SEEDS = 1_000_000
_RECORDING = "recording:1"


class SandboxWidget:
    def __init__(self, root: Element, page: Page) -> None:
        self._root = root
        self._page = page
        self._holder = root.nextElementSibling
        self._fields = find_by(root, "data-field")
        self._slots = find_by(root, "data-slot")
        self._editor: BoardEditor | None = None
        self._recording = self._record()
        # Each is given its button's value.
        self._actions: dict[str, Callable[[str], object]] = {
            "tab": self._open_tab,
            "shape": self._deal_shape,
            "deal-board": lambda value: self._deal(),
            "load-text": lambda value: self._load(transfer.typed_text(self._fields["text"])),
            "copy-link": lambda value: transfer.copy_field(self._fields["link"], self._say),
            "export": lambda value: self._export(),
        }
        page.listen(root, window, "hashchange", lambda event: self._follow_link())
        self._follow_link()
        if self._recording.restore(read_stored(_RECORDING, "sessionStorage") or ""):
            page.widget_of(self._holder.firstElementChild).jumped("", backwards=True)
        # After a link from elsewhere, its board comes first, and the painting waits under Paint.
        if unfinished_painting() and (_is_reload() or not self._slots["message"].textContent):
            self._open_tab("paint")

    def handle(self, event: Event) -> None:
        self._carefully(lambda: self._route(event))

    def _follow_link(self) -> None:
        fragment = transfer.start_of(window, "location.hash", MAX_LINK + 2)[1:]
        try:
            board = read_link(fragment)
        except BoardTextError as error:
            words = _("This link is not a board that can be opened: {cause}.", cause=error.cause)
            self._say(words, is_fault=True)
        except ValueError as error:
            words = _("This link is not a board that can be opened.")
            self._say(paragraph(words, str(error)), is_fault=True)
        else:
            if board and board != self._recording.attempt.start:
                self._play(board, N_("Opened from the link: {rows}, {columns}."))

    def redraw(self) -> None:
        """Nothing here depends on the reader's settings."""

    def close(self) -> None:
        """It has nothing running."""

    def _route(self, event: Event) -> None:
        target = event.target
        if target.closest(".lt-canvas"):
            if self._editor:
                self._editor.handle(event)
        elif event.type == "click" and target.hasAttribute("data-action"):
            action = target.getAttribute("data-action")
            if action in self._actions:
                self._actions[action](target.value)
            elif self._editor:
                self._act_on_editor(self._editor, action, target.value)
        elif event.type == "change" and target.matches('[data-field="file"]'):
            self._open_file(target)
        elif event.type == "change" and target.matches('[data-field^="paint"]') and self._editor:
            self._editor.resize(self._number("paint-columns"), self._number("paint-rows"))
            self._say("")
        elif target.matches('[data-field^="deal"]') and getattr(event, "key", "") == "Enter":
            self._deal()

    def _deal_shape(self, shape: str) -> None:
        self._fields["deal-rows"].value, self._fields["deal-columns"].value = SHAPES[shape]
        self._fields["deal-kinds"].value = len(KIND_NAMES)
        self._deal()

    def _export(self) -> None:
        transfer.download("lesson.yml", self._recording.lesson_file())
        saved = _("Saved as lesson.yml. Give it a caption, and put it in the lessons folder.")
        count = len(self._recording.mistakes())
        mistakes = ngettext(
            "It has {count} mistake that you played: write its message.",
            "It has {count} mistakes that you played: write their messages.",
            count,
        )
        self._say(paragraph(saved, mistakes * bool(count)))

    def _act_on_editor(self, editor: BoardEditor, action: str, value: str) -> None:
        if action == "brush":
            editor.brush = int(value)
            self._choose("brush", "aria-pressed", value)
        elif action == "wipe":
            editor.wipe()
        elif action == "play-painting":
            check_playable(editor.painting.settled())
            self._open_tab("share")
            focus_board(self._holder)
            reveal(self._holder.firstElementChild)

    def _open_tab(self, name: str) -> None:
        if name == "paint" and self._editor:
            return
        self._say("")
        editor, self._editor = self._editor, None
        if editor:
            forget_painting()
        if editor and editor.touched and editor.painting.settled().tiles_left:
            self._play(editor.painting.settled(), N_("Painted: {rows}, {columns}."))
        self._choose("tab", "aria-expanded", name)
        for pane_name, pane in find_by(self._root, "data-pane").items():
            pane.hidden = pane_name != name
        self._holder.hidden = name == "paint"
        start = self._recording.attempt.start
        if name == "paint":
            unfinished = unfinished_painting()
            painting = unfinished or EditableBoard(start)
            self._editor = BoardEditor(self._slots["canvas"], painting, self._say)
            self._editor.touched = unfinished is not None
            self._fields["paint-rows"].value = painting.height
            self._fields["paint-columns"].value = painting.width
            self._say(_("Choose a kind and tap the squares. Floating tiles fall when you play."))
        self._show_link(start)

    def _deal(self) -> None:
        rows, columns = self._number("deal-rows"), self._number("deal-columns")
        kinds = self._number("deal-kinds", 1, len(KIND_NAMES))
        if self._fields["deal-seed"].value.strip():
            seed = self._number("deal-seed", 0, MAX_SEED)
        else:
            seed = random_below(RANDOM_SEEDS)
        board = deal(seed, rows=rows, columns=columns, kinds=kinds)
        self._play(board, N_("Deal {seed}: {rows}, {columns}."), seed=seed)

    def _open_file(self, field: Element) -> None:
        def load(text: str | None) -> None:
            if text is None or "\0" in text:
                raise ValueError(_("That file cannot be read as text; save it as text or as CSV."))
            self._fields["text"].value = text
            self._load(text)

        if field.files.length:
            file = field.files.item(0)
            field.value = ""  # or choosing the same file again, once mended, would do nothing
            transfer.check_size(transfer.size_of(file, transfer.MAX_TEXT))
            transfer.read_file(file, lambda text: self._carefully(lambda: load(text)))

    def _load(self, text: str) -> None:
        reading = read_pasted(text)
        self._play(reading.board, N_("Loaded: {rows}, {columns}."), reading.notes)

    def _play(
        self, board: Board, origin: str, notes: list[str] | None = None, seed: int = 0
    ) -> None:
        """`origin` is the message that says where the board came from."""
        self._page.replace(self._holder, board_html(sandbox_lesson(check_playable(board))))
        self._page.widget_of(self._holder.firstElementChild).redraw()
        self._recording = self._record()
        transfer.set_fragment(write_link(board))
        self._show_link(board)
        rows = ngettext("{count} row", "{count} rows", board.height)
        columns = ngettext("{count} column", "{count} columns", board.width)
        self._say(paragraph(_(origin, rows=rows, columns=columns, seed=str(seed)), *(notes or [])))
        if not notes:  # which the reader should see first
            reveal(self._holder.firstElementChild)

    def _show_link(self, board: Board) -> None:
        self._fields["link"].value = transfer.address(write_link(board))

    def _record(self) -> Recording:
        board = self._page.widget_of(self._holder.firstElementChild)
        recording = Recording(board.attempt)
        board.on_move.append(recording.moved)
        board.on_draw.append(lambda scene: self._keep(recording))  # a verdict redraws it too
        return recording

    def _keep(self, recording: Recording) -> None:
        """A board that is only looked at leaves the last recording as it is."""
        if recording.is_begun:
            write_stored(_RECORDING, recording.text(), "sessionStorage")

    def _number(self, name: str, least: int = 1, most: int = MAX_SIDE) -> int:
        field = self._fields[name]
        written = transfer.start_of(field, "value", 30).strip()
        if not (is_digits(written, 30) and least <= int(written) <= most):
            label = field.parentElement.firstChild.textContent
            message = N_("{label} must be a whole number from {least} to {most}.")
            raise ValueError(_(message, label=label, least=least, most=str(most)))
        return int(written)

    def _choose(self, action: str, attribute: str, value: str) -> None:
        for button in find_all(self._root, f'[data-action="{action}"]'):
            button.setAttribute(attribute, aria(button.value == value))

    def _carefully(self, action: Callable[[], None]) -> None:
        """Bad input gets a message, and leaves the board and what was typed as they were."""

        def attempt() -> None:
            try:
                action()
            except BoardTextError as error:
                place = {"line": str(error.line), "column": str(error.column)}
                words = _("Line {line}, column {column}: {cause}.", cause=error.cause, **place)
                self._say(words, is_fault=True)
            except ValueError as error:
                self._say(str(error), is_fault=True)

        guarded(self._root, attempt)

    def _say(self, words: str, is_fault: bool = False) -> None:
        self._slots["message"].textContent = words
        self._slots["message"].classList.toggle("lt-fault", is_fault)


def _is_reload() -> bool:
    visits = window.performance.getEntriesByType("navigation")
    return bool(visits.length) and visits.at(0).type == "reload"


make = SandboxWidget
