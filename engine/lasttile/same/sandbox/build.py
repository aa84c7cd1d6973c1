"""`@sandbox`."""

from contextlib import suppress

from lasttile.authoring.errors import TooLargeError
from lasttile.same.analysis.exhaustive import build_tablebase
from lasttile.same.deals.variant import clearable_kinds
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.rules.deal import deal
from lasttile.same.rules.goals import FreePlay
from lasttile.same.rules.site import site_rules
from lasttile.same.rules.state import GameState
from lasttile.same.sandbox.sharing import sandbox_lesson
from lasttile.same.sandbox.view import sandbox_html
from lasttile.same.search.solver import search_for_clear
from lasttile.ui.markup import Markup

_SEEDS = range(13, 113)
_MOST_KINDS = 4


def sandbox() -> Markup:
    return sandbox_html(_first_lesson())


def _first_lesson() -> Lesson:
    """A board that clears and fits in a table, so that opening it fetches no solver."""
    kinds, rules = min(_MOST_KINDS, clearable_kinds()), site_rules()
    boards = [deal(seed, rows=5, columns=6, kinds=kinds, rules=rules) for seed in _SEEDS]
    for board in boards:
        with suppress(TooLargeError):
            if search_for_clear(board).moves:
                return sandbox_lesson(board, build_tablebase(GameState(board), FreePlay()).table)
    return sandbox_lesson(boards[0])
