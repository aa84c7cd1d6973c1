"""The items that drop in at the top. Each depends only on the seed and its place in the stream."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.chance import SplitMix64
from lasttile.swap.items import COLOURS, GEM, IRON, SKULL, STAMPER
from lasttile.swap.rules import GEMS, IRONS, PLUMS, SKULLS, STAMPERS

if TYPE_CHECKING:
    from lasttile.swap.rules import Rules

MAX_SEED = (1 << 32) - 1
GEM_EVERY = 18
SKULL_ONE_IN = 18
CREEP = 240  # drops, from the first stamper until nothing else comes


def item_at(rules: Rules, seed: int, dropped: int) -> str:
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
    """Creeping death: slow at first, and then ever faster."""
    since = dropped - rules.complications[STAMPERS]
    return 10 + 90 * since * since // (CREEP * CREEP)
