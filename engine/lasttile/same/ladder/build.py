"""`@ladder`: real Wide positions to finish, in rungs."""

from lasttile.authoring.feature import Feature, Widget, without_words
from lasttile.same.deals.stock import LADDER, proved_lines
from lasttile.same.ladder.rungs import RungPosition
from lasttile.same.ladder.view import ladder_html


def stock_of(rung: int) -> list[RungPosition]:
    return [RungPosition(rung, seed, line) for seed, line in proved_lines(LADDER).items()]


FEATURE = Feature(
    widgets={
        "ladder": Widget(
            "lasttile.same.ladder.widget",
            ("ui/styles/screen.css", "ui/styles/dialog.css", "same/ladder/ladder.css"),
            builds_on="board",
            asks_the_solver=True,
        )
    },
    directives={"ladder": without_words(lambda: ladder_html(list(proved_lines(LADDER).items())))},
)
