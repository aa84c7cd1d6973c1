"""Seeded chance that is the same on every interpreter, for both families of games."""

MAX_SEED = (1 << 64) - 1


class SplitMix64:
    """Steele, Lea and Flood's generator. Seeded `random` differs between interpreters."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def next(self) -> int:
        self._state = (self._state + 0x9E3779B97F4A7C15) & MAX_SEED
        mixed = self._state
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & MAX_SEED
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & MAX_SEED
        return mixed ^ (mixed >> 31)
