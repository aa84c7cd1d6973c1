"""Prints each figure beside its limit."""

import statistics


def percentile(values, percent):
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


def _aim(aim):
    return "" if aim is None else f"; the aim is {aim:,}"


class Report:
    def __init__(self):
        self.exit_code = 0

    def at_most(self, name, figure, limit):
        self._line(name, figure, f"at most {limit:,}", figure <= limit)

    def at_least(self, name, figure, limit, aim=None):
        self._line(name, figure, f"at least {limit:,}{_aim(aim)}", figure >= limit)

    def more_than(self, name, figure, limit, aim=None):
        self._line(name, figure, f"more than {limit:,}{_aim(aim)}", figure > limit)

    def figure(self, name, figure):
        """A figure that has no limit."""
        print(f"       {name}: {round(figure, 2):,}", flush=True)

    def skipped(self, name, why):
        print(f"skip   {name}: {why}", flush=True)

    def _line(self, name, figure, bound, met):
        self.exit_code |= not met
        print(f"{'ok    ' if met else 'MISSED'} {name}: {round(figure, 2):,} ({bound})", flush=True)
