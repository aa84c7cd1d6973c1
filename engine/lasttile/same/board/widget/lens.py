"""The lens on a live board: its button, its marks and its count."""

from lasttile.core.messages import _, paragraph
from lasttile.same.board.view.board import LENS_NAMES, lens_button_words
from lasttile.same.board.view.lenses import LENSES
from lasttile.same.rules.board import Board, Group, key_of, without
from lasttile.ui.markup import Content, tag
from lasttile.ui.view.card import Marks
from lasttile.ui.widget.browser import Element, Timer, set_attribute
from lasttile.ui.widget.slots import Slots

_NOTE_MS = 8000


class LensSwitch:
    def __init__(self, root: Element, slots: Slots, tried: set[str]) -> None:
        """`tried` holds the key of each position that the board has shown in this game."""
        self._tried = tried
        self._root = root
        self._slots = slots
        self._timer = Timer(root)
        self._name = root.getAttribute("data-lens") if root.hasAttribute("data-lens") else ""
        self._counted: tuple[Board, int] | None = None

    def turn(self, board: Board) -> None:
        """Go on to the next lens, or to none after the last."""
        order = ("",) + LENS_NAMES
        self._name = name = order[(order.index(self._name) + 1) % len(order)]
        self._counted = None
        label, spoken = lens_button_words(name)
        set_attribute(self._root, "data-lens", name or None)
        self._slots.label_button("lens", label)
        self._root.querySelector('[data-action="lens"]').setAttribute("aria-label", spoken)
        meaning, count = "", ""
        if name:
            meaning = LENSES[name].meaning(board)
            count = _("{name}: {figure}.", name=_(LENSES[name].heading), figure=self._count(board))
        self._slots.fill({"lens-note": tag("span", meaning) if meaning else ""})
        self._timer.after(_NOTE_MS if meaning else 0, self.hide_note)
        self._slots.say(paragraph(meaning, count) or _("Nothing is highlighted."))

    def hide_note(self) -> None:
        self._timer.cancel()
        self._slots.fill({"lens-note": ""})

    def marks(self, board: Board) -> Marks:
        return LENSES[self._name].marks(board) if self._name else {}

    def count_html(self, board: Board, group: Group) -> Content:
        """With a group, it has the count after that move too."""
        if not self._name:
            return ""
        lens = LENSES[self._name]
        if not group:
            return lens.count_html(self._count(board))
        after = without(board, group)
        return lens.count_html(self._count(board), lens.count(after), key_of(after) in self._tried)

    def report(self, board: Board, group: Group) -> str:
        if not self._name:
            return ""
        lens, after = LENSES[self._name], without(board, group)
        return paragraph(
            _(lens.change, now=self._count(board), after=lens.count(after)),
            _("Already tried.") if key_of(after) in self._tried else "",
        )

    def _count(self, board: Board) -> int:
        if not self._counted or self._counted[0] is not board:
            self._counted = board, LENSES[self._name].count(board)
        return self._counted[1]
