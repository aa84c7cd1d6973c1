"""Each rule, on a board small enough to read."""

import pytest

from lasttile.swap.rules.actions import CASH_OUT, GUIDE, MAKE_BOMB, act, play
from lasttile.swap.rules.board import parse_board
from lasttile.swap.rules.rules import REWARDS, Rules
from lasttile.swap.rules.world import CLEAR_TICKS, World

# Only gems drop in, and they never match, so nothing happens by luck.
QUIET = {"gravity": True, "colours": "G"}
BUDGET = {"steps": 6, "refills": True}


def world_of(board, line="", **rules):
    world = World(Rules(**rules), parse_board(board))
    for step in line:
        act(world, 0, step)
        world.settle()
    return world


def after(board, line, **rules):
    return world_of(board, line, **rules).board.text()


def test_a_step_stands_without_a_match_and_a_wall_is_free():
    world = world_of("@FK", "LURRR", **BUDGET)
    assert (world.board.text(), world.players[0].steps) == ("FK@", 4)


def test_a_line_of_four_goes_whole():
    assert after("FF@F/..F.", "D") == "..../..@."


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        ("FF@F/KOFK", "..W./KO@K"),
        ("FF@FF/KOFKO", "..*../KO@KO"),
        ("..F./..F./FF@F/KOFK", "..../..../..B./KO@K"),
        ("FF@K/KOFK", "...K/KO@K"),
    ],
)
def test_a_reward_appears_where_the_player_was(board, expected):
    assert after(board, "D", complications=REWARDS) == expected


def test_a_cascade_earns_no_reward_but_scores_double():
    world = world_of("IKKI/KF@F/IIFI", "D", **QUIET)
    assert (world.players[0].tally["chain"], world.players[0].score) == (2, 30 + 60)
    world = world_of("IIKKI/KKF@F/IIIFI", "D", complications=REWARDS, **QUIET)
    assert (world.players[0].tally["line"], "W" in world.board.items) == (4, False)


def test_a_bomb_is_shielded_by_the_player_spares_gems_and_irons_and_does_not_chain():
    board = ".K.../.B.FF/X@BOT/.G.../.I.../.C..."
    assert after(board, "R") == "...../...FF/..@OT/.G.../.I.../....."


def test_a_star_takes_the_commonest_colour():
    assert after("@*KF/KFOK", "R") == ".@.F/.FO."


def test_a_match_takes_the_stampers_beside_it_but_no_iron():
    assert after("XIK/F@F/KFX", "D") == ".IK/.../K@."


def test_gems_and_skulls_leave_on_the_floor_and_only_a_gem_pays():
    for item, gems in (("G", 1), ("S", 0)):
        world = world_of(f"K/{item}/@", "U", gravity=True, colours="O", **BUDGET)
        player = world.players[0]
        assert (world.board.text(), player.steps) == ("O/K/@", 5)
        assert (player.tally["gems"], player.score) == (gems, 100 * gems)


def test_a_skull_match_ends_the_game_only_beside_the_player():
    assert world_of("S@S/.S.", "D").players[0].fate == "skull"
    far = world_of("IISII/SSF@F/IIIFI", "D", **QUIET).players[0]
    assert (far.tally["chain"], far.fate) == (2, "")


def test_a_match_on_the_last_step_survives():
    world = world_of("F@F/KFK", "D", steps=1, refills=True)
    assert (world.over, world.players[0].steps) == (False, 1)


def test_at_zero_the_game_waits_for_the_board_to_settle():
    world = world_of("IFI/FGF/I@I", steps=1, refills=True, **QUIET)
    assert [world.step(0, way) for way in "UL"] == [True, False]
    assert (world.players[0].steps, world.over) == (0, False)
    assert (world.settle().players[0].steps, world.over) == (1, False)
    assert world_of("@FK", "RR", steps=2, refills=True).over


def test_a_match_earns_one_dash():
    assert after("F@F../KFOTC", "DR", dash=True) == "...../KOTC@"
    assert after("F@F../KFOTC", "DRL", dash=True) == "...../KOT@C"


@pytest.mark.parametrize(("whole_board", "moves"), [(False, True), (True, False)])
def test_the_player_walks_on_while_other_cells_clear(whole_board, moves):
    world = world_of("F@F/KFO", locks_whole_board=whole_board)
    assert [world.step(0, way) for way in "DUL"] == [True, False, moves]
    for _ in range(CLEAR_TICKS):
        assert world.locks
        world.advance()
    assert world.step(0, "U")


def test_a_falling_player_cannot_step():
    world = world_of("KFO/F@F", **QUIET)
    world.step(0, "U")
    for _ in range(CLEAR_TICKS):
        world.advance()
    assert (world.cell_of(0), world.can_step(0), world.settle().can_step(0)) == (1, False, True)


def test_players_cannot_swap_and_take_turns_to_go_first():
    assert after("@&", "R") == "@&"
    for tick, expected in ((0, "F@&"), (1, "@&F")):
        world = world_of("@F&")
        world.tick = tick
        play(world, [(0, "R"), (1, "L")])
        assert world.board.text() == expected


def test_a_cascade_belongs_to_the_player_who_began_it():
    world = world_of("IKKI@/KF&FI/IIFII", **QUIET, **BUDGET)
    play(world, [(1, "D"), (0, "D")])
    world.settle()
    assert [(player.score, player.steps) for player in world.players] == [(0, 5), (90, 6)]


def test_a_player_who_is_out_leaves_and_the_other_plays_on():
    world = world_of("@FK/OT&", "R", steps=1, refills=True)
    assert (world.board.text(), world.over, world.step(1, "L")) == ("F.K/OT&", False, True)
    assert world.over


def test_three_free_guides_then_six_helps_then_cashing_out():
    world = world_of("FKO/T@W", helps=True, **BUDGET)
    player = world.players[0]
    for _ in range(8):
        assert (act(world, 0, GUIDE), act(world, 0, GUIDE)) == (True, False)
        player.guided = False
    assert (player.helps, act(world, 0, CASH_OUT)) == (1, False)
    assert (act(world, 0, MAKE_BOMB), act(world, 0, MAKE_BOMB)) == (True, False)
    assert world.board.text() == "FBO/T@W"
    assert act(world, 0, CASH_OUT)
    assert (world.over, player.score) == (True, 3 * 10 + 2 * 50)
