"""The strategy guide's advice and numbers are the engine's."""

import json
import re
import statistics

import pytest

from lasttile import deal, parse_board, solve
from lasttile.same.puzzles.grading import pieces
from lasttile.same.rules.board import with_kind
from lasttile.same.rules.rules import bonus_total, group_gain
from lasttile.same.rules.state import GameState
from lasttile.same.tools.habits import ENDINGS, SETTINGS, SLIP_HABITS, simulate, summarise
from lasttile.same.tools.policies import POLICIES
from lasttile.site.lessons import load_lesson
from tests.support import naive, naive_ideas
from tests.support.site import ROOT

FIGURES = json.loads((ROOT / "lessons/strategy/figures.json").read_text("utf-8"))


def chapter(name):
    return " ".join((ROOT / f"docs/strategy/{name}.md").read_text("utf-8").split())


def numbers_in(name):
    """Whatever words stand round them."""
    return {int(found.replace(",", "")) for found in re.findall(r"\d[\d,]*", chapter(name))}


def bounds(setting, measure, policy):
    mean, margin = FIGURES[f"{setting} {policy}"][measure]
    return mean - margin, mean, mean + margin


def test_every_policy_has_figures():
    habits = {f"{setting} {policy}" for setting in SETTINGS for policy in POLICIES}
    assert set(FIGURES) == habits | {f"{name} {at}" for name in ENDINGS for at in SLIP_HABITS}


# The others take minutes: `make figures` repeats them.
@pytest.mark.parametrize(
    "name", ["wide random", "wide top", "wide keep", "small counters", "small undo-10"]
)
@pytest.mark.slow
def test_the_figures_are_what_the_simulation_gives(name):
    setting, policy = name.split()
    assert summarise(simulate(policy, SETTINGS[setting])) == FIGURES[name]


@pytest.mark.parametrize(
    ("claim", "page", "comparison", "least_ratio"),
    [
        ("keeps a big board tidy", "order", "wide left random top", 1),
        ("from the bottom wrecks it", "order", "wide left bottom random", 1),
        ("doubles the clears", "counters", "small cleared counters random", 2),
        ("less than half as many tiles", "lone-tiles", "wide left random rescue", 2),
        ("best single habit", "lone-tiles", "small cleared rescue counters", 1),
        ("even more deals than", "lone-tiles", "small cleared rescue counters", 1),
        ("best single habit", "lone-tiles", "wide left top rescue", 1),
        ("by more than half", "big-group", "wide score keep random", 1.5),
        ("more undos always meant more clears", "undo", "small cleared undo-10 rescue", 1),
        ("more undos always meant more clears", "undo", "small cleared undo-100 undo-10", 1),
        ("a short search paid for itself", "undo", "small score undo-10 rescue", 1),
        ("cost more than its clears won", "undo", "small score rescue undo-100", 1),
        ("a long search was ruinous", "undo", "wide score rescue undo-100", 1),
        ("save potions for the very end", "undo", "small score potions rescue", 1),
        ("about three times as much", "numbers", "wide score together random", 2.9),
        ("The computer player does", "numbers", "wide cleared player rescue", 10),
        ("slips least", "numbers", "last-35 slips counters routine", 1),
        ("in another league", "numbers", "wide score player together", 5),
    ],
)
def test_a_gap_that_the_guide_names_is_beyond_the_margins(claim, page, comparison, least_ratio):
    setting, measure, *policies = comparison.split()
    higher, lower = (bounds(setting, measure, policy) for policy in policies)
    assert higher[0] > lower[2], f"{page}.md: {claim}"
    assert higher[1] >= least_ratio * lower[1], f"{page}.md: {claim}"


@pytest.mark.parametrize(
    ("claim", "page", "comparison"),
    [
        ("scores no more than random play", "order", "wide score top random"),
        ("it wins nothing", "order", "wide score right left"),
        ("it wins nothing", "order", "small cleared right left"),
        ("only at the very end", "counters", "wide score counters random"),
        ("no more than choosing blindly", "pairs", "wide score biggest random"),
        ("the rarest does nothing", "big-group", "wide score keep-rarest random"),
        ("not a way to clear", "big-group", "small cleared keep random"),
        ("hardly ever found a clear", "undo", "wide cleared undo-100 rescue"),
    ],
)
def test_a_habit_that_the_guide_dismisses_shows_no_gain(claim, page, comparison):
    setting, measure, *policies = comparison.split()
    dismissed, other = (bounds(setting, measure, policy) for policy in policies)
    assert dismissed[0] <= other[2], f"{page}.md: {claim}"


def test_with_two_kinds_the_commoner_is_more_often_the_one_to_clear():
    def can_end_on(position, kind):
        if len(set(naive.tiles(position))) == 1:
            return naive.tiles(position)[0] == kind
        safe = naive_ideas.safe_groups(position)
        return any(can_end_on(naive.take(position, group), kind) for group in safe)

    commoner_first = []
    for seed in range(500):
        board = deal(seed, rows=3, columns=4, kinds=2)
        counts, start = board.counts(), naive_ideas.position_of(board)
        last = [kind for kind in counts if can_end_on(start, kind)]
        if len(last) == 1 and len(set(counts.values())) == 2:
            commoner_first.append(counts[last[0]] == min(counts.values()))
    assert len(commoner_first) > 50
    assert statistics.mean(commoner_first) == pytest.approx(4 / 5, abs=0.05)


def test_some_small_deals_cannot_be_cleared():
    rows, columns, kinds, _ = SETTINGS["small"]
    boards = (deal(seed, rows=rows, columns=columns, kinds=kinds) for seed in range(100))
    assert any(solve(board).status == "impossible" for board in boards)


def test_the_sums_about_groups_and_bonuses():
    assert {4 * group_gain(5), group_gain(20)} <= numbers_in("big-group")
    last = bonus_total(5) - bonus_total(4)
    size = next(size for size in range(2, 99) if group_gain(size) > last)
    assert {bonus_total(5), last, size} <= numbers_in("greed")


def test_the_sum_about_a_potion():
    stuck = GameState.resumed(parse_board("12"), 0, 5)
    draws = [GameState.resumed(with_kind(stuck.board, (0, 0), kind), 0, 5) for kind in range(1, 6)]
    [lucky] = [step.take(0, 0) for step in draws if not step.board.over]
    bonuses = lucky.score - stuck.score - group_gain(2)
    assert {bonuses, bonuses // len(draws)} <= numbers_in("undo")


def test_the_counts_of_positions():
    rows = re.findall(r"\| (\d) × (\d) \| ([\d,]+) \|", chapter("warning"))
    assert len(rows) == 4
    for height, width, written in rows:
        middle, counts = int(written.replace(",", "")), []
        for seed in range(11):
            boards = [deal(seed, rows=int(height), columns=int(width))]
            seen = set(boards)
            for board in boards:
                if len(seen) <= middle:  # enough to place it above the middle
                    new = {board.take(*group[0]) for group in board.groups()} - seen
                    seen |= new
                    boards += new
            counts.append(len(seen))
        assert statistics.median(counts) == middle


def test_the_annotated_game():
    lesson = load_lesson(ROOT / "lessons/strategy/whole-game.yml")
    steps = [GameState(deal(47))]
    for move in lesson.solution:
        steps.append(steps[-1].take(*move))
    assert lesson.board == steps[0].board
    assert {len(lesson.solution), steps[-1].score} <= numbers_in("whole-game")
    quoted = [
        (after, int(figure))
        for after, words, *_ in lesson.notes
        for figure in re.findall(r"(?<![+,\d])\d+", words)
    ]
    assert len(quoted) > 5
    for after, figure in quoted:
        flocks = pieces(steps[after].board, 5)
        assert figure in (sum(flocks), *flocks[:2])
