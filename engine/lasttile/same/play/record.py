"""A deal or a whole game as a few words, for links and for storage.

Format 1 names a shape. Format 2 names any other variant in its place.
"""

from lasttile.core.digits import is_digits
from lasttile.core.links import DAMAGED, read_fragment, write_fragment
from lasttile.core.messages import _
from lasttile.same.deals.variant import VARIANTS, Variant, offered_kinds
from lasttile.same.play.game import Deal, FullGame
from lasttile.same.rules.deal import MAX_SEED
from lasttile.same.rules.site import tagged, untagged

MAX_LINK = 400  # characters; the longest game needs about 250

HINTED = "h"
REPEAT = "r"

_NONE = "0"
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


class Record:
    """A game that has not been replayed, and so may not be legal. It holds no score to trust."""

    def __init__(self, dealt: Deal, line: str, undos: int, marks: str) -> None:
        self.deal = dealt
        self.line = line
        self.undos = undos
        self.marks = marks

    @property
    def potions(self) -> int:
        return len([letter for letter in self.line if letter.isupper()])

    def replayed(self) -> FullGame:
        return FullGame.replayed(self.deal, self.line, self.undos)

    def text(self) -> str:
        """It ends in the number of moves, so that a link that was cut short shows it."""
        parts = [self.deal.name, self.undos, self.marks or _NONE, self.line or _NONE]
        return "-".join([str(part) for part in parts + [len(self.line) // 2]])


def read_deal(text: str) -> Deal:
    name, _dash, seed = text.partition("-")
    variant = _read_variant(name)
    if not is_digits(seed, 20) or int(seed) > MAX_SEED:
        raise ValueError(_("Its deal number is missing or damaged."))
    return Deal(variant.name, int(seed))


def read_record(text: str) -> Record:
    parts = text.split("-")
    dealt = read_deal("-".join(parts[:2]))
    if len(parts) != 6 or not is_digits(parts[5], 3):
        raise ValueError(_("It is cut short or damaged."))
    undos, marks, line = parts[2], parts[3].replace(_NONE, ""), parts[4].replace(_NONE, "")
    if not is_digits(undos, 7) or marks.strip(HINTED + REPEAT):
        raise ValueError(_(DAMAGED))
    if line.strip(_LETTERS + _LETTERS.upper()) or len(line) != 2 * int(parts[5]):
        raise ValueError(_("Its moves are cut short or damaged."))
    return Record(dealt, line, int(undos), marks)


def deal_link(dealt: Deal) -> str:
    return write_fragment("d", tagged(dealt.name), _format_of(dealt))


def game_link(record: Record) -> str:
    return write_fragment("g", tagged(record.text()), _format_of(record.deal))


def read_link(fragment: str) -> Deal | Record | Variant | None:
    """None for a fragment that is not a link's, such as a heading's."""
    link = read_fragment(fragment, "dg", MAX_LINK, newest=2)
    link = link or read_fragment(fragment, "n", MAX_LINK)
    if not link:
        return None
    kind, text = link
    text = text if kind == "n" else untagged(text)  # a new game is one under any rules
    variant = _read_variant(text if kind == "n" else text.partition("-")[0])
    if variant.kinds not in offered_kinds():
        raise ValueError(_("This site deals no game with that number of kinds."))
    if kind == "n":
        return variant
    return read_deal(text) if kind == "d" else read_record(text)


def _read_variant(name: str) -> Variant:
    if name not in VARIANTS:
        raise ValueError(_("It names no shape of board."))
    return VARIANTS[name]


def _format_of(dealt: Deal) -> int:
    """The oldest that can hold it, so that any release opens a link to the standard game."""
    return 1 if dealt.variant.is_standard else 2
