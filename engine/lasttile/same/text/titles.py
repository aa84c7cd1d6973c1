"""Tells a title from a row with a typo. In doubt it is a row, so that the typo is reported."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.text.marks import ALPHABETS, EMPTY, KINDS, SPACING
from lasttile.same.text.tatham import is_game_id

if TYPE_CHECKING:
    from lasttile.same.text.marks import Line

MAX_TITLE_LINES = 5
ENOUGH_TO_JUDGE = 200  # characters


def drop_titles(lines: list[Line]) -> list[Line]:
    sample = _words(lines[-1][1])
    first = 0
    while first < min(MAX_TITLE_LINES, len(lines) - 1) and _is_title(lines[first][1], sample):
        first += 1
    return lines[first:]


def _words(text: str) -> list[str]:
    start = text[:ENOUGH_TO_JUDGE]
    return "".join([" " if mark in SPACING else mark for mark in start]).split()


def _is_title(text: str, sample_words: list[str]) -> bool:
    """Judge a line against a sample row of the same board."""
    words = _words(text)
    marks, sample = "".join(words), "".join(sample_words)
    if is_game_id(text) or not _count_strays(marks):
        return False
    # In a board of digits, the "o" of "Board" is no sign of a row.
    in_use = [alphabet for alphabet in ALPHABETS if any(mark in alphabet for mark in sample)]
    alphabet = EMPTY + "".join(in_use)
    tiles = _count_in(marks, alphabet)

    if len(sample_words) > 1 and 2 * _count_single_tiles(words) >= len(sample):
        return False
    if any(_is_prose(word, alphabet) for word in words):
        return True
    if _count_strays(marks) == 1:
        return False
    if abs(len(marks) - len(sample)) <= 1:
        return 3 * tiles < len(marks) and len(marks) > 2
    return 3 * tiles < 2 * len(marks)


def _is_prose(word: str, alphabet: str) -> bool:
    return len(word) > 2 and _count_strays(word) > 1 and 3 * _count_in(word, alphabet) < len(word)


def _count_in(marks: str, alphabet: str) -> int:
    return len([mark for mark in marks if mark in alphabet])


def _count_strays(marks: str) -> int:
    return len([mark for mark in marks if mark not in KINDS])


def _count_single_tiles(words: list[str]) -> int:
    return len([word for word in words if word in KINDS])
