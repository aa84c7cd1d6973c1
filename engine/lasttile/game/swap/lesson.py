"""A proved swap lesson, as the build hands it to the page."""

from __future__ import annotations

import json

from lasttile.swap.board import parse_board
from lasttile.swap.goals import Goal
from lasttile.swap.items import COLOURS
from lasttile.swap.rules import REWARDS, Rules
from lasttile.swap.world import World

SWITCHES = ("gravity", "rewards", "dash", "helps", "lock-cells", "lock-board")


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
        self.table = table  # None where the game has no end to search to
        self.par = par  # the fewest steps to the goal, where there is a table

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
