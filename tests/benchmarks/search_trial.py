"""Puts questions to whichever engine is on the path, and counts its seconds in processor time.

python search_trial.py SOLVER_MODULE < questions.json > answers.json
"""

import importlib
import json
import sys
import time

import lasttile


def solve(text, seconds, min_group):
    board = lasttile.parse_board(text)
    if min_group > 2:
        board.rules = type(board.rules)(min_group)  # not every commit has `Rules` in its API
    verdict = lasttile.solve(board, seconds)
    return verdict.status, verdict.moves


def play(text, seconds, scoring):
    return lasttile.play(lasttile.parse_board(text), seconds, scoring=scoring).moves


def review(texts, seconds):
    """One solver's verdicts on a game, from its end back to a position that can be cleared."""
    solver, answers = importlib.import_module(sys.argv[1]).Solver(), []
    for text in reversed(texts):
        board, deadline = lasttile.parse_board(text), time.process_time() + seconds
        for _ in solver.search(board):
            if time.process_time() >= deadline:
                break
        verdict = solver.known(board)
        answers.append((verdict.status, verdict.moves) if verdict else ("unknown", []))
        if answers[-1][0] == "clearable":
            break
    return answers


if __name__ == "__main__":
    time.monotonic = time.process_time  # so that a busy machine gives a search no less
    name, questions = json.load(sys.stdin)
    ask = {"solve": solve, "play": play, "review": review}[name]
    json.dump([ask(*question) for question in questions], sys.stdout)
