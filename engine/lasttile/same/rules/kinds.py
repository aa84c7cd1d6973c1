"""The kinds that the site can draw: the usual five, or those of an author's own game.

Like the language, they belong to the whole site, and change no verdict.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.core.messages import _
from lasttile.same.rules.board import Board

if TYPE_CHECKING:
    from collections.abc import Sequence

# `use_kinds` changes these in place, so read them when they are needed and not at import.
OWN_KINDS: list[tuple[str, str, str]] = []  # a letter, a name and its plural
KIND_NAMES: list[str] = []  # as lesson files name them
KIND_LETTERS: list[str] = []


def use_kinds(own: Sequence[tuple[str, str, str]] = ()) -> None:
    OWN_KINDS[:] = list(own)
    KIND_NAMES[:] = [kind[1] for kind in own] or ["frog", "kennel", "orange", "tulip", "chick"]
    KIND_LETTERS[:] = [kind[0] for kind in own] or list("FKOTC")


def check_playable(board: Board) -> Board:
    if not board.tiles_left:
        raise ValueError(_("The board has no tiles."))
    kind, most = max(board.counts()), len(KIND_NAMES)
    if kind > most:
        raise ValueError(_("The site draws kinds 1 to {most}, not {kind}.", most=most, kind=kind))
    return board


use_kinds()
