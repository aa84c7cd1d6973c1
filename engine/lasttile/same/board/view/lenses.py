"""The lenses: what each one marks on a board, what it counts, and what it says."""

from collections.abc import Callable

from lasttile.core.messages import N_, _
from lasttile.same.board.view.board import LONE, SKELETON, SKELETON_LONE, STRAY
from lasttile.same.rules import patterns
from lasttile.same.rules.board import Board
from lasttile.ui.markup import Markup, join, tag
from lasttile.ui.view.card import Marks


class Lens:
    """`heading` stands over its count. `meaning` and `change` are whole sentences.

    `meaning_without_pairs` is for rules under which a pair is no group, if that needs other words.
    """

    def __init__(
        self,
        marks: Callable[[Board], Marks],
        count: Callable[[Board], int],
        heading: str,
        meaning: str,
        change: str,
        meaning_without_pairs: str = "",
    ) -> None:
        self.marks = marks
        self.count = count
        self.heading = heading
        self.change = change
        self._meanings = meaning, meaning_without_pairs or meaning

    def meaning(self, board: Board) -> str:
        return _(self._meanings[board.rules.min_group > 2])

    def count_html(self, now: int, after: int | None = None, is_tried: bool = False) -> Markup:
        change = "" if after is None else join(tag("i", "→"), str(after))
        heading = _("Tried") if is_tried else _(self.heading)
        return join(tag("small", heading), tag("b", str(now), change))


LENSES = {
    "lone": Lens(
        lambda board: {LONE: patterns.lone_tiles(board)},
        lambda board: len(patterns.lone_tiles(board)),
        N_("Lone"),
        N_("Lone tiles are ringed. They touch none of their kind."),
        N_("Lone tiles: {now} now, {after} after."),
        N_("Lone tiles are ringed. They are in no group that is big enough to take."),
    ),
    "strays": Lens(
        lambda board: {STRAY: patterns.strays(board)},
        lambda board: len(patterns.strays(board)),
        N_("Strays"),
        N_("Strays are ringed. None of their kind is in their column, or the next on either side."),
        N_("Strays: {now} now, {after} after."),
    ),
    "skeleton": Lens(
        lambda board: {
            SKELETON: patterns.lone_tiles(board),
            SKELETON_LONE: patterns.lone_in_skeleton(board),
        },
        patterns.trouble,
        N_("Trouble"),
        N_(
            "The skeleton is what stays if every group bursts. Ringed tiles would still be lone."
            " Trouble counts lone tiles and strays, here and in the skeleton."
        ),
        N_("Trouble: {now} now, {after} after."),
    ),
}
