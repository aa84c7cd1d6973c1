"""Devices that play, export, import and have their clocks moved, in any order, lose nothing."""

import datetime
import random

import pytest

from lasttile.core.merge import merge
from lasttile.core.progress import Progress
from lasttile.core.saves_file import read_file, write_file
from lasttile.core.store import Store
from lasttile.same.course.daily import PREFIX, DailyPuzzles
from lasttile.same.deals.stock import LADDER, proved_lines
from lasttile.same.ladder.climb import Climb
from lasttile.same.ladder.progress import LadderProgress
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.game import Deal
from lasttile.same.play.saved_games import SavedGames
from lasttile.same.rules.moves import spell_moves
from lasttile.same.rules.state import GameState
from lasttile.site.lessons import lesson_from_text
from lasttile.swap.play import saved_games as swap
from lasttile.swap.play.levels import LevelSession
from lasttile.swap.play.session import SwapSession
from lasttile.swap.play.snapshot import snapshot
from lasttile.swap.rules.variants import SIX_MOVES
from tests.engine.test_current_game import Tab
from tests.support.medium import Medium

HOUR = 3_600_000
ZONES = (-600, -480, 0, 540, 780)
RUNG = 171
STOCK = list(proved_lines(LADDER).items())[:4]
LEVEL = "format: 1\ngame: swap\nboard: FO@/.FO/.FO\nsteps: 6\ngoal: clear\ncaption: Go.\n"


class Device:
    """Each action is a fresh visit. What it holds is read as its pages would offer it."""

    def __init__(self, draw, levels):
        self.medium, self.draw, self.levels, self.zone = Medium(), draw, levels, 0

    @property
    def store(self):
        return Store(self.medium)

    @property
    def date(self):
        zone = datetime.timezone(datetime.timedelta(minutes=self.zone))
        return str(datetime.datetime.fromtimestamp(self.medium.time / 1000, zone).date())

    def main_game(self):
        return CurrentGame(SavedGames(self.store, self.draw.randrange), Tab(), {})

    def climb(self):
        climb = Climb(LadderProgress(self.store), STOCK, int)
        climb.open(RUNG)
        return climb

    def swap_game(self):
        def deal(variant):
            return variant.deal(self.draw.randrange(10**6))

        return SwapSession("page", [SIX_MOVES], swap.SavedGames(self.store), deal, lambda: "day")

    def clear_out(self):
        return LevelSession("levels", self.levels, swap.SavedGames(self.store))

    def games(self):
        """Each game in progress that the reader can reach: what it is, and its moves."""
        saved, ladder = SavedGames(self.store, int), LadderProgress(self.store)
        found = {(game.record.deal.name, game.record.line) for _, game in saved.games()}
        places = [ladder.place(RUNG)] + [place for _, place in ladder.others(RUNG)]
        found |= {(f"rung {p.position.seed}", spell_moves(p.moves)) for p in places if p}
        saved = swap.SavedGames(self.store)
        for game in [saved.game(SIX_MOVES)] + [game for _, game in saved.other_games(SIX_MOVES)]:
            if game and not game.over and (game.score or game.world.players[0].steps < 6):
                found.add((snapshot(game.world), "played"))
        levels = self.clear_out()
        found.add(("ab"[levels.index], levels.attempt.state.line))
        found |= {tuple(saved.places.peek(id).split()) for id, _, _ in levels.others()}
        return {game for game in found if game[1]}

    def stars(self):
        return Progress(self.store).all_stars()

    def streak(self, date, zone):
        return DailyPuzzles(self.store).streak(date, zone)

    # What a reader does

    def play_main_game(self):
        current, draw = self.main_game(), self.draw
        if not current.session.begun or draw.random() < 0.2:
            current.begin(Deal("small", draw.randrange(3)))
        elif draw.random() < 0.3:
            current.resume(draw.choice(current.saved.games())[0])
        elif draw.random() < 0.3:
            current.undo(1)
        current.move(draw.choice(current.game.state.board.groups())[0])

    def play_ladder(self):
        climb, draw = self.climb(), self.draw
        others, before = climb.progress.others(RUNG), self.games()
        if draw.random() < 0.2:
            climb.skip()
        elif others and draw.random() < 0.4:
            climb.resume(draw.choice(others)[0])
        assert lost(before, self.games()) == set()
        states = [GameState(climb.place.position.board)]
        for move in climb.place.moves[: draw.choice([-1, None, None])]:
            states.append(states[-1].take(*move))
        climb.moved([*states, states[-1].after(draw.choice(states[-1].board.groups()))])

    def play_swap_game(self):
        session, before = self.swap_game(), self.games()
        if session.others() and self.draw.random() < 0.4:
            session.resume(self.draw.choice(session.others())[0])
        assert lost(before, self.games()) == set()
        if session.game.over:
            session.new_game()
        session.play([(0, self.draw.choice("UDLR"))])

    def play_clear_out(self):
        session = self.clear_out()
        if len(session.attempt.state.line) > 1:  # short of any clear
            session.pick(self.draw.randrange(2))
        session.attempt.play(self.draw.choice("UDLR"))
        session.record()

    def solve_a_puzzle(self):
        Progress(self.store).award(f"practice/{self.draw.randrange(4)}", self.draw.randint(1, 3))

    def solve_the_daily_puzzle(self):
        DailyPuzzles(self.store).note_played(self.date, self.zone)
        Progress(self.store).award(PREFIX + self.date, self.draw.randint(1, 3))

    def move_the_clock(self):
        self.medium.time += HOUR * self.draw.choice([1, 24, 24, 24, -24, 9000, -9000])

    def travel(self):
        self.zone = self.draw.choice(ZONES)

    def import_file(self, text):
        store = self.store
        return sum(merge(store, entry) for entry in read_file(text))


ACTIONS = [action for name, action in vars(Device).items() if name.startswith(("play", "solve"))]
ACTIONS += [Device.move_the_clock, Device.travel]


def lost(before, after):
    return {
        (game, moves)
        for game, moves in before
        if not any(game == other and further.startswith(moves) for other, further in after)
    }


@pytest.fixture(scope="module")
def levels():
    return [(name, lesson_from_text(LEVEL)) for name in "ab"]


@pytest.mark.parametrize("seed", range(12))
def test_no_import_loses_a_game_a_star_or_a_streak_and_a_second_changes_nothing(seed, levels):
    draw, files = random.Random(seed), []
    devices = [Device(draw, levels) for _ in range(2 + seed % 2)]
    for _ in range(90):
        device, chance = draw.choice(devices), draw.random()
        day = device.date, device.zone
        if chance < 0.75:
            draw.choice(ACTIONS)(device)
        elif chance < 0.87 or not files:
            held = device.games(), device.stars(), day, device.streak(*day)
            files.append((write_file(device.store.entries()), held))
        else:
            text, exported = draw.choice(files[-4:])
            before = device.games(), device.stars(), day, device.streak(*day)
            device.import_file(text)
            for games, stars, when, streak in (before, exported):
                assert lost(games, device.games()) == set()
                assert all(device.stars()[name] >= won for name, won in stars.items())
                assert device.streak(*when) >= streak
            stored = dict(device.medium.texts)
            assert (device.import_file(text), device.medium.texts) == (0, stored)
            assert device.store.names("aside:") == []


@pytest.mark.parametrize("seed", range(10))
def test_a_puzzle_each_day_keeps_the_streak_wherever_the_reader_flies(seed):
    draw = random.Random(seed)
    device, dates = Device(draw, []), set()
    device.zone = -480
    device.medium.time += 12 * HOUR  # the morning in each of these zones
    for _ in range(30):
        device.solve_the_daily_puzzle()
        dates.add(device.date)
        device.medium.time += 24 * HOUR
        if draw.random() < 0.3:
            device.zone = draw.choice((-600, -480, 660, 780))
        assert device.streak(device.date, device.zone) == len(dates)
