"""Prints each figure beside its limit."""

import statistics


def percentile(values, percent):
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


class Report:
    def __init__(self):
        self.exit_code = 0

    def at_most(self, name, figure, limit):
        self._line(name, figure, f"at most {limit:,}", figure <= limit)

    def _line(self, name, figure, bound, met):
        self.exit_code |= not met
        print(f"{'ok    ' if met else 'MISSED'} {name}: {round(figure, 2):,} ({bound})", flush=True)
