"""The keys of a lesson file that are the swap games' own."""

from lasttile.authoring.draft import Draft, board_fault, read_goal
from lasttile.authoring.faults import Keys
from lasttile.authoring.fields import Field, Text
from lasttile.swap.lesson.lesson import SWITCHES
from lasttile.swap.rules.actions import MAKE_BOMB
from lasttile.swap.rules.board import DIRECTIONS, Board, SwapTextError, parse_board
from lasttile.swap.rules.goals import CLEAR, FREE, Goal
from lasttile.swap.rules.items import EMPTY, PLAYERS, SINKING
from lasttile.swap.rules.matches import find_matches
from lasttile.swap.rules.rules import MAX_SEED
from lasttile.swap.rules.world import TALLIES

MAX_STEPS = 99
MAX_BUDGET = 8  # the guide's work trebles with each step

_NEEDS = {"rewards": "gravity", "seed": "gravity", "helps": "budget"}
_CLASHES = (
    ("steps", "budget"),
    ("dash", "budget"),
    ("lock-cells", "lock-board"),
    ("prompts", "helps"),
)


class SwapDraft(Draft):
    POSITION_KEYS = ("rules", "steps", "budget", "seed")
    OPTIONAL = ("caption", *POSITION_KEYS, "success", "solution", "mistakes", "claims", "prompts")
    STEPS_KEY = "prompts"
    NUMBER_FACTS = (*TALLIES, "steps_left", "nearest_match", "par")

    def read_own_keys(self, root: Field, keys: Keys) -> None:
        switches = dict(keys.each("rules", "a rule", lambda item: (item.choice(SWITCHES), item)))
        if not keys.unread & {*self.REQUIRED, *self.POSITION_KEYS}:
            _check_go_together(keys, keys.fields | switches)
        gravity = "gravity" in switches
        self.switches = list(switches)
        self.board = keys.read("board", lambda field: _board(field, gravity).text(), "")
        self.limit = keys.read("steps", _limit, 0)
        self.budget = keys.read("budget", lambda field: field.integer(1, MAX_BUDGET), 0)
        self.seed = keys.read("seed", lambda field: field.integer(0, MAX_SEED), 0)
        self.goal = keys.read("goal", lambda field: _goal(field, gravity), Goal(FREE))

    def read_line(self, field: Field) -> Text:
        may_bomb = "helps" in self.switches or "rules" in self.unread
        return _actions(field, DIRECTIONS + MAKE_BOMB if may_bomb else DIRECTIONS)

    def read_arrow(self, field: Field) -> Text:
        """A walk from the dog, which the page takes as one word."""
        return Text(_actions(field, DIRECTIONS).words.replace(" ", ""), field.line)


def _check_go_together(keys: Keys, given: dict[str, Field]) -> None:
    for name, needed in _NEEDS.items():
        if name in given and needed not in given:
            keys.add(given[name].error(f"{name!r} needs {needed!r}"))
            keys.unread.add("rules")
    for name, other in _CLASHES:
        if name in given and other in given:
            keys.add(given[name].error(f"give {name!r} or {other!r}, and not both"))
            keys.unread.add("rules")


def _limit(field: Field) -> int:
    if field.is_list:
        raise field.error("in a swap lesson 'steps' is the limit; list a guide's under 'prompts'")
    return field.integer(1, MAX_STEPS)


def _board(field: Field, gravity: bool) -> Board:
    try:
        board = parse_board(field.board_text())
    except SwapTextError as error:
        raise board_fault(field, error.line, f"board: {error.cause}") from None
    if PLAYERS[0] not in board.items or PLAYERS[1] in board.items:
        raise field.error(f"a lesson's board needs one player, written {PLAYERS[0]}")
    if gravity and EMPTY in board.items:
        raise field.error("with gravity, the board must be full")
    if gravity and any(board.items[cell] in SINKING for cell in board.row(0)):
        raise field.error("with gravity, no gem or skull can start on the floor")
    if matches := find_matches(board, range(len(board.items))):
        column, row = board.place_of(matches[0][0])
        raise field.error(f"the board starts with a match, at {column},{row}")
    return board


def _goal(field: Field, gravity: bool) -> Goal:
    name, target = read_goal(field, (CLEAR, FREE), dict.fromkeys(TALLIES, "3"))
    if name == CLEAR and gravity:
        raise field.error("with gravity new items keep coming, so the goal cannot be 'clear'")
    return Goal(name, target.integer(1) if target else 0)


def _actions(field: Field, allowed: str) -> Text:
    letters = "".join(field.text().upper().split())
    if strange := letters.strip(allowed):
        raise field.error(f"{strange[0]!r} is no step; write {', '.join(allowed)}, as in R R U")
    return Text(" ".join(letters), field.line)
