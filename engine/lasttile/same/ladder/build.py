"""`@ladder`: real positions to finish, in rungs."""

from lasttile.authoring.feature import UsageError
from lasttile.same.deals.stock import LADDER_LISTS, lines_for_ladder
from lasttile.same.ladder.rungs import WIDE, RungPosition
from lasttile.same.ladder.view import ladder_html
from lasttile.ui.markup import Markup


def _lines(shape: str) -> dict[int, str]:
    if not (lines := lines_for_ladder(shape)):
        raise UsageError("it needs whole deals that clear, and none was found under these rules")
    return lines


def stock_of(rung: int, shape: str = WIDE) -> list[RungPosition]:
    lines = _lines(shape)
    return [RungPosition(rung, seed, line, shape) for seed, line in lines.items()]


def ladder() -> Markup:
    stocks = {shape: list(_lines(shape).items()) for shape in LADDER_LISTS}
    return ladder_html(stocks)
