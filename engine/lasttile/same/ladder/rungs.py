"""The ladder's rungs, and the position that a cleared deal gives for each."""

from lasttile.core.digits import is_digits
from lasttile.core.links import read_fragment, write_fragment
from lasttile.core.messages import _
from lasttile.same.deals.variant import STANDARD_KINDS, ClearedDeal, Variant, clearable_kinds
from lasttile.same.rules.moves import read_spelt_moves, spell_moves
from lasttile.same.rules.site import ruled_name
from lasttile.same.rules.sliding import same_line, trimmed
from lasttile.same.rules.state import GameState, states_along

# The most tiles on each rung. The last is the whole deal.
RUNGS = (20, 35, 50, 70, 100, 135, 171)
WIDE, UPRIGHT = "wide", "upright"  # the shapes of its deals
MAX_LINK = 100
_FEWEST_MOVES = 4


def ladder_variant(shape: str) -> Variant:
    return Variant(shape, clearable_kinds())


def ladder_name(collection: str) -> str:
    """A saved place does not say how many kinds its deal had, so the collection's name does."""
    kinds = clearable_kinds()
    return ruled_name(collection) + ("" if kinds == STANDARD_KINDS else f"/{kinds}")


class RungPosition:
    """The first position with at most `rung` tiles on a line that clears a deal of that shape.

    `line` is spelt in letters. It raises ValueError unless the line clears the deal.
    """

    def __init__(self, rung: int, seed: int, line: str, shape: str = WIDE) -> None:
        cleared = ClearedDeal(ladder_variant(shape), seed, read_spelt_moves(line))
        played = len([board for board in cleared.boards if board.tiles_left > rung])
        if (
            clearable_kinds() < STANDARD_KINDS
        ):  # with fewer kinds, one group may be larger than a rung
            played = max(0, min(played, len(cleared.line) - _FEWEST_MOVES))
        self.rung = rung
        self.seed = seed
        self.shape = shape
        self.whole_line = spell_moves(cleared.line)
        self.board = trimmed(cleared.boards[played])
        self.line = same_line(cleared.line[played:], cleared.boards[played], self.board)
        self.boards = cleared.boards[played:]
        if self.board.rules.slides_right:
            self.boards = [state.board for state in states_along(GameState(self.board), self.line)]


def rung_above(rung: int) -> int | None:
    return RUNGS[RUNGS.index(rung) + 1] if rung != RUNGS[-1] else None


def rung_link(rung: int) -> str:
    return write_fragment("r", str(rung))


def read_link(fragment: str) -> int | None:
    """The rung that a link names. None for another fragment, such as a heading's."""
    link = read_fragment(fragment, "r", MAX_LINK)
    if link and not (is_digits(link[1]) and int(link[1]) in RUNGS):
        raise ValueError(_("It names no size of board."))
    return int(link[1]) if link else None
