"""The stock of deals that are proved clearable. It is read at build time, on CPython.

`stock.json` has a list for each shape of the ladder and one for each clearable variant. A list
gives each deal's number and a clearing line, two letters to a move.
"""

import json
from functools import cache
from pathlib import Path

from lasttile.same.deals.cleared import ClearedDeal
from lasttile.same.deals.variant import VARIANTS
from lasttile.same.rules.moves import read_spelt_moves

STOCK_FILE = Path(__file__).with_name("stock.json")
LADDER = "ladder"
LADDER_LISTS = {"wide": LADDER, "upright": "ladder-upright"}  # by shape
LISTS = {name: VARIANTS[shape] for shape, name in LADDER_LISTS.items()} | {
    name: VARIANTS[name] for name in sorted(VARIANTS) if VARIANTS[name].clearable
}


def read_stock(path: Path = STOCK_FILE) -> dict[str, dict[str, str]]:
    stock: dict[str, dict[str, str]] = json.loads(path.read_text("utf-8"))
    return stock


@cache
def proved_lines(name: str, path: Path = STOCK_FILE) -> dict[int, str]:
    """One list's lines by deal number, after replaying every one."""
    lines = {int(seed): line for seed, line in read_stock(path)[name].items()}
    for seed, line in lines.items():
        try:
            ClearedDeal(LISTS[name], seed, read_spelt_moves(line))
        except ValueError as error:
            raise ValueError(f"{path}: deal {seed} of {name} is not proved: {error}") from None
    return lines
