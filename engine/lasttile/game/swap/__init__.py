"""Swap games over time: lessons, games in progress and their records. Portable."""
