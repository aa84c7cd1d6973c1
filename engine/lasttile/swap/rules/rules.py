"""The settings that make one engine into every swap game and lesson, and the complications.

A complication makes a match earn a reward, or adds to the items that drop in. The sentence that
announces it is in `swap/words.py`.
"""

from lasttile.core.chance import SplitMix64
from lasttile.swap.rules.items import BOMB, COLOURS, GEM, IRON, SKULL, STAMPER, STAR, WILD
from lasttile.swap.rules.matches import Shape

MAX_SEED = (1 << 32) - 1

WILDS = "wilds"
BOMBS = "bombs"
GEMS = "gems"
SKULLS = "skulls"
PLUMS = "plums"  # one more colour
STAMPERS = "stampers"
IRONS = "irons"  # stampers that never go

# The item that each one brings.
ITEMS = {WILDS: WILD, BOMBS: BOMB, GEMS: GEM, SKULLS: SKULL, PLUMS: COLOURS[-1]}
ITEMS.update({STAMPERS: STAMPER, IRONS: IRON})

# How many items have dropped when each arrives: in Six moves, and in a game with only the rewards.
SCHEDULE = {WILDS: 15, BOMBS: 45, GEMS: 90, SKULLS: 140, PLUMS: 200, STAMPERS: 260, IRONS: 340}
REWARDS = {WILDS: 0, BOMBS: 0}

GEM_EVERY = 18
SKULL_ONE_IN = 18
CREEP = 240  # drops, from the first stamper until nothing else comes


class Rules:
    def __init__(
        self,
        *,
        gravity: bool = False,
        colours: str = "",
        steps: int = 0,
        refills: bool = False,
        dash: bool = False,
        helps: bool = False,
        locks_whole_board: bool = False,
        complications: dict[str, int] | None = None,
    ) -> None:
        self.gravity = gravity
        self.colours = colours  # those that drop in
        self.steps = steps  # 0 for no limit
        self.refills = refills  # whether a match gives the steps back, which makes them a budget
        self.dash = dash
        self.helps = helps
        self.locks_whole_board = locks_whole_board  # the old way, for comparison
        self.complications = complications or {}  # each arrives once so many items have dropped

    def has(self, complication: str, dropped: int) -> bool:
        return complication in self.complications and dropped >= self.complications[complication]

    def arrivals(self) -> list[tuple[int, str]]:
        return sorted([(dropped, name) for name, dropped in self.complications.items()])


def reward_for(shape: Shape, rules: Rules, dropped: int) -> str:
    """The item that a match leaves behind, or ""."""
    if rules.has(BOMBS, dropped) and (shape.is_junction or shape.longest >= 5):
        return BOMB if shape.is_junction else STAR
    return WILD if rules.has(WILDS, dropped) and shape.longest >= 4 else ""


def item_at(rules: Rules, seed: int, dropped: int) -> str:
    """The next item to drop in. It depends only on the seed and on how many have dropped."""
    draws = SplitMix64(seed << 32 | dropped)
    if rules.has(STAMPERS, dropped) and draws.next() % 100 < stamper_percent(rules, dropped):
        return IRON if rules.has(IRONS, dropped) else STAMPER
    if rules.has(GEMS, dropped) and dropped % GEM_EVERY == 0:
        return GEM
    if rules.has(SKULLS, dropped) and draws.next() % SKULL_ONE_IN == 0:
        return SKULL
    colours = rules.colours + COLOURS[-1] if rules.has(PLUMS, dropped) else rules.colours
    return colours[draws.next() % len(colours)]


def stamper_percent(rules: Rules, dropped: int) -> int:
    """It grows slowly at first, and then ever faster."""
    since = dropped - rules.complications[STAMPERS]
    return 10 + 90 * since * since // (CREEP * CREEP)
