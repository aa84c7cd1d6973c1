"""`@sandbox`."""

from __future__ import annotations

from lasttile.game.goals import FreePlay
from lasttile.game.sandbox import sandbox_lesson
from lasttile.lesson.tablebase import build_tablebase
from lasttile.same.deal import deal
from lasttile.same.step import Step
from lasttile.site.feature import Feature, Widget, without_words
from lasttile.view.sandbox import sandbox_html

_SEED = 13


def _sandbox() -> str:
    """Its first board is small enough for a table, so merely opening it fetches no solver."""
    board = deal(_SEED, rows=5, columns=6, kinds=4)
    return sandbox_html(sandbox_lesson(board, build_tablebase(Step(board), FreePlay()).table))


FEATURE = Feature(
    widgets={"sandbox": Widget("lasttile.widget.sandbox", ("fields.css", "sandbox.css"))},
    directives={"sandbox": without_words(_sandbox)},
)
