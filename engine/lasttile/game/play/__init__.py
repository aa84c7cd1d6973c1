"""The full SameGame: its moves, its records, and what the solver knows of it."""
