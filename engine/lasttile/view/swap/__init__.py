"""The swap games as markup. Portable."""
