"""Measures the figures behind the strategy guide's charts: `make figures`."""

import argparse
import json
from pathlib import Path

from lasttile.authoring.files import write_whole
from lasttile.same.tools.habits.policies import POLICIES
from lasttile.same.tools.habits.simulation import measure


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m lasttile.same.tools.habits", description=__doc__
    )
    parser.add_argument("output", type=Path, help="the JSON file to write")
    parser.add_argument("--only", nargs="+", choices=POLICIES, help="keep the others' figures")
    options = parser.parse_args()
    is_update = options.only and options.output.exists()
    figures = json.loads(options.output.read_text("utf-8")) if is_update else {}
    for policy in options.only or POLICIES:
        for name, summary in measure(policy):
            figures[name] = summary
            print(name, summary, flush=True)
    lines = (f"  {json.dumps(name)}: {json.dumps(figures[name])}" for name in sorted(figures))
    write_whole(options.output, "{\n" + ",\n".join(lines) + "\n}\n")


main()
