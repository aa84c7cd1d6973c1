"""Games in one file for the tests, and brute force that knows only their two functions."""

import runpy

from tests.support.site import ROOT, small_project

PEGS = ROOT / "examples/pegs/pegs.py"
# A tap flips a lamp and the one to its right, so positions repeat. A fuse flips the lamp above it,
# once, so the goal can be lost.
LAMPS = """\
NAME = "lamps"
GOAL = "Put out the lamps"
PIECES = {
    "1": {"name": "lit lamp", "plural": "lit lamps", "colour": "#fd5"},
    "0": {"name": "dark lamp", "plural": "dark lamps"},
    "*": {"name": "fuse"},
    "🔥": {"name": "ash"},
}
FLIPPED = {"0": "1", "1": "0"}


def moves(board):
    for (x, y), piece in board.items():
        right, above = board.get((x + 1, y)), board.get((x, y + 1))
        if piece in FLIPPED and right in FLIPPED:
            yield [(x, y)], {(x, y): FLIPPED[piece], (x + 1, y): FLIPPED[right]}
        if piece == "*" and above in FLIPPED:
            yield [(x, y)], {(x, y): "🔥", (x, y + 1): FLIPPED[above]}


def solved(board):
    return "1" not in board.values()
"""
CONFIG = "site_name: Mine\ntheme: {name: material, font: false}\nplugins:\n  - lasttile:\n"
CONFIG += "      games: [lamps.py]\n"
LESSON = "format: 1\ngame: lamps\ngoal: solve\nboard: 010/*-*\ncaption: Go.\n"


def lamps_project(folder, files=()):
    usual = {"mkdocs.yml": CONFIG, "lamps.py": LAMPS, "lessons/a.yml": LESSON}
    return small_project(folder, usual | {"docs/index.md": "@board a\n"} | dict(files))


class BruteForce:
    def __init__(self, path):
        self.game = runpy.run_path(str(path))

    def board(self, rows):
        lines = enumerate(reversed(rows.split("/")))
        return {(x, y): piece for y, row in lines for x, piece in enumerate(row) if piece != "-"}

    def moves(self, board):
        """The taps of each, and where it leads."""
        moves = [] if self.game["solved"](board) else self.game["moves"](board)
        return {tuple(taps): board | changes for taps, changes in moves}

    def reach(self, board):
        """Each position that can follow, with its fewest moves."""
        found = [(board, 0)]
        seen = {tuple(board.values())}
        for each, distance in found:
            for after in self.moves(each).values():
                if tuple(after.values()) not in seen:
                    seen.add(tuple(after.values()))
                    found.append((after, distance + 1))
        return found

    def par(self, board):
        return next((far for each, far in self.reach(board) if self.game["solved"](each)), None)

    def status(self, board):
        return {0: "met", None: "lost"}.get(self.par(board), "open")
