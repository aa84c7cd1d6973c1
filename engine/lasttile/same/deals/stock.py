"""The stock of deals that are proved clearable. It is read at build time, on CPython.

`stock.json` has a list for each shape of the ladder and one for each clearable variant. A list
gives each deal's number and a clearing line, two letters to a move. Where a site's own
rules or kinds need other deals, its build searches for them.
"""

import json
import logging
from functools import cache
from pathlib import Path

from lasttile.authoring.cache import cached_for_any_site
from lasttile.same.deals.variant import (
    VARIANTS,
    ClearedDeal,
    Variant,
    clearable_kinds,
    offered_kinds,
)
from lasttile.same.rules.deal import SHAPES
from lasttile.same.rules.moves import read_spelt_moves, spell_moves
from lasttile.same.rules.rules import DEFAULT_RULES, Rules
from lasttile.same.rules.site import site_rules
from lasttile.same.rules.sliding import same_line, sliding_left
from lasttile.same.search.solver import search_for_clear

log = logging.getLogger("mkdocs.plugins.lasttile")

STOCK_FILE = Path(__file__).with_name("stock.json")
LADDER = "ladder"
LADDER_LISTS = {"wide": LADDER, "upright": "ladder-upright"}  # by shape
LISTS = {name: VARIANTS[shape] for shape, name in LADDER_LISTS.items()} | {
    name: variant
    for name, variant in sorted(VARIANTS.items())
    if variant.clearable and variant.kinds in (3, 4, 5)
}
# Play's deals are apart from the ladder's, whose lines Hint gives away.
FIRST_FOR_PLAY = 1000

_SEARCHED_FOR_PLAY, _SEARCHED_FOR_THE_LADDER = 10, 21  # deals in a list
_POSITIONS = 40_000  # for each deal; work, not seconds, so that every machine builds the same site
_SPARE_FAILURES = 4  # a list ends once its failures outnumber its deals by so many


def read_stock(path: Path = STOCK_FILE) -> dict[str, dict[str, str]]:
    stock: dict[str, dict[str, str]] = json.loads(path.read_text("utf-8"))
    return stock


@cache
def proved_lines(name: str, path: Path = STOCK_FILE) -> dict[int, str]:
    """One list's lines by deal number, after replaying every one."""
    lines = {int(seed): line for seed, line in read_stock(path)[name].items()}
    for seed, line in lines.items():
        try:
            ClearedDeal(LISTS[name], seed, read_spelt_moves(line), DEFAULT_RULES)
        except ValueError as error:
            raise ValueError(f"{path}: deal {seed} of {name} is not proved: {error}") from None
    return lines


def lines_for_play(shape: str) -> dict[str, dict[int, str]]:
    """The site's lists of one shape, by variant. They end at the first that has no deal."""
    lists = {}
    for kinds in offered_kinds():
        variant = Variant(shape, kinds, clearable=True)
        if not (lines := _site_lines(variant.name, variant)):
            break
        lists[variant.name] = lines
    return lists


def lines_for_ladder(shape: str) -> dict[int, str]:
    return _site_lines(LADDER_LISTS[shape], Variant(shape, clearable_kinds()))


def _site_lines(name: str, variant: Variant) -> dict[int, str]:
    """The score changes no line, and the way that columns slide only how it is written."""
    rules = site_rules()
    if rules.min_group == 2 and name in LISTS and LISTS[name].kinds == variant.kinds:
        lines = proved_lines(name)
    else:
        lines = cached_for_any_site(f"{variant.name} {rules.min_group}", _search_for_lines)
    if not rules.slides_right:
        return lines
    boards = {seed: variant.board(seed) for seed in lines}
    return {
        seed: spell_moves(same_line(read_spelt_moves(lines[seed]), sliding_left(board), board))
        for seed, board in boards.items()
    }


def _search_for_lines(wanted: str) -> dict[int, str]:
    name, least = wanted.split()
    variant, rules = VARIANTS[name], Rules(int(least))
    log.info(f"Searching for {variant.name} deals that clear; later builds will reuse them")
    first = FIRST_FOR_PLAY if variant.clearable else 0
    size = _SEARCHED_FOR_PLAY if variant.clearable else _SEARCHED_FOR_THE_LADDER
    lines: dict[int, str] = {}
    seed = first
    while len(lines) < size and seed - first < 2 * len(lines) + _SPARE_FAILURES:
        if line := search_for_clear(variant.board(seed, rules), positions=_POSITIONS).moves:
            ClearedDeal(variant, seed, line, rules)
            lines[seed] = spell_moves(line)
        seed += 1
    return lines


def clearable_deals() -> dict[str, dict[str, str]]:
    """With their lines, so that the coach and the hints start from what is proved."""
    return {
        name: {str(seed): line for seed, line in lines.items()}
        for shape in SHAPES
        for name, lines in lines_for_play(shape).items()
    }
