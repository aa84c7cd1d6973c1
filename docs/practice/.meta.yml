topic: SameGame puzzles
