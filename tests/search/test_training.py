import math

import pytest

from lasttile.same.search import weights
from lasttile.same.search.batch import MOST_WEIGHT
from lasttile.same.search.evaluation import STAGES
from lasttile.same.search.scoring_weights import SCORING
from lasttile.same.tools.training import rollouts, selfplay
from lasttile.same.tools.training.__main__ import clearing_source, scoring_source
from lasttile.same.tools.training.calibration import logistic_fit
from lasttile.same.tools.training.regression import Regression
from tests.support.site import ROOT, run


@pytest.mark.slow
@pytest.mark.thorough
def test_a_run_depends_on_its_seed_alone(monkeypatch):
    monkeypatch.setattr(selfplay, "SHAPES", {2: ((6, 8, 5, 20), (4, 6, 4, 20))})
    first, again, other = (
        selfplay.train(2, seed, 6000, lambda _: None) for seed in (1_000_000, 1_000_000, 2_000_000)
    )
    assert first == again != other


@pytest.mark.slow
def test_rollouts_teach_that_a_stranded_kind_costs_points(monkeypatch):
    monkeypatch.setattr(rollouts, "SHAPES", ((4, 7, 4),))
    blank = [(shares, 1.0, (0,) * len(row)) for shares, _, row in SCORING]
    fitted = rollouts.refit(blank, 1_000_000, 25, lambda _: None)
    assert [len(row) for *_, row in fitted] == [len(row) for *_, row in SCORING]
    assert all(row[-1] < 0 for *_, row in fitted[:2])


def test_the_regression_finds_a_known_rule():
    regression = Regression(2)
    regression.add([(a, b, 7 + 3 * a - 5 * b) for a in range(40) for b in range(40)])
    constant, fitted = regression.fit()
    assert [constant, *fitted] == pytest.approx([7, 3, -5], rel=0.01)


def test_the_logistic_fit_finds_known_odds():
    examples = [([1, 0], draw < 2) for draw in range(4)] + [([1, 1], draw < 3) for draw in range(4)]
    assert logistic_fit(examples) == pytest.approx([0, math.log(3)], abs=0.01)


def test_the_shipped_weights_are_as_written_and_fit_the_features():
    folder = ROOT / "engine/lasttile/same/search"
    shipped = [(folder / name).read_text("utf-8") for name in ("weights.py", "scoring_weights.py")]
    assert shipped == [clearing_source(weights.CLEARING, weights.PROMISE), scoring_source(SCORING)]
    for least, table in weights.CLEARING.items():
        assert [len(row) for *_, row in table] == [len(selfplay.feature_names(least))] * STAGES
        assert max(sum(map(abs, row)) for *_, row in table) <= MOST_WEIGHT


def test_the_command_runs():
    done = run("lasttile.same.tools.training", "--help")
    assert (done.returncode, done.stdout[:6]) == (0, "usage:"), done.stderr
