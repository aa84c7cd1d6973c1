topic: SameGame strategy
