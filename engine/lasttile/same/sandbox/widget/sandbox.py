"""The sandbox's tools: bring a board as a picture or as text, deal, paint or share one."""

from collections.abc import Callable
from typing import Protocol

from lasttile.core.digits import is_digits
from lasttile.core.messages import N_, _, ngettext, paragraph
from lasttile.same.rules.board import MAX_KINDS, MAX_SIDE, Board
from lasttile.same.rules.deal import MAX_SEED, SHAPES, deal
from lasttile.same.rules.kinds import KIND_NAMES, check_playable
from lasttile.same.rules.site import ruled_name, site_rules
from lasttile.same.rules.text import BoardTextError
from lasttile.same.sandbox.editable import EditableBoard
from lasttile.same.sandbox.palette import Palette
from lasttile.same.sandbox.recording import Recording
from lasttile.same.sandbox.sharing import (
    MAX_LINK,
    check_has_tiles,
    palette_of_link,
    read_link,
    read_with_palette,
    sandbox_lesson,
    write_link,
)
from lasttile.same.sandbox.view import board_html
from lasttile.same.sandbox.widget.editor import BoardEditor, forget_painting, unfinished_painting
from lasttile.same.words import BOARD_NOUNS
from lasttile.ui.markup import aria
from lasttile.ui.widget import transfer
from lasttile.ui.widget.browser import (
    Element,
    Event,
    Timer,
    document,
    find_all,
    find_by,
    focus_board,
    guarded,
    loader,
    random_below,
    reveal,
    window,
)
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.settings import read_stored, write_stored

EVENTS = ("click", "change", "keydown", "pointerdown", "pointerover")
RANDOM_SEEDS = 1_000_000
_RECORDING = ruled_name("recording") + ":1"


class PictureReader(Protocol):
    def open(self, file: Element) -> None: ...
    def adjust(self) -> None: ...
    def close(self) -> None: ...


class SandboxWidget:
    def __init__(self, root: Element, page: Page) -> None:
        self._root = root
        self._page = page
        self._holder = root.nextElementSibling
        self._fields = find_by(root, "data-field")
        self._slots = find_by(root, "data-slot")
        self._editor: BoardEditor | None = None
        self._picture_reader: PictureReader | None = None
        self._waiting_picture: Element | None = None  # for its reader to be fetched
        self._palette = Palette()  # of the board in play
        self._wear(self._palette)
        self._saving = Timer(root)
        self._recording = self._record()
        # Each is given its button's value.
        self._actions: dict[str, Callable[[str], object]] = {
            "tab": self._press_tab,
            "choose-file": lambda value: self._fields["file"].click(),
            "shape": self._deal_shape,
            "deal-board": lambda value: self._deal(),
            "load-text": lambda value: self._load(transfer.typed_text(self._fields["text"])),
            "copy-link": lambda value: transfer.copy_field(self._fields["link"], self.say),
            "export": lambda value: self._export(),
        }
        page.listen(root, window, "hashchange", lambda event: self._follow_link())
        page.listen(root, window, "pagehide", lambda event: self._keep())
        page.listen(root, document, "visibilitychange", lambda event: self._keep())
        for name in ("dragover", "drop", "paste"):
            page.listen(root, window, name, self._catch_file)
        self._follow_link()
        if self._recording.restore(read_stored(_RECORDING, "sessionStorage") or ""):
            page.widget_of(self._holder.firstElementChild).jumped("", backwards=True)
        # After a link from elsewhere, its board comes first, and the painting waits under Paint.
        if unfinished_painting() and (_is_reload() or not self._slots["message"].textContent):
            self._open_tab("paint")

    def handle(self, event: Event) -> None:
        self.carefully(lambda: self._route(event))

    def use_picture_reader(self, reader: PictureReader) -> None:
        self._picture_reader = reader
        file, self._waiting_picture = self._waiting_picture, None
        if file:
            self.carefully(lambda: reader.open(file))

    def check(self, painting: EditableBoard, palette: Palette) -> None:
        """Shows what was read from a picture. Nothing is judged until the reader plays it."""
        self._show("own", "paint", "check")
        self._edit(painting, palette, None)
        size = _size_in_words(painting.height, painting.width)
        count = len(painting.unsure)
        if count:
            advice = ngettext(
                "Check the square marked “?”.", "Check the {count} squares marked “?”.", count
            )
        else:
            advice = _("Does it match your picture?")
        self.say(paragraph(_("Read: {rows}, {columns}.", rows=size[0], columns=size[1]), advice))
        reveal(self._root)

    def show_crop(self, words: str) -> None:
        self._show("own", "paint", "crop")
        self.say(words)

    def _follow_link(self) -> None:
        fragment = transfer.start_of(window, "location.hash", MAX_LINK + 2)[1:]
        try:
            board, palette = read_link(fragment), palette_of_link(fragment)
        except BoardTextError as error:
            words = _("This link is not a board that can be opened: {cause}.", cause=error.cause)
            self.say(words, is_fault=True)
        except ValueError as error:
            words = _("This link is not a board that can be opened.")
            self.say(paragraph(words, str(error)), is_fault=True)
        else:
            if board and write_link(board, palette) != self._link():
                if self._editor or self._root.getAttribute("data-mode"):
                    self._editor = None  # a painting waits under Paint
                    self._open_tab("")
                self._play(board, palette, N_("Opened from the link: {rows}, {columns}."))

    def close(self) -> None:
        self._keep()
        BOARD_NOUNS.clear()  # the next page has the site's own tiles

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
            file = target.files.item(0)
            target.value = ""  # or choosing the same file again, once mended, would do nothing
            if file:
                self._open_file(file)
        elif event.type == "change" and target.matches('[data-field^="paint"]') and self._editor:
            self._editor.resize(self._number("paint-columns"), self._number("paint-rows"))
            self.say("")
        elif target.matches('[data-field^="deal"]') and getattr(event, "key", "") == "Enter":
            self._deal()

    def _deal_shape(self, shape: str) -> None:
        self._fields["deal-rows"].value, self._fields["deal-columns"].value = SHAPES[shape]
        self._fields["deal-kinds"].value = len(KIND_NAMES)
        self._deal()

    def _export(self) -> None:
        check_playable(self._recording.attempt.start)  # a lesson has only the site's kinds
        transfer.download("lesson.yml", self._recording.lesson_file())
        saved = _("Saved as lesson.yml. Give it a caption, and put it in the lessons folder.")
        count = len(self._recording.mistakes())
        mistakes = ngettext(
            "It has {count} mistake that you played: write its message.",
            "It has {count} mistakes that you played: write their messages.",
            count,
        )
        self.say(paragraph(saved, mistakes if count else ""))

    def _act_on_editor(self, editor: BoardEditor, action: str, value: str) -> None:
        if action == "brush":
            editor.choose(int(value))
        elif action == "adjust" and self._picture_reader:
            self._picture_reader.adjust()
        elif action == "wipe":
            editor.wipe()
        elif action == "play-painting":
            self._play_painting(editor)
            self._open_tab("", keeps_message=True)
            focus_board(self._holder)
            reveal(self._holder.firstElementChild)

    def _play_painting(self, editor: BoardEditor) -> None:
        board, self._editor = check_has_tiles(editor.painting.settled()), None
        forget_painting()
        self._play(board, editor.palette, N_("Your board: {rows}, {columns}."))

    def _press_tab(self, name: str) -> None:
        is_open = self._root.querySelector(f'[data-pane="{name}"]:not([hidden])')
        self._open_tab("" if is_open and not self._root.getAttribute("data-mode") else name)

    def _open_tab(self, name: str, keeps_message: bool = False) -> None:
        """With no name, they are all shut."""
        if not keeps_message:
            self.say("")
        self._waiting_picture = None
        if self._picture_reader:
            self._picture_reader.close()
        editor, self._editor = self._editor, None
        if editor:
            forget_painting()
        # A painting is played when it is left, but a picture's board only when it is confirmed.
        is_painted = editor and editor.touched and not self._root.getAttribute("data-mode")
        if editor and is_painted and editor.painting.settled().tiles_left:
            self._play_painting(editor)
        self._show(name, name, "")
        self._wear(self._palette)
        if name == "paint":
            unfinished = unfinished_painting()
            fresh = EditableBoard(self._recording.attempt.start), self._palette
            painting, palette = unfinished or fresh
            self._edit(painting, palette, 1).touched = unfinished is not None
            self._fields["paint-rows"].value = painting.height
            self._fields["paint-columns"].value = painting.width
            self.say(_("Choose a kind and tap the squares. Floating tiles fall when you play."))
        self._fields["link"].value = transfer.address(self._link())

    def _show(self, tab: str, pane: str, mode: str) -> None:
        """`mode` says what is being done with a picture, if anything."""
        for button in find_all(self._root, '[data-action="tab"]'):
            button.setAttribute("aria-expanded", aria(button.value == tab))
        for name, each in find_by(self._root, "data-pane").items():
            each.hidden = name != pane
        self._root.setAttribute("data-mode", mode)
        self._holder.hidden = pane == "paint"

    def _edit(self, painting: EditableBoard, palette: Palette, brush: int | None) -> BoardEditor:
        self._wear(palette)
        self._editor = BoardEditor(self._slots, painting, palette, brush, self.say)
        return self._editor

    def _wear(self, palette: Palette) -> None:
        self._slots["palette"].textContent = palette.styles()
        BOARD_NOUNS.clear()
        BOARD_NOUNS.update(palette.nouns())

    def _deal(self) -> None:
        rows, columns = self._number("deal-rows"), self._number("deal-columns")
        kinds = self._number("deal-kinds", 1, MAX_KINDS)
        if self._fields["deal-seed"].value.strip():
            seed = self._number("deal-seed", 0, MAX_SEED)
        else:
            seed = random_below(RANDOM_SEEDS)
        board = deal(seed, rows=rows, columns=columns, kinds=kinds, rules=site_rules())
        self._play(board, Palette(), N_("Deal {seed}: {rows}, {columns}."), seed=seed)

    def _catch_file(self, event: Event) -> None:
        """A file may be dropped or pasted anywhere on the page."""
        is_paste = event.type == "paste"
        carried = event.clipboardData if is_paste else event.dataTransfer
        if not (carried and carried.types.includes("Files")):
            return
        # A spreadsheet copies its cells as a picture too.
        if is_paste and carried.types.includes("text/plain") and event.target.matches("textarea"):
            return
        event.preventDefault()
        if carried.files.length:
            self.carefully(lambda: self._open_file(carried.files.item(0)))

    def _open_file(self, file: Element) -> None:
        def load(text: str | None) -> None:
            if text is None:
                raise ValueError(
                    _("That file is neither a picture nor UTF-8 text. Save it as one or the other.")
                )
            self._fields["text"].value = text
            self._load(text)

        self._open_tab("own")
        if not file.type.startswith("image/"):
            transfer.check_size(transfer.size_of(file, transfer.MAX_TEXT))
            transfer.read_file(file, lambda text: self.carefully(lambda: load(text)))
            return
        self.say(_("Reading the picture…"))
        if self._picture_reader:
            self._picture_reader.open(file)
            return
        self._waiting_picture, template = file, self._slots["picture"]
        if template.isConnected:
            template.replaceWith(template.content)
        loader.wake()

    def _load(self, text: str) -> None:
        reading, palette = read_with_palette(text)
        self._play(reading.board, palette, N_("Loaded: {rows}, {columns}."), reading.notes)
        self._open_tab("", keeps_message=True)
        focus_board(self._holder)

    def _play(
        self,
        board: Board,
        palette: Palette,
        origin: str,
        notes: list[str] | None = None,
        seed: int = 0,
    ) -> None:
        """`origin` is the message that says where the board came from."""
        check_has_tiles(board)
        self._keep()
        self._palette = palette
        self._wear(palette)
        self._page.replace(self._holder, board_html(sandbox_lesson(board)))
        self._recording = self._record()
        self._page.widget_of(self._holder.firstElementChild).redraw()
        transfer.set_fragment(self._link())
        self._fields["link"].value = transfer.address(self._link())
        rows, columns = _size_in_words(board.height, board.span)
        self.say(paragraph(_(origin, rows=rows, columns=columns, seed=str(seed)), *(notes or [])))
        if not notes:  # which the reader should see first
            reveal(self._holder.firstElementChild)

    def _link(self) -> str:
        return write_link(self._recording.attempt.start, self._palette)

    def _record(self) -> Recording:
        board = self._page.widget_of(self._holder.firstElementChild)
        board.shell.onward = lambda: None  # a cleared board offers Restart
        recording = Recording(board.attempt)
        board.on_move.append(recording.moved)
        # After the drawing, which a tap waits for. A verdict redraws it too.
        board.on_draw.append(lambda scene: self._saving.after(0, self._keep))
        return recording

    def _keep(self) -> None:
        """A board that is only looked at leaves the last recording as it is."""
        self._saving.cancel()
        if self._recording.is_begun:
            write_stored(_RECORDING, self._recording.text(), "sessionStorage")

    def _number(self, name: str, least: int = 1, most: int = MAX_SIDE) -> int:
        return number_in(self._fields[name], least, most)

    def carefully(self, action: Callable[[], None]) -> None:
        """Bad input gets a message, and leaves the board and what was typed as they were."""

        def attempt() -> None:
            try:
                action()
            except BoardTextError as error:
                place = {"line": str(error.line), "column": str(error.column)}
                words = _("Line {line}, column {column}: {cause}.", cause=error.cause, **place)
                self.say(words, is_fault=True)
            except ValueError as error:
                self.say(str(error), is_fault=True)

        guarded(self._root, attempt)

    def say(self, words: str, is_fault: bool = False) -> None:
        self._slots["message"].textContent = words
        self._slots["message"].classList.toggle("lt-fault", is_fault)


def number_in(field: Element, least: int = 1, most: int = MAX_SIDE) -> int:
    written = transfer.start_of(field, "value", 30).strip()
    if not (is_digits(written, 30) and least <= int(written) <= most):
        label = field.parentElement.firstChild.textContent
        message = N_("{label} must be a whole number from {least} to {most}.")
        raise ValueError(_(message, label=label, least=least, most=str(most)))
    return int(written)


def _size_in_words(rows: int, columns: int) -> tuple[str, str]:
    return (
        ngettext("{count} row", "{count} rows", rows),
        ngettext("{count} column", "{count} columns", columns),
    )


def _is_reload() -> bool:
    visits = window.performance.getEntriesByType("navigation")
    return bool(visits.length) and visits.at(0).type == "reload"


make = SandboxWidget
