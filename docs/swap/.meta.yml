topic: Match-3 puzzles
