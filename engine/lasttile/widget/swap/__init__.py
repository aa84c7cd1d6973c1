"""The swap games in the browser."""
