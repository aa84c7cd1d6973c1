"""What a game supplies to the prover, and a search that any small game can use."""

from abc import ABC, abstractmethod
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from lasttile.authoring.draft import Draft
from lasttile.authoring.errors import FalseClaimError, TooLargeError
from lasttile.authoring.faults import Faults
from lasttile.authoring.fields import Text
from lasttile.core.attempt import BaseLesson, cell_of
from lasttile.core.verdict import MET, OPEN

State = TypeVar("State")

GOAL = ""  # the key of every position that meets the goal


class Game(ABC, Generic[State]):
    """One lesson's game. A move is one word of text, and playing it leaves the state as it was.

    Where an author asks for what cannot be, a method raises `ValueError` with the cause.
    """

    draft: Draft
    lesson: BaseLesson
    start: State
    size: tuple[int, int]  # columns and rows
    goal_name = "the goal"
    is_free = False  # the lesson asks for nothing
    is_complete = False  # every position's status is known
    safe_statuses: tuple[str, ...] = (OPEN, MET)  # those in which a move may leave the goal

    @abstractmethod
    def moves(self, state: State) -> list[str]:
        """Each in its one spelling."""

    @abstractmethod
    def play(self, state: State, move: str) -> State: ...

    def spell(self, state: State, move: str) -> str:
        """The one spelling of a move that can be written in several ways."""
        return move

    @abstractmethod
    def is_met(self, state: State) -> bool: ...

    @abstractmethod
    def key(self, state: State) -> str:
        """The page's name for the position."""

    def identity(self, state: State) -> object:
        """All that the rest of the game depends on."""
        return self.key(state)

    @abstractmethod
    def solve(self, authors_line: list[State], faults: Faults) -> None:
        """Work out what `status` needs, and refuse a goal that is out of reach."""

    @abstractmethod
    def status(self, state: State) -> str:
        """The goal's, as the page will know it."""

    def searched_status(self, state: State) -> str:
        """The same, after any search that the build can make."""
        return self.status(state)

    @abstractmethod
    def good_move(self, state: State) -> str:
        """The first of a line that meets the goal, if one is known."""

    def own_solution(self) -> list[str]:
        """A line to show where the author gives none, if not just any will do."""
        return []

    @abstractmethod
    def fact(self, name: str, state: State) -> int | bool:
        """The truth about a claim."""

    @abstractmethod
    def marked_piece(self, state: State, word: str) -> object:
        """What one word of `mark` stands on."""

    def arrow_tails(self, state: State, arrow: Text) -> list[str]:
        """The cells where these arrows start, once it is clear that they can be drawn."""
        check_in_frame(arrow, *self.size)
        return arrow.words.split()[::2]

    def fixed_figures(self) -> set[int] | None:
        """The scores that any text may quote. None in a game with no score."""
        return None

    def figures(self, state: State) -> set[int]:
        """The score, and what the last move added to it."""
        return set()

    def own_texts(self) -> list[Text]:
        """What the author says under this game's own keys."""
        return []


def play_line(game: Game[State], moves: Text, start: State | None = None) -> list[State]:
    """The start, and the state after each move."""
    states = [game.start if start is None else start]
    for number, move in enumerate(moves.words.split(), 1):
        try:
            states.append(game.play(states[-1], move))
        except ValueError as error:
            raise FalseClaimError(moves.line, f"move {number} cannot be played: {error}") from None
    return states


def check_in_frame(arrow: Text, columns: int, rows: int) -> None:
    for column, row in map(cell_of, arrow.words.split()):
        if column >= columns or row >= rows:
            cause = f"the arrow leaves the board at {column},{row}"
            raise FalseClaimError(arrow.line, f"{cause}; the top right is {columns - 1},{rows - 1}")


def shortest_lines(
    first: str,
    start: State,
    successors: Callable[[State], Iterable[tuple[str, str, State]]],
    most_positions: int,
    most_moves: int = 0,
) -> dict[str, tuple[str, int]]:
    """For each position with the goal in reach, a shortest line's first move and its length.

    `first` is the key of `start`. `successors` gives each move, with the key and the state that
    it leads to. Positions may repeat. The limit is in positions, not seconds, so that every
    machine builds the same site.
    """
    depths, arrivals = {first: 0}, defaultdict(list)
    unexplored = deque([(first, start)])
    while unexplored:
        before, state = unexplored.popleft()
        for move, key, after in successors(state):
            arrivals[key].append((before, move))
            if key != GOAL and key not in depths:
                depths[key] = depths[before] + 1
                unexplored.append((key, after))
        if len(depths) > most_positions:
            raise TooLargeError(len(depths))
    lines: dict[str, tuple[str, int]] = {}
    reached = deque([(GOAL, 0)])
    while reached:
        key, distance = reached.popleft()
        for before, move in arrivals[key]:
            in_time = not most_moves or depths[before] + distance < most_moves
            if in_time and before not in lines:
                lines[before] = (move, distance + 1)
                reached.append((before, distance + 1))
    return lines
