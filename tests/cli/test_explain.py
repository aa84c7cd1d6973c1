import json

import pytest

from lasttile.cli.main import main


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.txt").write_text("T./F./FT")
    (tmp_path / "walled.txt").write_text("O..O/OTOT")


def objects(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_plans_and_a_tiles_partner_as_json(capsys):
    good, walled = objects(capsys, "explain", "good.txt", "walled.txt", "--tile", "1,0")
    [plan] = good["plans"]
    assert (plan["moves"], plan["rescues"]) == ([[0, 0], [0, 0]], [[0, 2], [1, 0]])
    assert "tulip" in plan["text"]
    assert good["tile"] == {"plan": 0, "partner": [0, 2]}
    assert (walled["plans"], walled["tile"]) == ([], None)


@pytest.mark.parametrize("name", ["good.txt", "walled.txt"])
def test_the_verdict_and_reason_are_those_of_solve(capsys, name):
    [told], [solved] = objects(capsys, "explain", name), objects(capsys, "solve", name)
    assert (told["verdict"], told["reason"]) == (solved["verdict"], solved["reason"])
    assert "tile" not in told


def test_for_people_each_plan_has_a_marked_picture(capsys):
    assert main(["explain", "good.txt", "--tile", "1, 0"]) == 0
    printed = capsys.readouterr().out
    assert "\n[T] .\n F  .\n F (T)\n1. " in printed
    assert "0,0 0,0\n" in printed
    assert "plan 1" in printed.splitlines()[-1]


@pytest.mark.parametrize(
    ("tile", "cause"), [("3,0", "good.txt: --tile: there is no tile at 3,0"), ("3", "column,row")]
)
def test_a_bad_tile_is_refused_before_any_search(capsys, tile, cause):
    assert main(["explain", "walled.txt", "good.txt", "--tile", tile]) == 2
    printed = capsys.readouterr()
    assert not printed.out
    assert cause in printed.err


def test_the_commands_take_other_rules(capsys, tmp_path):
    (tmp_path / "right.txt").write_text(".122211")
    rules = "right.txt", "--slide", "right", "--min-group", "3"
    [solved], [told], [played] = (
        objects(capsys, name, *rules) for name in ("solve", "explain", "play")
    )
    line = [[2, 0], [4, 0]]
    assert solved["moves"] == told["plans"][0]["moves"] == played["moves"] == line
    assert told["plans"][0]["rescues"] == [[1, 0], [5, 0], [6, 0]]
    assert solved["columns"] == 7
    assert main(["replay", *rules, "--moves", "2,0"]) == 0
    assert capsys.readouterr().out.startswith("....111\n")
    assert main(["replay", *rules, "--moves", "5,0"]) == 2
    assert main(["solve", "right.txt"]) == 2
    assert main(["solve", "good.txt", "--min-group", "1"]) == 2
