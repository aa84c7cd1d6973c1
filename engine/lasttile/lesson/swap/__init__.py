"""Reads and proves lessons for `game: swap`."""
