"""The guide, against brute force; and a bot that follows it to the end of each game."""

import random
import re
from collections import Counter

import pytest

from lasttile.swap.board.run import Run
from lasttile.swap.rules.actions import MAKE_BOMB, act
from lasttile.swap.rules.board import DIRECTIONS, Board
from lasttile.swap.rules.guide import Guide
from lasttile.swap.rules.rules import CREEP, Rules, item_at
from lasttile.swap.rules.variants import LATE_START, QUESTS, SIX_MOVES, VARIANTS
from lasttile.swap.rules.world import World
from tests.support.site import ROOT
from tests.support.swap_bot import next_actions, play_out
from tests.support.swap_naive import holds_a_match, outcome_of, steps_to_a_match
from tests.support.thorough import sampled

MIXES = ["FKOTCP", "FKOTCPXXII", "FKOTSSSSGGII", "FFKKOOTTCCPPXXIIWB*", "FKOSSSGGGGIIIIII"]


def random_world(seed):
    chance = random.Random(seed)
    gravity, mix = seed % 4 > 0, chance.choice(MIXES)
    width, height = chance.choice([(7, 7), (6, 8), (4, 4), (5, 3)])
    while True:
        items = chance.choices(mix if gravity else mix + "..", k=width * height)
        items[:width] = ["I" if item in "GS" else item for item in items[:width]]
        # Near the floor, where a step can sink a gem or a skull and move a whole column.
        cells = chance.sample(range(2 * width if seed % 2 else len(items)), 2)
        for cell, player in zip(cells, "@&" if seed % 5 == 0 else "@", strict=False):
            items[cell] = player
        if not holds_a_match(board := Board(width, items)):
            rules = Rules(gravity=gravity, colours="FKOS", steps=chance.randint(1, 6), refills=True)
            return World(rules, board, seed)


def test_the_guide_agrees_with_brute_force():
    distances, sinkings = Counter(), 0
    for seed in range(700):
        world = random_world(seed)
        before, path = world.board.text(), Guide(world, 0).finish()
        assert world.board.text() == before
        assert len(path) == steps_to_a_match(world, 0), (seed, before)
        outcomes = []
        for direction in path:
            world, outcome = outcome_of(world, 0, direction)
            outcomes.append(outcome)
        assert outcomes == (["quiet"] * 6 + ["match"])[7 - len(path) :]
        distances[len(path)] += 1
        sinkings += any(event.name == "sink" for event in world.events)
    assert min(distances[length] for length in range(7)) > 0
    assert sinkings > 5


@pytest.mark.parametrize("first", sampled(range(0, 200, 20), every=5))
def test_following_the_guide_from_a_late_start_never_dies_by_skulls(first):
    for seed in range(first, first + 20):
        world = LATE_START.deal(seed, tall=seed % 2)
        while not world.over:
            actions = next_actions(world)
            if actions[0] not in DIRECTIONS:
                assert not steps_to_a_match(world, 0), seed
            for action in actions:
                assert act(world, 0, action)
                world.settle().events.clear()
        assert world.players[0].fate != "skull", seed


def test_a_bomb_that_is_given_as_help_is_a_safe_one_if_any_is():
    def kills(world, way):
        return outcome_of(world, 0, way)[1] == "no use"

    spared = 0
    for seed in range(1200):
        world = random_world(seed)
        world.rules.helps, here, ways = True, world.cell_of(0), {}
        for way in DIRECTIONS:
            cell, trial = world.board.beside(here, way), world.copy()
            if cell is not None and world.board.items[cell] not in "B*.&":
                trial.put(cell, "B")
                ways[cell] = kills(trial, way)
        if set(ways.values()) == {True, False}:
            act(world, 0, MAKE_BOMB)
            assert not ways[world.events[-1].cells[0]], seed
            spared += 1
    assert spared > 10


def test_nobody_is_called_stuck_who_has_a_match_in_reach():
    """Not even between a step, by either player, and the end of the next search."""
    carried = freed = 0
    for seed in range(0, 1500, 5):
        chance, run = random.Random(seed), Run(random_world(seed), looks_ahead=True)
        while not run.world.over and run.world.tick < 100:
            run.wait()
            was_stuck = [who for who in run.world.playing() if run.is_stuck(who)]
            run.play([(chance.randrange(2), chance.choice(DIRECTIONS))])
            settled = run.world.copy().settle()
            for who in set(was_stuck) & set(settled.playing()):
                has_a_match = bool(Guide(settled, who).finish())
                assert not (run.is_stuck(who) and has_a_match), seed
                carried += run.is_stuck(who)
                freed += has_a_match
            run.world.advance()
    assert min(carried, freed) > 10


@pytest.mark.parametrize("tall", [False, True])
def test_every_game_of_six_moves_ends(tall):
    for seed in range(40):
        world, _ = play_out(SIX_MOVES, seed, tall)
        assert world.over


def test_in_the_end_nothing_drops_but_iron():
    rules = SIX_MOVES.rules
    end = rules.complications["stampers"] + CREEP
    assert {item_at(rules, seed, end + n) for seed in range(50) for n in range(50)} == {"I"}


def test_the_manual_gives_the_pacing_that_the_game_has():
    page = (ROOT / "docs/manual/swap.md").read_text("utf-8")
    table = page.split("| Complication |")[1].split("\n\n")[0]
    drops = [int(figure) for figure in re.findall(r"\| (\d+) \|", table)]
    assert drops == [after for after, _ in SIX_MOVES.rules.arrivals()]


@pytest.mark.parametrize("quest", QUESTS, ids=lambda quest: quest.name)
def test_every_quest_can_be_won(quest):
    assert any(quest.goal.is_met_by(play_out(quest, seed)[0]) for seed in range(40))


@pytest.mark.parametrize("name", VARIANTS)
def test_a_deal_is_settled_and_has_a_match_in_reach(name):
    for seed in range(20):
        world = VARIANTS[name].deal(seed, tall=seed % 2)
        assert not holds_a_match(world.board)
        assert all(steps_to_a_match(world, who) for who in world.playing())
