"""The games that are dealt at random: Six moves, Two at once, and the quests."""

from lasttile.core.chance import SplitMix64
from lasttile.swap.rules.board import Board
from lasttile.swap.rules.goals import CLEAR, FREE, Goal
from lasttile.swap.rules.guide import Guide
from lasttile.swap.rules.items import COLOURS, EMPTY, GEM, PLAYERS, SKULL
from lasttile.swap.rules.matches import find_matches
from lasttile.swap.rules.rules import GEMS, REWARDS, SCHEDULE, SKULLS, Rules
from lasttile.swap.rules.world import World

_FIVE = COLOURS[:5]
_OPENING_STEPS = 3  # a deal has a match this near to each player


class Variant:
    """`shapes` are (columns, rows). A second one is for a tall screen."""

    def __init__(
        self,
        name: str,
        rules: Rules,
        shapes: list[tuple[int, int]],
        goal: Goal | None = None,
        *,
        players: int = 1,
        extras: str = "",
        dropped: int = 0,
    ) -> None:
        self.name = name
        self.rules = rules
        self.shapes = shapes
        self.goal = goal or Goal(FREE)
        self.players = players
        self.extras = extras  # dealt into the top half
        self.dropped = dropped  # how far into the complications it starts

    def deal(self, seed: int, tall: bool = False) -> World:
        draws = SplitMix64(seed)
        while True:
            board = self._scatter(draws, self.shapes[-1 if tall else 0])
            trial = World(Rules(steps=_OPENING_STEPS), board)
            is_quiet = not find_matches(board, range(len(board.items)))
            if is_quiet and all(Guide(trial, who).finish() for who in trial.playing()):
                world = World(self.rules, board, seed)
                world.dropped = self.dropped
                return world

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
    complications = dict(REWARDS)
    if complication:
        complications[complication] = 0
    return Rules(
        gravity=True, colours=colours, steps=steps, refills=True, complications=complications
    )


_SIX = Rules(gravity=True, colours=_FIVE, steps=6, refills=True, helps=True, complications=SCHEDULE)

SIX_MOVES = Variant("six-moves", _SIX, [(7, 7), (6, 8)])
LATE_START = Variant("six-moves-late", _SIX, SIX_MOVES.shapes, dropped=SCHEDULE[SKULLS])
TWO_AT_ONCE = Variant("two-at-once", _SIX, [(7, 7)], players=2)
QUESTS = [
    Variant("spring-clean", _quest(8, _FIVE), [(5, 5)], Goal(CLEAR)),
    Variant("gem-hunt", _quest(7, _FIVE, GEMS), [(6, 6)], Goal("gems", 3), extras=GEM * 2),
    Variant("old-bones", _quest(7, _FIVE, SKULLS), [(5, 6)], Goal(CLEAR), extras=SKULL * 3),
    Variant("deep-mine", _quest(7, COLOURS, GEMS), [(6, 8)], Goal("gems", 5), extras=GEM * 3),
    Variant("boneyard", _quest(6, _FIVE, SKULLS), [(7, 8)], Goal(CLEAR), extras=SKULL * 5),
]
VARIANTS = {each.name: each for each in [SIX_MOVES, LATE_START, TWO_AT_ONCE] + QUESTS}
