"""The swap games for the prover: cascades, the guide, and a table of shortest lines."""

import gzip
from collections.abc import Iterator

from lasttile.authoring.errors import MAX_TABLE_BYTES, FalseClaimError, TooLargeError
from lasttile.authoring.faults import Faults
from lasttile.authoring.fields import Text, read_yaml
from lasttile.authoring.game import GOAL, Game, play_line, shortest_lines
from lasttile.authoring.prover import prove
from lasttile.core.attempt import cell_of
from lasttile.core.history import History
from lasttile.core.verdict import MET
from lasttile.swap.lesson.attempt import SwapAttempt, SwapState
from lasttile.swap.lesson.build.draft import SwapDraft
from lasttile.swap.lesson.lesson import SwapLesson, key_of
from lasttile.swap.rules.actions import MAKE_BOMB
from lasttile.swap.rules.board import DIRECTIONS
from lasttile.swap.rules.goals import CLEAR, FREE, stranded_colour
from lasttile.swap.rules.guide import Guide
from lasttile.swap.rules.items import EMPTY
from lasttile.swap.rules.world import GEM_POINTS, ITEM_POINTS, World

MAX_POSITIONS = 60_000
_FARTHEST = 8  # steps to look for a match, on a board that allows more


def prove_swap_text(text: str) -> SwapLesson:
    with Faults() as faults:
        game = SwapGame(SwapDraft(read_yaml(text), faults))
        game.lesson.solution = "".join(prove(game, faults))
        return game.lesson


class SwapGame(Game[SwapState]):
    """It plays as a patient reader would, who lets the board settle and the guide finish."""

    draft: SwapDraft
    lesson: SwapLesson
    safe_statuses = SwapAttempt.safe_statuses

    def __init__(self, draft: SwapDraft) -> None:
        self.draft, self.goal = draft, draft.goal
        self.is_free = draft.goal.name == FREE
        self.lesson = lesson = SwapLesson(draft.board, draft.goal)
        lesson.switches, lesson.seed = draft.switches, draft.seed
        lesson.limit, lesson.budget = draft.limit, draft.budget
        has_an_end = draft.limit or not (draft.budget or "gravity" in draft.switches)
        self.is_complete = bool(has_an_end) and not (self.is_free or lesson.real_time)
        # Now, and not in `solve`, because each state is judged as it is reached.
        if self.is_complete and not self.goal.is_met_by(lesson.start()):
            self._add_table()
        self._attempt = SwapAttempt(lesson)
        self._attempt.run.wait()
        self.start = self._attempt.state

    def moves(self, state: SwapState) -> list[str]:
        return [] if state.world.over else _ways(state.world)

    def play(self, state: SwapState, move: str) -> SwapState:
        attempt, run = self._attempt, self._attempt.run
        if attempt.state is not state:
            attempt.history = History(state)
            run.jump_to(state.world.copy())
            run.wait()
        if move == MAKE_BOMB and run.help_for(0) != MAKE_BOMB:
            raise ValueError("the help is not a bomb")
        run.world.events = []
        if not attempt.play(move):
            cause = "the game is over" if run.world.over else "a wall is in the way"
            raise ValueError(f"{cause} ({move})")
        run.wait()
        attempt.state.world.events = run.world.events
        return attempt.state

    def is_met(self, state: SwapState) -> bool:
        return state.status == MET

    def key(self, state: SwapState) -> str:
        return key_of(state.world, self.goal)

    def identity(self, state: SwapState) -> object:
        return self.key(state), state.world.players[0].steps

    def solve(self, authors_line: list[SwapState], faults: Faults) -> None:
        has_solution = authors_line or "solution" in self.draft.unread
        if not (self.is_complete or self.is_free or has_solution):
            cause = "this game has no end to search to, so give a 'solution' that meets the goal"
            raise FalseClaimError(self.draft.goal_line, cause)

    def status(self, state: SwapState) -> str:
        return state.status

    def good_move(self, state: SwapState) -> str:
        return self.lesson.table_entry(state.world)[:1]

    def fact(self, name: str, state: SwapState) -> int:
        player = state.world.players[0]
        if name == "nearest_match":
            return _nearest_match(state.world.copy())
        if name == "steps_left":
            if not state.world.rules.steps:
                raise ValueError("steps_left needs 'steps' or 'budget'")
            return player.steps
        if name != "par":
            return player.tally[name]
        if not self.is_complete:
            raise ValueError("this game has no end to search to, so it has no par")
        if self.is_met(state):
            return 0
        if not (entry := self.lesson.table_entry(state.world)):
            raise ValueError("the goal is lost after these moves: there is no par")
        return int(entry[1:])

    def marked_piece(self, state: SwapState, word: str) -> bool:
        """Any item will do, since each step moves one."""
        board, (column, row) = state.world.board, cell_of(word)
        is_inside = column < board.width and row < board.height
        if not is_inside or board.items[row * board.width + column] == EMPTY:
            raise ValueError("is on no item")
        return True

    def arrow_tails(self, state: SwapState, arrow: Text) -> list[str]:
        play_line(self, Text(" ".join(arrow.words), arrow.line), state)
        return []

    def fixed_figures(self) -> set[int]:
        figures = {ITEM_POINTS, GEM_POINTS}
        if self.goal.name == "score":
            figures.add(self.goal.target)
        for mistake in self.draft.mistakes:
            figures = figures.union(*map(self.figures, play_line(self, mistake.moves)))
        return figures

    def figures(self, state: SwapState) -> set[int]:
        return {state.world.players[0].score, *(event.points for event in state.world.events)}

    def _add_table(self) -> None:
        lesson, start = self.lesson, self.lesson.start()
        first = key_of(start, self.goal)
        try:
            lines = shortest_lines(first, start, self._successors, MAX_POSITIONS, lesson.limit)
            entries = (f" {key}={way}{length}" for key, (way, length) in sorted(lines.items()))
            lesson.table = "".join(entries)
            if len(gzip.compress(lesson.table.encode())) > MAX_TABLE_BYTES:
                raise TooLargeError
        except TooLargeError:
            cause = "there are too many positions to search; allow fewer 'steps'"
            raise FalseClaimError(self.draft.goal_line, f"{cause}, or use fewer cells") from None
        if not lines:
            limit = f" within the limit of {lesson.limit}" if lesson.limit else ""
            raise FalseClaimError(self.draft.goal_line, f"no line of steps reaches the goal{limit}")
        lesson.par = lines[first][1]

    def _successors(self, world: World) -> Iterator[tuple[str, str, World]]:
        for way in _ways(world):
            after = world.copy()
            after.step(0, way)
            if self.goal.is_met_by(after.settle()):
                yield way, GOAL, after
            elif not (after.over or (self.goal.name == CLEAR and stranded_colour(after.board))):
                yield way, key_of(after, self.goal), after


def _ways(world: World) -> list[str]:
    return [way for way in DIRECTIONS if world.board.beside(world.cell_of(0), way) is not None]


def _nearest_match(world: World) -> int:
    player = world.players[0]
    allowed = player.steps if world.rules.steps else _FARTHEST + 1
    player.steps = min(allowed, _FARTHEST)
    distance = 0 if player.fate else len(Guide(world, 0).finish())
    if not (distance or player.fate) and allowed > _FARTHEST:
        raise ValueError(f"no match is within {_FARTHEST} steps, and the build looks no further")
    return distance
