"""`@play`: the full game."""

from lasttile.same.deals.stock import lines_for_play
from lasttile.same.rules.deal import SHAPES


def clearable_deals() -> dict[str, dict[str, str]]:
    """With their lines, so that the coach and the hints start from what is proved."""
    return {
        name: {str(seed): line for seed, line in lines.items()}
        for shape in SHAPES
        for name, lines in lines_for_play(shape).items()
    }
