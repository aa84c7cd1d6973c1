"""Finds boards that need an idea, and measures how hard they are."""
