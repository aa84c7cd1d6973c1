"""A plan in words, for a reader who sees its tile and that tile's partner marked.

In these messages "it" is the tile to rescue. `{moves}` is one or more of the phrases for a group,
which are only ever the object of "take". Each phrase fits just one group of the board as it stands
when that group is to be taken.
"""

from __future__ import annotations

from lasttile.core.messages import N_, _, counted, ngettext, paragraph
from lasttile.same.rules.board import Board, Cell, Group, joined_to
from lasttile.same.rules.named import name_at, named
from lasttile.same.words import MANY, kind_name

_MOST_TOLD = 3  # groups in one sentence
_BETWEEN = N_("{group} between it and its partner")
_UNDER = N_("{group} under it")
_UNDER_PARTNER = N_("{group} under its partner")
_COLUMN_BETWEEN = N_("{group} in a column between it and its partner")
_ABOVE = N_("{group} above it")
_ABOVE_PARTNER = N_("{group} above its partner")
_LEFT = N_("{group} to its left")
_RIGHT = N_("{group} to its right")
# The most telling first.
_PLACES = (_BETWEEN, _UNDER, _UNDER_PARTNER, _COLUMN_BETWEEN, _ABOVE, _ABOVE_PARTNER, _LEFT, _RIGHT)


def plan_text(board: Board, moves: list[Cell], tile: Cell | None, partner: Cell | None) -> str:
    """It also tells what is left of a plan that is under way."""
    if not (tile and partner):
        phrases = _phrases(board, moves, [])[0]
        if len(phrases) > _MOST_TOLD:
            return _("No tile is alone. Start with {moves}.", moves=phrases[0])
        return _("No tile is alone. Take {moves}.", moves=_in_turn(phrases))
    kind = board.kind_at(*tile)
    if len(moves) == 1:
        return _("That {tile} has joined its partner. Take their group.", tile=kind_name(kind))
    phrases, pair = _phrases(board, moves[:-1], [tile, partner])
    if len(phrases) > _MOST_TOLD:
        start = ngettext(
            "This rescue takes {count} move. Start with {moves}.",
            "This rescue takes {count} moves. Start with {moves}.",
            len(moves),
            moves=phrases[0],
        )
        return paragraph(tile_text(board, tile), start)
    told = _in_turn(phrases)
    if board.group_at(*tile):
        result = _("First take {moves}.", moves=told)
    else:
        result = _meeting(tile, partner, pair, told)
    last = _("Then take the {tiles}.", tiles=kind_name(kind, MANY))
    return paragraph(tile_text(board, tile), result, last)


def tile_text(board: Board, tile: Cell) -> str:
    name = kind_name(board.kind_at(*tile))
    if board.group_at(*tile):
        return _("That {tile} is in a group now.", tile=name)
    if len(joined_to(board, *tile)) > 1:
        return _("That {tile} is in no group.", tile=name)
    return _("That {tile} is alone.", tile=name)


def _phrases(board: Board, moves: list[Cell], pair: list[Cell]) -> tuple[list[str], list[Cell]]:
    """One for each move, and where the moves leave the tile and the partner in `pair`."""
    position, phrases, names = named(board), [], [name_at(cell) for cell in pair]
    for move in moves:
        here = position.board()
        phrases.append(_group_phrase(here, here.group_at(*move), pair))
        position = position.take(position.group_at(move))
        pair = [position.cell(name) for name in names]
    return phrases, pair


def _in_turn(phrases: list[str]) -> str:
    told = phrases[0]
    for phrase in phrases[1:]:
        told = _("{moves}, then {more}", moves=told, more=phrase)
    return told


def _meeting(tile: Cell, partner: Cell, after: list[Cell], moves: str) -> str:
    """`after` is where the two stand once the moves are played."""
    if _steps_apart(tile, partner) == 1 or _steps_apart(after[0], after[1]) > 1:
        return _("Take {moves}, and the two are in one group.", moves=moves)
    if abs(tile[0] - partner[0]) > 1:
        return _("Take {moves}, and the two slide together.", moves=moves)
    if tile[0] == partner[0] and tile[1] > partner[1]:
        return _("Take {moves}, and it lands on its partner.", moves=moves)
    if tile[0] == partner[0]:
        return _("Take {moves}, and its partner lands on it.", moves=moves)
    if tile[1] > partner[1]:
        return _("Take {moves}, and it falls beside its partner.", moves=moves)
    return _("Take {moves}, and its partner falls beside it.", moves=moves)


def _steps_apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _places(group: Group, pair: list[Cell]) -> list[str]:
    """Every place that is true of the group, beside the tile and the partner in `pair`."""
    if not pair:
        return []
    places = []
    (x, y), (partner_x, partner_y) = pair
    for column, row in group:
        if column == x:
            places.append(_UNDER if row < y else _ABOVE)
        if column == partner_x:
            places.append(_UNDER_PARTNER if row < partner_y else _ABOVE_PARTNER)
        is_level = min(y, partner_y) <= row <= max(y, partner_y)
        if min(x, partner_x) < column < max(x, partner_x):
            places += [_BETWEEN, _COLUMN_BETWEEN] if is_level else [_COLUMN_BETWEEN]
        elif column == x == partner_x and is_level:
            places.append(_BETWEEN)
    if group[-1][0] < x:
        places.append(_LEFT)
    if group[0][0] > x:
        places.append(_RIGHT)
    return places


def _group_phrase(board: Board, group: Group, pair: list[Cell]) -> str:
    kind, count = board.kind_at(*group[0]), len(group)
    alike = [
        other
        for other in board.groups()
        if other != group and len(other) == count and board.kind_at(*other[0]) == kind
    ]
    tiles = kind_name(kind, count)
    phrase = counted("the {count} {tiles}", count, tiles=tiles)
    own, shared = _places(group, pair), [at for other in alike for at in _places(other, pair)]
    if _UNDER in own and _UNDER_PARTNER in own and pair[1][1] > pair[0][1]:
        shared.append(_UNDER)  # it is the partner that has to fall
    for place in _PLACES:
        if place in own and place not in shared:
            return _(place, group=phrase)
    if not alike:
        return phrase
    column, row = group[0][0] + 1, group[0][1] + 1
    return _("{group} at column {column}, row {row}", group=phrase, column=column, row=row)
