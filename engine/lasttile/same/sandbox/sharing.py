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
from lasttile.same.rules.kinds import check_playable
from lasttile.same.rules.text import BoardTextError, Reading, parse_board, read_board
from lasttile.same.rules.text.margins import MAX_TITLE_LINES, letters_in

MAX_LINK = 2000  # characters; the largest board needs 1,650
_FRAGMENT = re.compile(r"[bdgnr][0-9]+(=|%3[Dd]|%253[Dd])")


def sandbox_lesson(board: Board, table: Tablebase | None = None) -> Lesson:
    """With no table, every verdict is the solver's."""
    return Lesson(
        board=board,
        goal=FreePlay(),
        caption=_(
            "Play it, and be warned when a move loses the clear. Solve finds a way through,"
            " and Label marks every group as safe or losing."
        ),
        show=["score", "counters", "dog"],
        success=_("You scored {score}.", score=SCORE_PLACEHOLDER),
        solution=[],
        mistakes={},
        table=table or Tablebase("", complete=False),
        can_be_lost=True,
        deal_kinds=0,
    )


def write_link(board: Board) -> str:
    """The size comes first, so that a cut shows. A gap is 0, as a dot could end a sentence."""
    rows = str(board).replace(".", "0").replace("\n", "-")
    return write_fragment("b", f"r{board.height}c{board.width}-{rows}")


def read_link(fragment: str) -> Board | None:
    """None for a fragment that is not a board's, such as a heading's. The size may be missing."""
    link = read_fragment(fragment, "b", MAX_LINK)
    if not link:
        return None
    rows = link[1].split("-")
    size = rows.pop(0) if rows[0][:1] == "r" else ""
    if not all(is_digits(row, MAX_LINK) for row in rows if row):
        raise ValueError(_("It holds something other than tiles."))
    if size and {f"r{len(rows)}c{len(row)}" for row in rows} != {size}:
        raise ValueError(_("It is cut short or damaged."))
    return check_playable(parse_board("/".join(rows).replace("0", ".")))


def read_pasted(text: str) -> Reading:
    """Board text, or one of the site's links. A game's link gives its deal."""
    found = find_link(text)
    if not found:
        return read_board(text)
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
        cause = _("It starts a new game or rung, and so holds no one board.")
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
