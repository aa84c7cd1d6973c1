"""Two players mash the keys. Runs unchanged on each interpreter, and must print the same."""

from lasttile.core.chance import SplitMix64
from lasttile.swap.board.view.pieces import field_html
from lasttile.swap.lesson.attempt import SwapAttempt
from lasttile.swap.lesson.lesson import SwapLesson
from lasttile.swap.lesson.view.lesson import lesson_scene
from lasttile.swap.play.snapshot import restore, snapshot
from lasttile.swap.rules.actions import play
from lasttile.swap.rules.guide import Guide
from lasttile.swap.rules.rules import Rules
from lasttile.swap.rules.variants import TWO_AT_ONCE, VARIANTS
from lasttile.swap.rules.world import World
from lasttile.ui.markup import join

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
            attempt.play(action)
            attempt.run.wait()
            scene = lesson_scene(attempt, True)
            print(scene.all_attributes(), field_html(attempt.run.world))
            print(join([scene.all_slots()[name] for name in sorted(scene.all_slots())]))


def main(shipped_lessons):
    lessons(shipped_lessons)
    for seed in range(8):
        world = crowded_world(seed)
        for actions in timed_inputs(seed, 400):
            done = play(world, actions)
            if world.advance() or any(done):
                print(world.tick, done, world.board.text(), sorted(world.locks))
        print(snapshot(world), world.board.numbers)
    for name in sorted(VARIANTS):
        world = VARIANTS[name].deal((1 << 32) - 1, tall=True)
        for _ in range(12):
            for direction in "" if world.players[0].fate else Guide(world, 0).finish():
                world.step(0, direction)
                world.settle()
            print(snapshot(restore(VARIANTS[name], snapshot(world))))
