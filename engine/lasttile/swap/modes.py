"""The games that are dealt at random: Six moves, Two at once, and the quests."""

from __future__ import annotations

from lasttile.chance import SplitMix64
from lasttile.swap import rules
from lasttile.swap.board import Board
from lasttile.swap.goals import CLEAR, FREE, Goal
from lasttile.swap.guide import Guide
from lasttile.swap.items import COLOURS, EMPTY, GEM, PLAYERS, SKULL
from lasttile.swap.matches import find_matches
from lasttile.swap.rules import Rules
from lasttile.swap.world import World

_FIVE = COLOURS[:5]
_OPENING_STEPS = 3  # a deal has a match this near to each player


class Mode:
    """`shapes` are (columns, rows). A second one is for a tall screen."""

    def __init__(
        self,
        name: str,
        settings: Rules,
        shapes: list[tuple[int, int]],
        goal: Goal | None = None,
        *,
        players: int = 1,
        extras: str = "",
    ) -> None:
        self.name = name
        self.rules = settings
        self.shapes = shapes
        self.goal = goal or Goal(FREE)
        self.players = players
        self.extras = extras  # dealt into the top half

    def deal(self, seed: int, tall: bool = False) -> World:
        draws = SplitMix64(seed)
        while True:
            board = self._scatter(draws, self.shapes[-1 if tall else 0])
            trial = World(Rules(steps=_OPENING_STEPS), board)
            is_quiet = not find_matches(board, range(len(board.items)))
            if is_quiet and all(Guide(trial, who).finish() for who in trial.playing()):
                return World(self.rules, board, seed)

    def _scatter(self, draws: SplitMix64, shape: tuple[int, int]) -> Board:
        columns, rows = shape
        items = [EMPTY] * (columns * rows)
        middle, inset = (rows - 1) // 2 * columns, columns // 2 if self.players == 1 else 1
        for who in range(self.players):
            items[middle + (inset, columns - 1 - inset)[who]] = PLAYERS[who]
        top_half = list(range(middle + columns, len(items)))
        for extra in self.extras:
            items[top_half.pop(draws.next() % len(top_half))] = extra
        for cell in range(len(items)):
            # A colour is left out if it would complete a line.
            pairs = [cell - gap for gap in (1, columns) if cell >= 2 * gap]
            barred = [items[near] for near in pairs if items[near] == items[2 * near - cell]]
            colours = [colour for colour in self.rules.colours if colour not in barred]
            if items[cell] == EMPTY:
                items[cell] = colours[draws.next() % len(colours)]
        return Board(columns, items)


def _quest(steps: int, colours: str, complication: str = "") -> Rules:
    complications = dict(rules.REWARDS)
    if complication:
        complications[complication] = 0
    return Rules(
        gravity=True, colours=colours, steps=steps, refills=True, complications=complications
    )


_SIX = Rules(
    gravity=True,
    colours=_FIVE,
    steps=6,
    refills=True,
    helps=True,
    complications={
        rules.WILDS: 15,
        rules.BOMBS: 45,
        rules.GEMS: 90,
        rules.SKULLS: 140,
        rules.PLUMS: 200,
        rules.STAMPERS: 260,
        rules.IRONS: 340,
    },
)

SIX_MOVES = Mode("six-moves", _SIX, [(7, 7), (6, 8)])
TWO_AT_ONCE = Mode("two-at-once", _SIX, [(7, 7)], players=2)
QUESTS = [
    Mode("spring-clean", _quest(8, _FIVE), [(5, 5)], Goal(CLEAR)),
    Mode("gem-hunt", _quest(7, _FIVE, rules.GEMS), [(6, 6)], Goal("gems", 3), extras=GEM * 2),
    Mode("old-bones", _quest(7, _FIVE, rules.SKULLS), [(5, 6)], Goal(CLEAR), extras=SKULL * 3),
    Mode("deep-mine", _quest(7, COLOURS, rules.GEMS), [(6, 8)], Goal("gems", 5), extras=GEM * 3),
    Mode("boneyard", _quest(6, _FIVE, rules.SKULLS), [(7, 8)], Goal(CLEAR), extras=SKULL * 5),
]
MODES = {mode.name: mode for mode in [SIX_MOVES, TWO_AT_ONCE] + QUESTS}
