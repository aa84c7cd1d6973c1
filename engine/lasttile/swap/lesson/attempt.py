"""A reader's go at a swap lesson."""

from lasttile.core.attempt import Attempt, Prompter
from lasttile.core.history import History
from lasttile.core.verdict import LOST, MET, OPEN, UNKNOWN
from lasttile.swap.board.run import Run
from lasttile.swap.lesson.lesson import SwapLesson, key_of
from lasttile.swap.rules.actions import GUIDE, MAKE_BOMB
from lasttile.swap.rules.board import DIRECTIONS
from lasttile.swap.rules.goals import FREE
from lasttile.swap.rules.items import GEM
from lasttile.swap.rules.outlook import cells_taken
from lasttile.swap.rules.world import World


class SwapState:
    """The `world` as it settles after the actions of `line`, and the goal's status there."""

    def __init__(self, world: World, line: str) -> None:
        self.world = world
        self.line = line
        self.status = UNKNOWN
        self.is_stuck = False  # proved to have no match in reach


class SwapAttempt(Attempt):
    """`run` is what the reader sees. `state` is ahead of it while a cascade plays."""

    history: History[SwapState]
    safe_statuses = (OPEN, UNKNOWN, MET)

    def __init__(self, lesson: SwapLesson) -> None:
        self.lesson = lesson
        self.run = Run(lesson.start(), looks_ahead=lesson.budget > 0)
        self.run.on_answer = lambda: self._judge(self.run.is_stuck(0))
        self.history = History(SwapState(self.run.world.copy(), ""))
        self.prompter = Prompter(
            lesson.steps, self, lambda index, way: self.state.line[index] == way
        )
        self.reply = ""  # the author's, to the step that was just refused
        self._line_was_shown = False
        self._judge(is_stuck=False)

    @property
    def state(self) -> SwapState:
        return self.history.now

    @property
    def was_shown(self) -> bool:
        """Whether a hint played any of these moves. Only a new first move starts a new line."""
        return self._line_was_shown and self.history.index > 0

    def statuses(self) -> list[str]:
        return [state.status for state in self.history.so_far]

    def move_at(self, index: int) -> str:
        state = self.history.so_far[index]
        return "" if state.status == MET else self.lesson.good_action(state.world, state.line)

    def cells_to_take(self) -> list[int]:
        """The items of the known line's next match, if steps on a settled board lead to one."""
        trial, line, path = self.state.world.copy(), self.state.line, ""
        while not (self.lesson.real_time or self.lesson.goal.is_met_by(trial)):
            way = self.lesson.good_action(trial, line + path)
            if not way or way not in DIRECTIONS:
                break
            path += way
            if cells := cells_taken(self.state.world, 0, path):
                return cells
            trial.step(0, way)
            trial.settle()
        return []

    def go_to(self, index: int) -> bool:
        moved = self.history.go_to(index)
        self.reply = ""
        if moved:
            self.run.jump_to(self.state.world.copy())
        return moved

    def play(self, action: str, is_shown: bool = False) -> bool:
        """Says whether anything came of it."""
        before, world = self.state, self.run.world
        self.reply = "" if is_shown else self.prompter.reply_to(lambda way: way == action)
        if self.reply:
            return False
        if not self.lesson.real_time:
            world.settle()
        if not self.run.play([(0, action)])[0]:
            return False
        if action == GUIDE:
            before.world = world.copy()
        else:
            self._line_was_shown = is_shown or self.was_shown
            self.history.push(SwapState(world.copy().settle(), before.line + action))
        # With no match in reach, one more step cannot bring one.
        self._judge(before.is_stuck and action != MAKE_BOMB)
        return True

    def foreseen_mistake(self) -> str:
        """The author's message, if the last step lost the goal in a way that they foresaw."""
        is_last_step = (self.last_safe_index or 0) == self.history.index - 1
        key = key_of(self.state.world, self.lesson.goal)
        return self.lesson.mistakes.get(key, "") if is_last_step else ""

    def _judge(self, is_stuck: bool) -> None:
        lesson, state, world = self.lesson, self.state, self.state.world
        state.is_stuck = is_stuck
        # A gem can still come down with no match, and a help can still make a bomb.
        gems_count = lesson.goal.name in ("gems", "score") and GEM in world.board.items
        has_a_way_out = gems_count or (world.rules.helps and world.players[0].helps)
        can_be_open = lesson.goal.name != FREE and not lesson.real_time
        if lesson.goal.is_met_by(world):
            state.status = MET
        elif world.over or (is_stuck and not has_a_way_out):
            state.status = LOST
        elif can_be_open and lesson.good_action(world, state.line):
            state.status = OPEN
        else:
            state.status = UNKNOWN if lesson.table is None else LOST
