"""A JSON Schema for lesson files, made from the tables that the readers use."""

from collections.abc import Iterable

from lasttile.authoring.draft import Draft
from lasttile.authoring.fields import FORMAT, TEXT_KEYS
from lasttile.authoring.languages import CODE
from lasttile.custom.build.gamefile import BUILT_IN, game_paths
from lasttile.custom.build.prove import SOLVE, CustomDraft
from lasttile.same.board.view.board import DISPLAYS, LENS_NAMES
from lasttile.same.lesson.build.draft import PLAIN_GOALS, SameDraft
from lasttile.same.puzzles.ideas import IDEAS
from lasttile.same.puzzles.puzzle import QUESTIONS
from lasttile.same.rules.board import MAX_SIDE
from lasttile.same.rules.deal import MAX_SEED
from lasttile.same.rules.formula import MAX_COEFFICIENT
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.same.rules.rules import MAX_MIN_GROUP, NAMED_SCORINGS, SLIDES
from lasttile.same.setup.game import site_game
from lasttile.swap.lesson.build.draft import MAX_BUDGET, MAX_STEPS, SwapDraft
from lasttile.swap.lesson.lesson import SWITCHES
from lasttile.swap.rules import goals as swap_goals
from lasttile.swap.rules.rules import MAX_SEED as MAX_SWAP_SEED
from lasttile.swap.rules.world import TALLIES
from lasttile.ui.view.lesson import TEACHABLE

Schema = dict[str, object]
_YES_OR_NO: Schema = {"type": "boolean"}


def lesson_schema() -> Schema:
    """It names the site's own games too, if it has any."""
    own = list(game_paths(site_game().games))
    shared: dict[str, Schema] = {
        "format": {"const": FORMAT, "description": "The version of the lesson format."},
        "game": {"enum": [*BUILT_IN, *own], "description": "Which family of rules."},
        "board": _text("The board, top row first. Write `board: |` before several lines."),
        "caption": _text("What to try. Plain text."),
        "success": _text("The message when the goal is met. {score} is the reader's score."),
    }
    schema: Schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Last Tile lesson",
        "type": "object",
        "properties": {key: shared[key] for key in ("format", "game")},
        "if": {"properties": {"game": {"const": "swap"}}, "required": ["game"]},
        "then": _object(shared | _swap_keys(), SwapDraft.REQUIRED) | _either("caption", "prompts"),
        "else": _object(shared | _same_keys(), SameDraft.REQUIRED)
        | {"oneOf": [{"required": ["board"]}, {"required": ["deal"]}]}
        | _either("caption", "steps"),
    }
    if own:
        schema["else"] = {
            "if": {"properties": {"game": {"enum": own}}, "required": ["game"]},
            "then": _object(shared | _custom_keys(), CustomDraft.REQUIRED)
            | _either("caption", "steps"),
            "else": schema["else"],
        }
    return schema


def _same_keys() -> dict[str, Schema]:
    moves = _text("column,row from 0 at the bottom left, separated by spaces: 0,1 0,0")
    side, kinds = _number(1, MAX_SIDE), _number(1, len(KIND_NAMES))
    names = dict.fromkeys(name for kind in KIND_NAMES for name in (kind, kind.lower()))
    deal = {"rows": side, "columns": side, "kinds": kinds, "seed": _number(0, MAX_SEED)}
    targets = {"group": _number(2, MAX_SIDE**2), "kind": _word(names), "score": _number()}
    targets["tiles_left"] = _number(0, MAX_SIDE**2)
    puzzle = {
        "hint": _text("The hint's first step."),
        "idea": _word(IDEAS),
        "ask": _word(QUESTIONS),
        "rescue": _text("The cell of a lone tile to take, leaving a board that can be cleared."),
    }
    note = {"after": _number(0), "text": _text("Shown after so many moves of the solution.")}
    marks = {
        "mark": _text("Cells to circle, separated by spaces. 1,2+ is that tile's whole group."),
        "arrow": _text("Two cells for each arrow, from and to: 1,2 1,1"),
    }
    step: dict[str, Schema] = {
        **marks,
        "say": _text("The prompt for this move."),
        "expect": _text("A cell of each accepted group. Without it, any move that keeps the goal."),
        "wrong": {
            "type": "object",
            "additionalProperties": _text("The reply. The move is then taken back."),
            "description": 'Foreseen wrong moves, each with its reply: {"2,0": "Not yet."}',
        },
    }
    return _lines(moves, SameDraft, None) | {
        "deal": _object(deal, ("rows", "columns")) | {"description": "In place of a board."},
        "goal": _goal(PLAIN_GOALS, targets),
        "rules": _same_rules(),
        "show": _list(
            _word(DISPLAYS + TEACHABLE), "What stands on the plank, and a button to teach."
        ),
        "lens": _word(LENS_NAMES) | {"description": "The lens that is on at first."},
        "puzzle": _object(puzzle, ("hint",)) | {"description": "For @puzzle."},
        "notes": _list(_object(note | marks, note), "For @walkthrough."),
        "steps": _list(_object(step, ("say",)), "A prompt for each move.") | {"minItems": 1},
    }


def _same_rules() -> Schema:
    formula = {
        "group": _text("The points for a group of n: a polynomial, such as 10n^2-20n."),
        "clear": _number(0, MAX_COEFFICIENT),
        "left": _text("Part of the score while n tiles are on the board, such as -10n."),
    }
    rules: dict[str, Schema] = {
        "min_group": _number(2, MAX_MIN_GROUP),
        "scoring": {"oneOf": [_word(NAMED_SCORINGS), _object(formula)]},
        "slide": _word(SLIDES) | {"description": "The edge that columns close toward."},
    }
    return _object(rules) | {"description": "The rules that differ from the site's."}


def _swap_keys() -> dict[str, Schema]:
    moves = _text("U, D, L and R, and B for a help's bomb.")
    prompt: dict[str, Schema] = {
        "say": _text("What to do at this step."),
        "expect": _text("The steps that are accepted: U, D, L or R."),
        "arrow": _text("A walk to draw from the dog, such as R U."),
        "mark": _text("Cells to outline, separated by spaces: 0,1 2,0"),
        "wrong": {
            "type": "object",
            "additionalProperties": _text("The reply. The step is not taken."),
            "description": "Foreseen wrong steps, each with its reply: {D: Not yet.}",
        },
    }
    return _lines(moves, SwapDraft) | {
        "prompts": _list(_object(prompt, ("say",)), "A prompt for each step."),
        "goal": _goal((swap_goals.CLEAR, swap_goals.FREE), dict.fromkeys(TALLIES, _number(1))),
        "rules": _list(_word(SWITCHES), "The rules to switch on."),
        "steps": _number(1, MAX_STEPS) | {"description": "Steps that nothing refills."},
        "budget": _number(1, MAX_BUDGET) | {"description": "Steps that a match refills."},
        "seed": _number(0, MAX_SWAP_SEED) | {"description": "Chooses the items that drop in."},
    }


def _custom_keys() -> dict[str, Schema]:
    moves = _text("0,0 for one tap or 0,0>2,0 for two, from the bottom left, separated by spaces.")
    puzzle = {"hint": _text("The hint's first step.")}
    return _lines(moves, CustomDraft) | {
        "goal": {"const": SOLVE, "description": "What the game's `solved` asks."},
        "puzzle": _object(puzzle, puzzle) | {"description": "For @puzzle."},
        **{key: schema for key, schema in _same_keys().items() if key in ("steps", "notes")},
    }


def _lines(moves: Schema, draft: type[Draft], least_fact: int | None = 0) -> dict[str, Schema]:
    facts = dict.fromkeys(draft.NUMBER_FACTS, _number(least_fact))
    facts |= dict.fromkeys(draft.YES_OR_NO_FACTS, _YES_OR_NO)
    mistake = {"moves": moves, "message": _text("Shown on losing the goal that way.")}
    return {
        "solution": moves,
        "mistakes": _list(_object(mistake, mistake), "Foreseen wrong turns."),
        "claims": _list(_object({"moves": moves} | facts), "Facts for the build to prove."),
    }


def _goal(plain: Iterable[str], targets: dict[str, Schema]) -> Schema:
    one_target = _object(targets) | {"minProperties": 1, "maxProperties": 1}
    return {"description": "What the reader must do.", "oneOf": [_word(plain), one_target]}


def _object(keys: dict[str, Schema], required: Iterable[str] = ()) -> Schema:
    closed: Schema = {"type": "object", "properties": keys, "additionalProperties": False}
    if texts := {rf"^{name}\.{CODE}$": keys[name] for name in keys if name in TEXT_KEYS}:
        closed["patternProperties"] = texts
    return closed | ({"required": list(required)} if required else {})


def _either(*keys: str) -> Schema:
    return {"anyOf": [{"required": [key]} for key in keys]}


def _list(item: Schema, description: str) -> Schema:
    return {"type": "array", "items": item, "description": description}


def _text(description: str) -> Schema:
    # YAML reads a board such as 1221 as a number.
    return {"type": ["string", "number"], "description": description}


def _word(choices: Iterable[str]) -> Schema:
    return {"enum": list(choices)}


def _number(least: int | None = None, most: int | None = None) -> Schema:
    limits = {"minimum": least, "maximum": most}
    return {"type": "integer", **{name: at for name, at in limits.items() if at is not None}}
