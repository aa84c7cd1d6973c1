"""The ladder and Play's variants store and draw the same on MicroPython as on CPython."""

import pytest

from lasttile.same.deals.stock import LADDER, proved_lines
from lasttile.site import runtime
from tests.support.node import run_in_node
from tests.support.site import ROOT

PROBE = """
from lasttile.core.saves_file import write_file
from lasttile.core.store import Store
from lasttile.same.deals.clears import FirstClears
from lasttile.same.ladder.climb import Climb
from lasttile.same.ladder.progress import LadderProgress
from lasttile.same.ladder.view import position_html
from lasttile.same.play.game import Deal, FullGame
from lasttile.same.play.saved_games import SavedGames
from lasttile.same.rules.state import GameState

store = Store(Medium())
for moves in (2, 99, 99, 1):
    climb = Climb(LadderProgress(store), STOCK, int)
    climb.open(climb.progress.rung_to_open)
    card = str(position_html(climb.place.position))
    print(climb.rung, climb.place.moves, card.split("lt-head")[1])
    states = [GameState(climb.place.position.board)]
    for move in climb.place.position.line[:moves]:
        states.append(states[-1].take(*move))
    climb.moved(states)

saved = SavedGames(store, int)
session = saved.begin(FullGame.replayed(Deal("wide4c", 1000), LINE), set())
saved.save(session)
saved.enter(session, "2027-01-02")
print(FirstClears(store).kinds(), saved.resume(saved.games()[0][0]).game.score)
print(write_file(store.entries()))
"""


@pytest.mark.slow
def test_what_is_stored_and_drawn(capsys):
    stock, line = list(proved_lines(LADDER).items())[:7], proved_lines("wide4c")[1000]
    medium = (ROOT / "tests/support/medium.py").read_text("utf-8")
    code = f"{medium}\nSTOCK, LINE = {stock!r}, {line!r}\n{PROBE}"
    exec(code, {})
    expected = capsys.readouterr().out.splitlines()
    assert "end 8" in expected
    assert run_in_node(runtime.MICROPYTHON, code) == expected
