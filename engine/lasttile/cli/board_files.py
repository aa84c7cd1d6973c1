"""Reads the files that `solve` and the like take: board text, a link or a lesson."""

import re
import sys
from argparse import Namespace
from dataclasses import dataclass, field, replace
from pathlib import Path

from lasttile.authoring.errors import LessonError
from lasttile.authoring.faults import Faults
from lasttile.authoring.fields import read_yaml
from lasttile.authoring.files import read_stream, read_text
from lasttile.cli.errors import BadInputError
from lasttile.same.lesson.build.draft import SameDraft
from lasttile.same.rules.board import Cell, with_rules
from lasttile.same.rules.goals import ClearBoard, Goal
from lasttile.same.rules.moves import parse_moves
from lasttile.same.rules.rules import CLASSIC, FORMULA, NO_SCORE, STANDARD, Rules
from lasttile.same.rules.text import BoardTextError, Reading, read_board
from lasttile.same.sandbox.sharing import find_link, read_pasted
from lasttile.same.setup.game import site_game
from lasttile.site.lessons import game_name, lesson_note

_LESSONS_KEY = re.compile(r"""(?m)(?:^|[\r{,]) *["']?(format|game|board|deal|goal)["']? *:""")
_SCORES = {CLASSIC: "classic", STANDARD: "standard", FORMULA: "its own", NO_SCORE: "no"}


@dataclass(frozen=True)
class BoardFile:
    """Its board carries the rules of its lesson, or else of its site."""

    reading: Reading
    goal: Goal = field(default_factory=ClearBoard)
    solution: list[Cell] | None = None


def read_file(name: str, options: Namespace) -> BoardFile:
    """Each rule that the `options` give takes the place of the lesson's or the site's."""

    def chosen(rules: Rules) -> Rules:
        return rules.changed(options.min_group, getattr(options, "scoring", None), options.slide)

    try:
        text = _text_of(name)
        # One key alone may be the title of a board.
        is_lesson = len(set(_LESSONS_KEY.findall(text))) > 1
        file = _lesson(text) if is_lesson else _board_text(text, chosen(site_game().rules))
    except BoardTextError as error:
        raise BadInputError(f"{name}: {error}") from None
    except LessonError as error:
        error.file = name
        raise BadInputError(str(error)) from None
    reading = file.reading
    own = reading.board.rules if is_lesson else site_game().rules
    reading.board = with_rules(reading.board, chosen(own))
    if own != Rules():
        reading.notes.append(_about_the_rules(reading.board.rules))
    # Against the other edge, the solution's cells would name other tiles.
    return file if reading.board.rules.slide == own.slide else replace(file, solution=None)


def _text_of(name: str) -> str:
    """A link may stand in place of a file's name."""
    if name == "-":
        return read_stream(sys.stdin.buffer)
    if "://" in name or ("#" in name and find_link(name)):
        return name
    return read_text(Path(name))


def _board_text(text: str, rules: Rules) -> BoardFile:
    return BoardFile(read_pasted(text) if find_link(text) else read_board(text, rules))


def _lesson(text: str) -> BoardFile:
    """Only its game has to be sound, since these commands help to write the rest."""
    root = read_yaml(text)
    if (game := game_name(root)) != "same":
        raise root.error(f"this is a {game} lesson; `lasttile check` proves those")
    draft = SameDraft(root, Faults())
    notes = [note] if (note := lesson_note(text)) else []
    solution = parse_moves(draft.solution.words) or None
    return BoardFile(Reading(draft.board, notes), draft.goal, solution)


def _about_the_rules(rules: Rules) -> str:
    sliding = " columns that slide right," if rules.slides_right else ""
    scoring = _SCORES[rules.scoring]
    return f"Rules: groups of {rules.min_group} or more,{sliding} and {scoring} scoring."
