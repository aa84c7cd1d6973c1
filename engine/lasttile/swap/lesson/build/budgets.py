"""How long Six moves lasts on each budget. Run this module to write `budgets.json` again.

A bot always takes the nearest match and has no helps, so its game ends at the first dead end.
"""

import json
import statistics
from pathlib import Path

from lasttile.authoring.files import write_whole
from lasttile.core.messages import _, ngettext, number
from lasttile.swap.lesson.build.draft import MAX_BUDGET
from lasttile.swap.rules.guide import Guide
from lasttile.swap.rules.rules import SCHEDULE, STAMPERS, Rules
from lasttile.swap.rules.variants import SIX_MOVES
from lasttile.swap.rules.world import World
from lasttile.ui.markup import Content, Markup
from lasttile.ui.view.slider import bar_html, slider_html

GAMES = 100
_FIRST_SHOWN = 3
FILE = Path(__file__).with_name("budgets.json")


def measure(budget: int) -> dict[str, int]:
    rules = Rules(
        gravity=True,
        colours=SIX_MOVES.rules.colours,
        steps=budget,
        refills=True,
        complications=SCHEDULE,
    )
    games = [_play(World(rules, SIX_MOVES.deal(seed).board, seed)) for seed in range(GAMES)]
    return {
        "games": GAMES,
        "matches": statistics.median_low(matches for matches, is_early in games),
        "early": sum(is_early for matches, is_early in games),
        "walks": _count_walks(budget),
    }


def measured() -> list[dict[str, int]]:
    """The figures for each budget, from 1."""
    return list(json.loads(FILE.read_text("utf-8")))


def budget_slider() -> Markup:
    """It shows what each budget would do."""
    figures = measured()
    stops = {
        budget: (ngettext("{count} step", "{count} steps", budget), _bars(own, figures[-1]))
        for budget, own in enumerate(figures, 1)
    }
    return slider_html(_("Budget"), stops, _FIRST_SHOWN)


def _bars(own: dict[str, int], most: dict[str, int]) -> Content:
    early = _("{done} of {all}", done=own["early"], all=own["games"])
    bars = [
        (_("Matches in a typical game"), number(own["matches"]), own["matches"], most["matches"]),
        (_("Games stuck before the stampers"), early, own["early"], own["games"]),
        (_("Walks to think about"), number(own["walks"]), own["walks"], most["walks"]),
    ]
    return [bar_html(name, text, 100 * part // whole) for name, text, part, whole in bars]


def _play(world: World) -> tuple[int, bool]:
    """The matches that it walked to, and whether it met a dead end before the first stamper."""
    matches = 0
    while not world.over:
        if not (path := Guide(world, 0).finish()):
            return matches, not world.rules.has(STAMPERS, world.dropped)
        matches += 1
        for way in path:
            world.step(0, way)
            world.settle()
    return matches, False


def _count_walks(steps: int) -> int:
    """Of up to so many steps from the middle of the board, with none straight back."""
    world = SIX_MOVES.deal(0)
    ends, count = [(world.cell_of(0), -1)], 0
    for _step in range(steps):
        ends = [(to, at) for at, back in ends for to in world.board.neighbours(at) if to != back]
        count += len(ends)
    return count


if __name__ == "__main__":
    rows = [json.dumps(measure(budget)) for budget in range(1, MAX_BUDGET + 1)]
    write_whole(FILE, "[\n  " + ",\n  ".join(rows) + "\n]\n")
