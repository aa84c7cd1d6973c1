"""Runs a search to its end."""


def finish(steps):
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        return finished.value
