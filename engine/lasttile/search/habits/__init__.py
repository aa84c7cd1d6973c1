"""Tests the strategy guide's advice, by playing simple habits on the same seeded deals."""
