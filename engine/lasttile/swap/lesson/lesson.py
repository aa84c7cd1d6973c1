"""A proved swap lesson, as the build hands it to the page."""

from __future__ import annotations

import json

from lasttile.core.attempt import BaseLesson
from lasttile.swap.rules.board import parse_board
from lasttile.swap.rules.goals import Goal
from lasttile.swap.rules.items import COLOURS
from lasttile.swap.rules.rules import REWARDS, Rules
from lasttile.swap.rules.world import World

SWITCHES = ("gravity", "rewards", "dash", "helps", "lock-cells", "lock-board")


def key_of(world: World, goal: Goal) -> str:
    """All that a settled position's future depends on, apart from the steps left."""
    key = "".join(world.board.items) + ("!" if world.players[0].dash else "")
    progress = goal.progress(world)
    return f"{key}:{world.dropped}:{progress}" if world.dropped or progress else key


class SwapLesson(BaseLesson):
    def __init__(self, board: str, goal: Goal) -> None:
        super().__init__()
        self.board = board
        self.goal = goal
        self.switches: list[str] = []
        self.limit = 0  # steps that nothing refills
        self.budget = 0
        self.seed = 0
        self.solution = ""
        # The tablebase: " key=U3" for each position from which the goal is in reach, with the first
        # step of a shortest line and its length. None where the game has no end to search to.
        self.table: str | None = None
        self.par = 0  # the fewest steps to the goal, where there is a table

    @property
    def real_time(self) -> bool:
        """Elsewhere a step skips to the end of any cascade, so that timing never matters."""
        return "lock-cells" in self.switches or "lock-board" in self.switches

    @property
    def warns(self) -> bool:
        return self.table is not None or self.budget > 0

    def start(self) -> World:
        rules = Rules(
            gravity="gravity" in self.switches,
            colours=COLOURS[:5],
            steps=self.limit or self.budget,
            refills=self.budget > 0,
            dash="dash" in self.switches,
            helps="helps" in self.switches,
            locks_whole_board="lock-board" in self.switches,
            complications=REWARDS if "rewards" in self.switches else None,
        )
        return World(rules, parse_board(self.board), self.seed)

    def good_action(self, world: World, line: str) -> str:
        """The author's next action after `line`, or else the table's. "" if neither has one."""
        if self.solution.startswith(line) and self.solution != line:
            return self.solution[len(line)]
        return self.table_entry(world)[:1]

    def table_entry(self, world: World) -> str:
        """As "U3", or "" if the table has no way to the goal within the steps left."""
        _, found, rest = (self.table or "").partition(" " + key_of(world, self.goal) + "=")
        if not found or world.over:
            return ""
        entry = rest.partition(" ")[0]
        is_too_far = world.rules.steps and int(entry[1:]) > world.players[0].steps
        return "" if is_too_far else entry

    def to_json(self) -> str:
        return json.dumps(dict(self.__dict__, goal=[self.goal.name, self.goal.target]))

    @classmethod
    def from_json(cls, text: str) -> SwapLesson:
        fields = json.loads(text)
        lesson = cls(fields["board"], Goal(*fields.pop("goal")))
        lesson.restore(fields)
        return lesson
