"""`@ladder`: real positions to finish, in rungs."""

from lasttile.authoring.feature import Feature, Widget, without_words
from lasttile.same.deals.stock import LADDER_LISTS, proved_lines
from lasttile.same.ladder.rungs import WIDE, RungPosition
from lasttile.same.ladder.view import ladder_html
from lasttile.ui.markup import Markup

_STYLES = ("screen", "dialog", "fields")


def stock_of(rung: int, shape: str = WIDE) -> list[RungPosition]:
    lines = proved_lines(LADDER_LISTS[shape])
    return [RungPosition(rung, seed, line, shape) for seed, line in lines.items()]


def _ladder() -> Markup:
    stocks = {shape: list(proved_lines(name).items()) for shape, name in LADDER_LISTS.items()}
    return ladder_html(stocks)


FEATURE = Feature(
    widgets={
        "ladder": Widget(
            "lasttile.same.ladder.widget",
            (*(f"ui/styles/{name}.css" for name in _STYLES), "same/ladder/ladder.css"),
            builds_on="board",
            asks_the_solver=True,
        )
    },
    directives={"ladder": without_words(_ladder)},
)
