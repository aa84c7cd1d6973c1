"""Reads a board typed into a page, and tells an author when reading board text took a choice."""

import functools
import re

from lasttile.authoring.errors import MalformedLessonError
from lasttile.authoring.fields import read_yaml
from lasttile.authoring.languages import ENGLISH, speaking
from lasttile.core.messages import as_clause
from lasttile.same.rules.kinds import check_playable
from lasttile.same.rules.rules import Rules
from lasttile.same.rules.text import BoardTextError, parse_board, read_board
from lasttile.same.setup.game import site_game
from lasttile.same.setup.rules import read_rules

_A_LESSONS_KEY = re.compile(r"^ *(format|game|board|deal|goal|caption) *:", re.MULTILINE)
_FREE_PLAY = """\
format: 1
game: same
goal: free
caption: Free play.
show: [score]
board: "{rows}"
"""


@speaking(ENGLISH)
def as_lesson_text(typed: str) -> str:
    if _A_LESSONS_KEY.search(typed):
        return typed
    try:
        board = check_playable(parse_board(typed, rules=site_game().rules))
    except BoardTextError as error:
        if error.cause.startswith("'@'"):
            cause = "a board with a dog (@) needs a whole lesson round it, with `game: swap`"
            raise MalformedLessonError(error.line, cause) from None
        raise MalformedLessonError(error.line, f"column {error.column}: {error.cause}") from None
    except ValueError as error:
        raise MalformedLessonError(1, as_clause(str(error))) from None
    return _FREE_PLAY.format(rows=str(board).replace("\n", "/"))


@speaking(ENGLISH)
def _board_note(board_text: str, rules: Rules) -> str:
    """Empty for plain board text."""
    reading = read_board(board_text, rules)
    return " ".join(reading.sentences()) if reading.notes else ""


def typed_note(typed: str) -> str:
    """For a block in a page, which holds a whole lesson or board text alone."""
    return (
        lesson_note(typed)
        if as_lesson_text(typed) == typed
        else _board_note(typed, site_game().rules)
    )


def lesson_note(text: str) -> str:
    """For a lesson that has been proved. Its lines are counted within the board."""
    return _lesson_note(text, site_game().rules)


@functools.cache
def _lesson_note(text: str, site_rules: Rules) -> str:
    fields = {value.name: value for _, value in read_yaml(text).pairs()}
    if "board" not in fields or fields["game"].text().strip().lower() != "same":
        return ""
    rules = read_rules(fields["rules"], site_rules) if "rules" in fields else site_rules
    return _board_note(fields["board"].board_text(), rules)
