"""The sandbox's board as a lesson and as a link, and the board in what a reader pastes."""

import re

from lasttile.core.digits import is_digits
from lasttile.core.links import read_fragment, write_fragment
from lasttile.core.messages import SCORE_PLACEHOLDER, _, as_clause
from lasttile.same.analysis.tablebase import Tablebase
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.play import record
from lasttile.same.play.game import Deal
from lasttile.same.rules.board import Board
from lasttile.same.rules.goals import FreePlay
from lasttile.same.rules.site import site_rules, tagged, untagged
from lasttile.same.rules.text import BoardTextError, Reading, messages, parse_board, read_board
from lasttile.same.rules.text.margins import MAX_TITLE_LINES, letters_in
from lasttile.same.sandbox.palette import Palette, palette_for, read_palette

MAX_LINK = 2000  # characters; the largest board needs 1,650, and its palette and rules up to 330
_FRAGMENT = re.compile(r"[bdgnr][0-9]+(=|%3[Dd]|%253[Dd])")


def sandbox_lesson(board: Board, table: Tablebase | None = None) -> Lesson:
    """With no table, every verdict is the solver's."""
    has_score = board.rules.has_score
    lesson = Lesson(
        board,
        FreePlay(),
        ["score", "counters", "dog"] if has_score else ["counters", "dog"],
        _("Tap a group, or ask for a hint."),
    )
    lesson.success = _("You scored {score}.", score=SCORE_PLACEHOLDER) if has_score else ""
    lesson.table = table or Tablebase("", complete=False)
    lesson.can_be_lost = True
    return lesson


def check_has_tiles(board: Board) -> Board:
    if not board.tiles_left:
        raise ValueError(_("The board has no tiles."))
    return board


def write_link(board: Board, palette: Palette | None = None) -> str:
    """The size comes first, so that a cut shows. A gap is 0, as a dot could end a sentence."""
    rows = str(board).replace(".", "0").replace("\n", "-")
    text = f"r{board.height}c{board.span}-{rows}"
    if palette and palette.faces:
        return write_fragment("b", tagged(f"{palette.text()}-{text}"), version=2)
    return write_fragment("b", tagged(text))


def read_link(fragment: str) -> Board | None:
    """None for a fragment that is not a board's, such as a heading's."""
    parts = _parts_of(fragment)
    if not parts:
        return None
    size, rows = parts[1], parts[2]
    if not all(is_digits(row, MAX_LINK) for row in rows if row):
        raise ValueError(_("It holds something other than tiles."))
    if size and {f"r{len(rows)}c{len(row)}" for row in rows} != {size}:
        raise ValueError(_("It is cut short or damaged."))
    return check_has_tiles(parse_board("/".join(rows).replace("0", "."), rules=site_rules()))


def palette_of_link(fragment: str) -> Palette:
    parts = _parts_of(fragment)
    return parts[0] if parts else Palette()


def _parts_of(fragment: str) -> tuple[Palette, str, list[str]] | None:
    """A link's palette, size and rows. Version 1 has no palette, and need not have a size."""
    link = read_fragment(fragment, "b", MAX_LINK, newest=2)
    if not link:
        return None
    rows = untagged(link[1]).split("-")
    if fragment.startswith("b2"):
        if len(rows) < 3 or rows[1][:1] != "r":
            raise ValueError(_("It is cut short or damaged."))
        return read_palette(rows[0]), rows[1], rows[2:]
    size = rows.pop(0) if rows[0][:1] == "r" else ""
    return Palette(), size, rows


def read_with_palette(text: str) -> tuple[Reading, Palette]:
    """The writer's signs stay on the tiles, so no note need say which numbers they were given."""
    reading, found = read_pasted(text), find_link(text)
    numbered = messages.say(messages.SIGNS, signs=" ".join(reading.signs))
    reading.notes = [note for note in reading.notes if note != numbered]
    return reading, palette_of_link(found[1]) if found else palette_for(reading.signs)


def read_pasted(text: str) -> Reading:
    """Board text, or one of the site's links. A game's link gives its deal."""
    found = find_link(text)
    if not found:
        return read_board(text, site_rules())
    line, fragment = found
    try:
        link = read_link(fragment) or record.read_link(fragment)
        if isinstance(link, Board):
            return Reading(link, [])
        if isinstance(link, record.Record):
            link.replayed()  # a damaged link may have lost its deal number too
            return Reading(link.deal.board(), [_("The game’s deal was read, and not its moves.")])
        if isinstance(link, Deal):
            return Reading(link.board(), [])
        cause = _("It starts a new game, and so holds no one board.")
    except BoardTextError as error:
        cause = error.cause
    except ValueError as error:
        cause = str(error)
    raise BoardTextError(_("the link gives no board: {cause}", cause=as_clause(cause)), line, 1)


def find_link(text: str) -> tuple[int, str] | None:
    """The line and the fragment of a link that stands alone, or among a few lines of words."""
    lines = text[: 5 * MAX_LINK].split("\n")
    links, others = [], []
    for number, line in enumerate(lines, 1):
        # A link after a comment's # only says where a board came from.
        before, mark, after = line.strip().replace("\ufeff", "").replace("%23", "#").partition("#")
        fragment = after if mark else before
        if _FRAGMENT.match(fragment[:20]) and not before.endswith(" "):
            links.append((number, fragment.split()[0]))
        elif before:
            others.append(before)
    is_prose = all(len(letters_in(line)) > 2 and line != line.upper() for line in others)
    return links[0] if len(links) == 1 and is_prose and len(others) <= MAX_TITLE_LINES else None
