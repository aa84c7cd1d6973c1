"""Last Tile: a SameGame engine for CPython, Pyodide and MicroPython.

These names, imported from `lasttile`, are the whole public API and keep working in later releases.
Every subpackage is private. A *cell* is `(column, row)`, from 0, counted from the bottom left. A
*kind* is a number from 1 to 9.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.core.verdict import Verdict
from lasttile.same.rules.board import Board, IllegalMoveError
from lasttile.same.rules.deal import deal
from lasttile.same.rules.game import Game, scored_by
from lasttile.same.rules.rules import Rules
from lasttile.same.rules.text import BoardTextError, parse_board

if TYPE_CHECKING:
    from lasttile.same.analysis.easiest import Explanation
    from lasttile.same.search.player import Line

__all__ = [
    "Board",
    "BoardTextError",
    "Game",
    "IllegalMoveError",
    "Rules",
    "Verdict",
    "deal",
    "explain",
    "parse_board",
    "play",
    "solve",
]


def solve(board: Board, seconds: float = 10) -> Verdict:
    """Say whether `board` can be cleared, or "unknown" after `seconds`. Not on MicroPython.

    >>> verdict = solve(parse_board(".TK/OOK/TTK"))
    >>> verdict.status, verdict.moves
    ('clearable', [(0, 1), (0, 0), (0, 0)])
    >>> solve(parse_board("TOO")).reason
    'one tulip is left, and it has no partner'
    """
    # Imported late, because the page's bundle leaves the search out.
    from lasttile.same.search.solver import search_for_clear
    from lasttile.same.words import verdict_reason

    found = search_for_clear(board, seconds)
    return Verdict(found.status, verdict_reason(board, found.status), found.moves)


def explain(board: Board, seconds: float = 10) -> Explanation:
    """A `Verdict`, as `solve` gives, with its line told as `plans`. Not on MicroPython.

    Played in order, the plans clear the board. There are none unless `verdict`, which is another
    name for `status`, is "clearable". A plan has `moves`, a `text` that may change, and `rescues`:
    the cells, as the board stands when it starts, of the lone tiles that its last move takes.
    Only a board with no lone tile has a plan that rescues none. `tile(column, row)` gives the index
    of the plan in which a tile goes and the cell of a partner, or `None` if there are no plans.

    >>> told = explain(parse_board("T./F./FT"))
    >>> told.verdict, told.plans[0].moves, told.plans[0].rescues
    ('clearable', [(0, 0), (0, 0)], [(0, 2), (1, 0)])
    >>> told.plans[0].text.split(". ")[1]
    'Take the 2 frogs under it, and it falls beside its partner'
    >>> told.tile(1, 0)
    (0, (0, 2))
    """
    from lasttile.same.analysis.easiest import Explanation, easiest_plans
    from lasttile.same.search.budget import deadline_after

    deadline = deadline_after(seconds)
    verdict = solve(board, seconds)
    return Explanation(board, verdict, easiest_plans(board, verdict.moves, deadline))


def play(board: Board, seconds: float = 10, *, scoring: str | None = None) -> Line:
    """The best line found in `seconds`, preferring any that clears. Not on MicroPython.

    The line has `moves` to the end of the game (`[]` if the time was too short to find any), the
    `score` of a new `Game` that plays them, whether they leave the board `cleared`, and the
    `kept_kind` that the search was keeping for last (0 if there was none). `scoring` is as for
    `Game`.

    >>> line = play(parse_board("1122111"))
    >>> line.moves, line.score, line.cleared, line.kept_kind
    ([(2, 0), (0, 0)], 309, True, 1)
    """
    from lasttile.same.search.player import search_for_score

    return search_for_score(scored_by(board, scoring), seconds)
