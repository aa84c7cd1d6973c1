"""The full game on the Play page."""
