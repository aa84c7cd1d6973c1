"""Peg solitaire: a peg jumps over its neighbour into a hole, and the neighbour goes."""

NAME = "pegs"
GOAL = "Leave one peg"
PIECES = {
    "o": {"name": "peg", "plural": "pegs", "image": "art/peg.svg", "colour": "#e9c690"},
    ".": {"name": "hole", "plural": "holes", "image": "art/hole.svg", "colour": "#e9c690"},
}


def moves(board):
    for (x, y), piece in board.items():
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            over, to = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
            if (piece, board.get(over), board.get(to)) == ("o", "o", "."):
                yield [(x, y), to], {(x, y): ".", over: ".", to: "o"}


def solved(board):
    return list(board.values()).count("o") == 1
