"""A proved swap lesson, as the build hands it to the page."""

from __future__ import annotations

import json
from typing import Any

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


class SwapLesson:
    def __init__(
        self,
        *,
        board: str,
        switches: list[str],
        steps: int,
        budget: int,
        seed: int,
        goal: Goal,
        caption: str,
        success: str,
        solution: str = "",
        mistakes: dict[str, str] | None = None,
        table: str | None = None,
        par: int = 0,
        prompts: list[dict[str, Any]] | None = None,
    ) -> None:
        self.board = board
        self.switches = switches
        self.steps = steps
        self.budget = budget
        self.seed = seed
        self.goal = goal
        self.caption = caption
        self.success = success
        self.solution = solution
        self.mistakes = mistakes or {}  # messages, by the key of the position that they explain
        # The tablebase: " key=U3" for each position from which the goal is in reach, with the first
        # step of a shortest line and its length. None where the game has no end to search to.
        self.table = table
        self.par = par  # the fewest steps to the goal, where there is a table
        self.prompts = prompts or []  # the fields of each `Step`, in a guided lesson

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
            steps=self.steps or self.budget,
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
        """The page and the code that reads this are built together, so it has no version."""
        fields = dict(self.__dict__)
        fields["goal"] = [self.goal.name, self.goal.target]
        return json.dumps(fields)

    @classmethod
    def from_json(cls, text: str) -> SwapLesson:
        fields = json.loads(text)
        fields["goal"] = Goal(*fields["goal"])
        return cls(**fields)
