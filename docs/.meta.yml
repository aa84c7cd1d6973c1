topic: SameGame
