"""Fills the stock of clearable deals. It only adds, because links name the deals that are there."""

import argparse
import json
from itertools import count
from pathlib import Path

from lasttile.authoring.files import write_whole
from lasttile.same.deals.stock import FIRST_FOR_PLAY, LISTS, STOCK_FILE, read_stock
from lasttile.same.rules.moves import spell_moves
from lasttile.same.search.solver import search_for_clear

# Work, not seconds, so that every machine finds the same lines.
_POSITIONS = 500_000


def fill(path: Path, names: list[str], size: int) -> None:
    stock = read_stock(path) if path.exists() else {}
    for name in names:
        lines = stock.setdefault(name, {})
        first = FIRST_FOR_PLAY if LISTS[name].clearable else 0
        seeds = count(max((int(seed) + 1 for seed in lines), default=first))
        while len(lines) < size:
            seed = next(seeds)
            if line := search_for_clear(LISTS[name].board(seed), positions=_POSITIONS).moves:
                lines[str(seed)] = spell_moves(line)
        write_whole(path, json.dumps(stock, indent=1) + "\n")
        print(f"{name}: {len(lines)} deals", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--size", type=int, required=True, help="how many deals each list should have"
    )
    fill(STOCK_FILE, list(LISTS), parser.parse_args().size)


if __name__ == "__main__":
    main()
