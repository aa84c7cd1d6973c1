"""`@sandbox`."""

from lasttile.authoring.feature import Feature, Widget, without_words
from lasttile.same.analysis.exhaustive import build_tablebase
from lasttile.same.rules.deal import deal
from lasttile.same.rules.goals import FreePlay
from lasttile.same.rules.state import GameState
from lasttile.same.sandbox.sharing import sandbox_lesson
from lasttile.same.sandbox.view import sandbox_html
from lasttile.ui.markup import Markup

_SEED = 13


def _sandbox() -> Markup:
    """Its first board is small enough for a table, so merely opening it fetches no solver."""
    board = deal(_SEED, rows=5, columns=6, kinds=4)
    return sandbox_html(sandbox_lesson(board, build_tablebase(GameState(board), FreePlay()).table))


FEATURE = Feature(
    widgets={
        "sandbox": Widget(
            "lasttile.same.sandbox.widget.sandbox",
            ("ui/styles/fields.css", "ui/styles/screen.css", "same/sandbox/sandbox.css"),
            builds_on="board",
            asks_the_solver=True,
        ),
        "picture": Widget(
            "lasttile.same.sandbox.widget.picture",
            ("same/sandbox/picture.css",),
            builds_on="sandbox",
            script="same/sandbox/picture.js",
        ),
    },
    directives={"sandbox": without_words(_sandbox)},
)
