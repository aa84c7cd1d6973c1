"""Fits the evaluation's weights by self-play. CPython only: nothing else in the search needs it."""
