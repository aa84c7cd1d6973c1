"""Two players mash the keys. Runs unchanged on each interpreter, and must print the same."""

from lasttile.chance import SplitMix64
from lasttile.game.swap.attempt import SwapAttempt
from lasttile.game.swap.lesson import SwapLesson
from lasttile.game.swap.snapshot import restore, snapshot
from lasttile.swap.actions import play
from lasttile.swap.guide import Guide
from lasttile.swap.modes import MODES, TWO_AT_ONCE
from lasttile.swap.rules import Rules
from lasttile.swap.world import World
from lasttile.view.swap.lesson import lesson_scene
from lasttile.view.swap.pieces import field_html

# Every complication comes early, and the budget is long, so that random steps meet them all.
CROWDED = Rules(
    gravity=True,
    colours="FKO",
    steps=30,
    refills=True,
    helps=True,
    complications={name: after // 4 for after, name in TWO_AT_ONCE.rules.arrivals()},
)


def crowded_world(seed):
    board = TWO_AT_ONCE.deal(seed).board
    for cell, item in ((28, "S"), (30, "S"), (36, "S"), (25, "*")):  # close to the players
        board.items[cell] = item
    return World(CROWDED, board, seed)


def timed_inputs(seed, ticks):
    """For each tick, its actions."""
    draws = SplitMix64(seed)
    letters = "UDLR" * 12 + "GB$"
    return [
        [(who, letters[draws.next() % len(letters)]) for who in (0, 1) if draws.next() % 3 == 0]
        for _ in range(ticks)
    ]


def lessons(shipped):
    for text in shipped:
        attempt = SwapAttempt(SwapLesson.from_json(text))
        for action in attempt.lesson.solution[:-1] + "ULDR":
            attempt.play([(0, action)])
            attempt.wait()
            scene = lesson_scene(attempt, True)
            print(scene.attributes, field_html(attempt.world))
            print(" ".join([scene.slots[name] for name in sorted(scene.slots)]))


def main(shipped_lessons):
    lessons(shipped_lessons)
    for seed in range(8):
        world = crowded_world(seed)
        for actions in timed_inputs(seed, 400):
            done = play(world, actions)
            if world.advance() or any(done):
                print(world.tick, done, world.board.text(), sorted(world.locks))
        print(snapshot(world), world.board.numbers)
    for name in sorted(MODES):
        world = MODES[name].deal((1 << 32) - 1, tall=True)
        for _ in range(12):
            for direction in "" if world.players[0].fate else Guide(world, 0).finish():
                world.step(0, direction)
                world.settle()
            print(snapshot(restore(MODES[name], snapshot(world))))
