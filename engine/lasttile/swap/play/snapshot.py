"""Saved game format 1: a world as it will settle, on one line.

It holds the position and not the steps that led there, so it opens at once, and still opens after
the pacing has been retuned.
"""

from lasttile.core.digits import is_digits
from lasttile.swap.play.game import SwapGame
from lasttile.swap.rules.board import Board, parse_board
from lasttile.swap.rules.items import EMPTY, PLAYERS
from lasttile.swap.rules.matches import find_matches
from lasttile.swap.rules.rules import MAX_SEED
from lasttile.swap.rules.variants import Variant
from lasttile.swap.rules.world import (
    CASHED_OUT,
    FREE_GUIDES,
    HELPS,
    NO_STEPS,
    SKULLED,
    PlayerState,
    World,
)

_FATES = ("", NO_STEPS, SKULLED, CASHED_OUT)
_TALLIES = ("score", "matches", "line", "junctions", "chain", "gems")
_LARGE = 10**9


def snapshot(world: World) -> str:
    world = world.copy().settle() if world.locks else world
    fields = [str(world.seed), str(world.dropped), _board_text(world.board)]
    return " ".join(fields + [_player_text(player) for player in world.players])


def restore(variant: Variant, text: str) -> World:
    """Raises ValueError for anything that play could not have left."""
    fields = text.split(" ")
    if len(fields) != 4 + variant.players:
        raise ValueError("a saved game has the wrong number of fields")
    board = _read_board(fields[2], fields[3])
    players = [_read_player(field, variant.rules.steps) for field in fields[4:]]
    world = World(variant.rules, board, _number(fields[0], MAX_SEED), players)
    world.dropped = _number(fields[1], _LARGE)
    for cell, item in enumerate(board.items):
        if not board.is_original(cell):
            world.put(cell, item)  # so that the world numbers it
    if EMPTY in board.items or find_matches(board, range(len(board.items))):
        raise ValueError("a saved board is not settled")
    present = [who for who, mark in enumerate(PLAYERS) if mark in board.items]
    if present != (world.playing() or present[:1]) or not present or present[-1] >= variant.players:
        raise ValueError("a saved board holds the wrong players")
    return world


def ending_text(game: SwapGame, settled: World) -> str:
    """What explains a lost game: the world before each last step, and any match of skulls."""
    skulls = ""
    if settled.fatal_match:
        board, who, cells = settled.fatal_match
        skulls = " ".join([_board_text(board)] + [str(number) for number in [who] + cells])
    steps = [";".join([snapshot(world) for world in worlds]) for worlds in game.recent]
    return "|".join([snapshot(settled), skulls] + steps)


def restore_ending(game: SwapGame, text: str) -> None:
    """It does nothing if the text is of another game. Raises ValueError if it is damaged."""
    end, skulls, *steps = text.split("|")
    if end != snapshot(game.world):
        return
    variant = game.variant
    recent = [[restore(variant, each) for each in line.split(";") if each] for line in steps]
    if len(recent) != variant.players:
        raise ValueError("an ending has the wrong number of players")
    if skulls:
        rows, dealt, who, *cells = skulls.split(" ")
        board = _read_board(rows, dealt)
        if len(board.items) != len(game.world.board.items):
            raise ValueError("an ending is of another board")
        marked = [_number(cell, len(board.items) - 1) for cell in cells]
        game.world.fatal_match = board, _number(who, variant.players - 1), marked
    game.recent = recent


def _board_text(board: Board) -> str:
    dealt = ["1" if board.is_original(cell) else "0" for cell in range(len(board.items))]
    return board.text() + " " + "".join(dealt)


def _read_board(rows: str, dealt: str) -> Board:
    board = parse_board(rows)
    if len(dealt) != len(board.items) or dealt.strip("01"):
        raise ValueError("a saved game does not say which items were dealt")
    board.numbers = [cell if flag == "1" else cell + len(dealt) for cell, flag in enumerate(dealt)]
    return board


def _player_text(player: PlayerState) -> str:
    fate = _FATES.index(player.fate)
    numbers = [player.steps, player.free_guides, player.helps, int(player.guided), fate]
    return ",".join([str(n) for n in numbers + [player.tally[name] for name in _TALLIES]])


def _read_player(text: str, budget: int) -> PlayerState:
    limits = [budget, FREE_GUIDES, HELPS, 1, len(_FATES) - 1] + [_LARGE] * len(_TALLIES)
    fields = text.split(",")
    if len(fields) != len(limits):
        raise ValueError("a saved player has the wrong number of fields")
    numbers = [_number(field, most) for field, most in zip(fields, limits)]
    player = PlayerState(numbers[0])
    player.free_guides, player.helps = numbers[1:3]
    player.guided, player.fate = bool(numbers[3]), _FATES[numbers[4]]
    player.tally.update(dict(zip(_TALLIES, numbers[5:])))
    if not (player.steps or player.fate):
        raise ValueError("a saved player has no steps, yet plays on")
    return player


def _number(text: str, most: int) -> int:
    if not is_digits(text, 10) or int(text) > most:
        raise ValueError("a saved game holds a number out of range")
    return int(text)
