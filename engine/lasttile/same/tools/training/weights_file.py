"""Writes weights as the source of `search/weights.py`."""

from collections.abc import Sequence

from lasttile.same.search.evaluation import Weights

_HEADER = '''"""The weights. Written by `python -m lasttile.same.tools.training`: do not edit.

A row is one stage of the game, from the last: a constant, the worth of one unit, then each
feature's units.
"""

# fmt: off
'''
_PER_LINE = 15


def source(tables: dict[str, Weights], promise: Sequence[float]) -> str:
    lines = []
    for name, weights in tables.items():
        lines += ["", f"{name} = ("]
        for constant, unit, counts in weights:
            lines.append(f"    ({constant!r}, {unit!r}, (")
            for start in range(0, len(counts), _PER_LINE):
                numbers = [f"{count:5}," for count in counts[start : start + _PER_LINE]]
                lines.append("      " + "".join(numbers))
            lines.append("    )),")
        lines.append(")")
    lines += ["", f"PROMISE = {tuple(promise)!r}"]
    return _HEADER + "\n".join(lines[1:]) + "\n"
