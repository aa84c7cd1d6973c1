"""A build's work is in proportion to its lessons."""

import cProfile

import pytest

from lasttile.authoring.cache import _cached
from lasttile.cli.main import main
from tests.support.many_lessons import project_with


@pytest.mark.slow
@pytest.mark.thorough
def test_ten_times_the_lessons_take_ten_times_the_calls(tmp_path, monkeypatch):
    def calls(count):
        """Every function call, ours or a library's, in a build with nothing proved yet."""
        monkeypatch.chdir(project_with(count, tmp_path / str(count)))
        monkeypatch.setattr("lasttile.authoring.cache.cache_root", lambda: tmp_path / str(count))
        _cached.cache_clear()
        with cProfile.Profile() as profile:
            assert main(["build"]) == 0
        return sum(entry.callcount for entry in profile.getstats())

    calls(0)  # imports, and whatever else is done once
    none, few, many = calls(0), calls(60), calls(600)
    assert 9 < (many - none) / (few - none) < 10.5, (none, few, many)
