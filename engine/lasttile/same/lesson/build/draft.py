"""The keys of a lesson file that are SameGame's own."""

from __future__ import annotations

from dataclasses import dataclass

from lasttile.authoring.draft import NONE, Draft, board_fault, read_cells, read_goal
from lasttile.authoring.faults import Faults, Keys
from lasttile.authoring.fields import Field, Text, read_words, read_yaml
from lasttile.core.messages import as_clause
from lasttile.same.board.view.board import DISPLAYS, LENS_NAMES
from lasttile.same.puzzles.ideas import IDEAS
from lasttile.same.puzzles.puzzle import QUESTIONS
from lasttile.same.rules.board import MAX_SIDE, Board, Cell, with_rules
from lasttile.same.rules.deal import MAX_SEED, deal
from lasttile.same.rules.goals import GOALS, Goal
from lasttile.same.rules.kinds import KIND_NAMES, check_playable
from lasttile.same.rules.moves import format_moves, parse_moves
from lasttile.same.rules.rules import Rules
from lasttile.same.rules.text import BoardTextError, parse_board
from lasttile.same.setup.game import site_game
from lasttile.same.setup.settings import read_rules
from lasttile.ui.view.lesson import TEACHABLE

PLAIN_GOALS = ("clear", "column", "free")
_ABOUT_ONE_BOARD = ("solution", "mistakes", "claims", "puzzle", "notes", "steps")
_NO_BOARD = parse_board("1")


@dataclass(frozen=True)
class PuzzleDraft:
    hint: Text
    idea: str
    ask: str
    rescue: Cell | None
    line: int


class SameDraft(Draft):
    REQUIRED = ("format", "game", "goal")
    POSITION_KEYS = ("board", "deal", "rules")
    OPTIONAL = ("caption", *POSITION_KEYS, "show", "lens", "success", *_ABOUT_ONE_BOARD)
    NUMBER_FACTS = ("score", "best_score", "tiles_left")
    YES_OR_NO_FACTS = ("clearable",)
    MARKS_GROUPS = True

    def read_own_keys(self, root: Field, keys: Keys) -> None:
        keys.read("game", lambda field: field.choice(("same",)), "")
        self.goal = keys.read("goal", _goal, None) or GOALS["free"]()
        _check_board_or_deal(root, keys, self.goal)
        dealt, self.deal_kinds = keys.read("deal", _deal, (_NO_BOARD, 0))
        game = site_game()
        rules = keys.read("rules", lambda field: read_rules(field, game.rules), game.rules)
        self.board = with_rules(
            keys.read("board", lambda field: _board(field, rules), dealt), rules
        )
        shown = keys.each("show", "a display", lambda item: item.choice(DISPLAYS + TEACHABLE))
        exists = {"score": rules.has_score, "dog": game.mascot}
        self.show = [name for name in shown if exists.get(name, True)]
        self.lens = keys.read("lens", lambda field: field.choice(LENS_NAMES), "")
        self.puzzle = keys.read("puzzle", _puzzle, None)

    def read_line(self, field: Field) -> Text:
        if field.is_list:
            raise field.error("write moves on one line, separated by spaces: 0,1 0,0")
        try:
            return Text(format_moves(parse_moves(field.text())), field.line)
        except ValueError as error:
            raise field.error(str(error)) from None

    def read_choices(self, field: Field) -> Text:
        return read_cells(field)


def read_draft(text: str) -> SameDraft:
    with Faults() as faults:
        return SameDraft(read_yaml(text), faults)


def _check_board_or_deal(root: Field, keys: Keys, goal: Goal) -> None:
    fields, before = keys.fields, len(keys.found)
    if fields.keys() >= {"board", "deal"} or ("board" not in keys and "deal" not in keys):
        keys.add(root.error("a lesson needs the key 'board' or the key 'deal', and not both"))
    elif "deal" in fields:
        again = "the reader can deal again"
        if goal.name != "free":
            keys.add(fields["goal"].error(f"{again}, so the goal must be 'free'"))
        for key in filter(fields.__contains__, _ABOUT_ONE_BOARD):
            keys.add(fields[key].error(f"{again}, so there can be no {key!r}"))
    if len(keys.found) > before:
        keys.unread.add("game")  # it is not clear what sort of lesson this is


def _board(field: Field, rules: Rules) -> Board:
    text = field.board_text()
    try:
        return check_playable(parse_board(text, rules=rules))
    except BoardTextError as error:
        cause = f"board, column {error.column}: {error.cause}"
        raise board_fault(field, error.line, cause) from None
    except ValueError as error:
        raise field.error(as_clause(str(error))) from None


def _deal(field: Field) -> tuple[Board, int]:
    with Keys(field, ("rows", "columns"), ("kinds", "seed")) as keys:
        fields = keys.fields
    kinds = fields["kinds"].integer(1, len(KIND_NAMES)) if "kinds" in fields else len(KIND_NAMES)
    seed = fields["seed"].integer(0, MAX_SEED) if "seed" in fields else 0
    rows, columns = fields["rows"].integer(1, MAX_SIDE), fields["columns"].integer(1, MAX_SIDE)
    return deal(seed, rows=rows, columns=columns, kinds=kinds), kinds


def _goal(field: Field) -> Goal:
    examples = {"group": "5", "kind": KIND_NAMES[0], "score": "5", "tiles_left": "3"}
    name, value = read_goal(field, PLAIN_GOALS, examples)
    if not value:
        return GOALS[name]()
    if name == "kind":
        names = [kind.lower() for kind in KIND_NAMES]
        return GOALS[name](names.index(value.choice(names)) + 1)
    if name == "tiles_left":
        most = value.integer(0, MAX_SIDE**2)
        return GOALS[name](most) if most else GOALS["clear"]()
    return GOALS[name](value.integer(2, MAX_SIDE**2) if name == "group" else value.integer())


def _puzzle(field: Field) -> PuzzleDraft:
    with Keys(field, ("hint",), ("idea", "ask", "rescue")) as keys:
        idea = keys.read("idea", lambda idea: idea.choice(IDEAS), "")
        ask = keys.read("ask", lambda ask: ask.choice(QUESTIONS), "")
        rescue = keys.read("rescue", _cell, None)
        return PuzzleDraft(keys.read("hint", read_words, NONE), idea, ask, rescue, field.line)


def _cell(field: Field) -> Cell:
    cells = parse_moves(read_cells(field).words)
    if len(cells) != 1:
        raise field.error(f"{field.name} is one cell, written column,row: 2,1")
    return cells[0]
