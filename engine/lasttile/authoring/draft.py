"""Lesson format 1: reads the keys that every game has. Nothing in a draft is proved yet.

Moves and cells stay text, in the game's own notation, with one space between them.
"""

import itertools
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from lasttile.authoring.errors import MalformedLessonError
from lasttile.authoring.faults import Faults, Keys
from lasttile.authoring.fields import Field, Text, check_format, read_words
from lasttile.core.attempt import WHOLE_GROUP, arrows_of
from lasttile.core.messages import SCORE_PLACEHOLDER

NONE = Text("", 1)
CELL = r"([0-9]{1,9}),([0-9]{1,9})"
_MARK_KEYS = ("mark", "arrow")


@dataclass(frozen=True)
class Mistake:
    moves: Text
    message: Text


@dataclass(frozen=True)
class Claim:
    """After `moves`, the fact called `name` has this `value`."""

    moves: Text
    name: str
    value: int | bool
    line: int


@dataclass(frozen=True)
class Marks:
    mark: Text
    arrow: Text


@dataclass(frozen=True)
class Note:
    after: int
    text: Text
    marks: Marks

    def fields(self) -> tuple[int, str, str, str]:
        return self.after, self.text.words, self.marks.mark.words, self.marks.arrow.words


@dataclass(frozen=True)
class StepDraft:
    say: Text
    marks: Marks
    expect: Text
    wrong: list[tuple[Text, Text]]  # moves, and the reply to any of them

    @property
    def names_cells(self) -> bool:
        return any([self.marks.mark.words, self.marks.arrow.words, self.expect.words, self.wrong])

    def fields(self) -> dict[str, Any]:
        """Those of a `Step`."""
        return {
            "say": self.say.words,
            "mark": self.marks.mark.words,
            "arrow": self.marks.arrow.words,
            "expect": self.expect.words.split(),
            "wrong": [
                (move, reply.words) for moves, reply in self.wrong for move in moves.words.split()
            ],
        }


class Draft(ABC):
    """Leaves out each part that is at fault. It raises only if there is no game left to prove."""

    REQUIRED: tuple[str, ...] = ("format", "game", "board", "goal")
    OPTIONAL: tuple[str, ...]
    POSITION_KEYS: tuple[str, ...] = ()  # besides the required ones, nothing is proved without them
    STEPS_KEY = "steps"
    NUMBER_FACTS: tuple[str, ...] = ()  # what `claims` may state
    YES_OR_NO_FACTS: tuple[str, ...] = ()
    MARKS_GROUPS = False

    def __init__(self, root: Field, faults: Faults) -> None:
        check_format(root)
        keys = Keys(root, self.REQUIRED, self.OPTIONAL)
        self.unread = keys.unread  # the keys that are at fault
        self.goal_line = keys.fields.get("goal", root).line
        if "caption" not in keys and self.STEPS_KEY not in keys:
            keys.add(root.missing("caption"))
        self._check_steps_stand_alone(keys)
        self.read_own_keys(root, keys)
        self.caption = keys.read("caption", read_words, NONE)
        self.success = keys.read("success", read_words, NONE)
        self.solution = keys.read("solution", self.read_line, NONE)
        self.mistakes = keys.each("mistakes", "a mistake", self._mistake)
        self.claims = list(itertools.chain(*keys.each("claims", "a claim", self._claims)))
        self.notes = keys.each("notes", "a note", self._note)
        self.steps = keys.each(self.STEPS_KEY, f"a {self.step_name}", self._step)
        if self.unread & {*self.REQUIRED, *self.POSITION_KEYS}:
            keys.stop_if_any()
        faults.found += keys.found

    @abstractmethod
    def read_own_keys(self, root: Field, keys: Keys) -> None:
        """The position, the goal, and whatever else this game alone has."""

    @abstractmethod
    def read_line(self, field: Field) -> Text:
        """Moves that are played one after another."""

    def read_choices(self, field: Field) -> Text:
        """Moves of which any one may be played."""
        return self.read_line(field)

    def read_arrow(self, field: Field) -> Text:
        return check_arrows(read_cells(field))

    def refuse_scores(self, faults: Faults, reason: str) -> None:
        for claim in self.claims:
            if claim.name.endswith("score"):
                cause = f"{reason}, so {claim.name} cannot be claimed"
                faults.add(MalformedLessonError(claim.line, cause))
        for text in [self.success, *(mistake.message for mistake in self.mistakes)]:
            if SCORE_PLACEHOLDER in text.words:
                cause = f"{reason}, so {SCORE_PLACEHOLDER} cannot be filled in"
                faults.add(MalformedLessonError(text.line, cause))

    @property
    def step_name(self) -> str:
        return self.STEPS_KEY.removesuffix("s")

    def _check_steps_stand_alone(self, keys: Keys) -> None:
        if not (steps := keys.fields.get(self.STEPS_KEY)):
            return
        if steps.is_list and not steps.items(""):
            keys.add(steps.error(f"{steps.name} is empty"))
        for key in keys.fields.keys() & {"puzzle", "notes"}:
            keys.add(keys.fields[key].error(f"a lesson has 'steps' or {key!r}, and not both"))
            keys.unread.add("game")  # it is not clear what sort of lesson this is

    def _mistake(self, field: Field) -> Mistake:
        with Keys(field, ("moves", "message"), ()) as keys:
            moves = keys.read("moves", self.read_line, NONE)
            return Mistake(moves, keys.read("message", read_words, NONE))

    def _claims(self, field: Field) -> list[Claim]:
        def value_of(fact: Field) -> int | bool:
            return fact.boolean() if fact.name in self.YES_OR_NO_FACTS else fact.integer()

        facts = (*self.YES_OR_NO_FACTS, *self.NUMBER_FACTS)
        with Keys(field, (), ("moves", *facts)) as keys:
            moves = keys.read("moves", self.read_line, NONE)
            if not keys.found and not any(name in keys for name in facts):
                raise field.error(f"a claim needs one of {', '.join(facts)}")
            return [
                Claim(moves, name, keys.read(name, value_of, 0), value.line)
                for name, value in keys.fields.items()
                if name in facts
            ]

    def _note(self, field: Field) -> Note:
        _check_cells_are_quoted(field)
        with Keys(field, ("after", "text"), _MARK_KEYS) as keys:
            after = keys.read("after", lambda after: after.integer(0), 0)
            return Note(after, keys.read("text", read_words, NONE), self._marks(keys))

    def _step(self, field: Field) -> StepDraft:
        if not field.is_mapping:
            raise field.error(f"start each {self.step_name} with `- say:`")
        _check_cells_are_quoted(field)
        with Keys(field, ("say",), (*_MARK_KEYS, "expect", "wrong")) as keys:
            expect = keys.read("expect", self.read_choices, NONE)
            wrong = []
            for pair in keys.read("wrong", Field.pairs, None) or []:
                with keys.noted():
                    wrong.append(self._wrong(*pair))
            return StepDraft(keys.read("say", read_words, NONE), self._marks(keys), expect, wrong)

    def _wrong(self, moves: Field, reply: Field) -> tuple[Text, Text]:
        if moves.text().strip().isdecimal():
            raise moves.error('put quotes round a wrong move and its reply: {"2,0": "Not yet."}')
        words = read_words(Field("a reply", reply.node, reply.translations))
        return self.read_choices(Field("wrong", moves.node)), words

    def _marks(self, keys: Keys) -> Marks:
        mark = keys.read("mark", lambda field: read_cells(field, self.MARKS_GROUPS), NONE)
        return Marks(mark, keys.read("arrow", self.read_arrow, NONE))


def read_goal(
    field: Field, plain: tuple[str, ...], examples: dict[str, str]
) -> tuple[str, Field | None]:
    """A goal's name and its value. `examples` has one for each goal that needs a value."""
    if field.is_mapping:
        with Keys(field, (), examples) as keys:
            if not keys.found and len(keys.fields) != 1:
                raise field.error("give exactly one goal")
        return keys.fields.popitem()
    name = field.choice((*plain, *examples))
    if name in examples:
        raise field.error(f"this goal needs a value, as in `goal: {{{name}: {examples[name]}}}`")
    return name, None


def board_fault(field: Field, line: int, cause: str) -> MalformedLessonError:
    """`line` counts the board's own lines, from 1."""
    return MalformedLessonError(field.line + line if field.is_block else field.line, cause)


def read_cells(field: Field, groups: bool = False) -> Text:
    if field.is_list:
        raise field.error(f"write {field.name} on one line, with spaces between cells: 0,1 2,0")
    return tidy_cells(field.name, Text(field.text(), field.line), groups)


def tidy_cells(name: str, text: Text, groups: bool = False) -> Text:
    """With `groups`, a cell may stand for its whole group."""
    words = []
    for word in re.sub(r"\s*,\s*", ",", text.words).split():
        cell = word.removesuffix(WHOLE_GROUP) if groups else word
        if not (found := re.fullmatch(CELL, cell)):
            advice = "write column,row, with spaces between cells: 0,1 2,0"
            raise MalformedLessonError(text.line, f"{name} has {word[:20]!r}; {advice}")
        words.append(f"{int(found[1])},{int(found[2])}{word[len(cell) :]}")
    return Text(" ".join(words), text.line)


def check_arrows(arrow: Text) -> Text:
    if len(arrow.words.split()) % 2:
        raise MalformedLessonError(arrow.line, "each arrow needs two cells, from and to: 1,2 1,1")
    if any(tail == head for tail, head in arrows_of(arrow.words)):
        raise MalformedLessonError(arrow.line, "an arrow cannot end in the cell where it starts")
    return arrow


def _check_cells_are_quoted(field: Field) -> None:
    """YAML splits `{mark: 1,2}` at the comma."""
    for (_, before), (key, _) in itertools.pairwise(field.pairs()):
        if before.name in (*_MARK_KEYS, "expect") and key.text().strip()[0].isdecimal():
            raise key.error(f'inside braces, put quotes round cells: {{{before.name}: "1,2"}}')
