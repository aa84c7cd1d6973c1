import json
import multiprocessing
import signal
import subprocess
import sys

import pytest

from lasttile import Game, deal, parse_board
from lasttile.cli.jobs import ExtraPlayers
from lasttile.cli.main import main


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"good.txt": "1122111", "stuck.txt": "1212", "wide.txt": deal(0)}.items():
        (tmp_path / name).write_text(str(text))


def check_wide(answer):
    game = Game(deal(0))
    for move in answer["moves"]:
        game.take(*move)
    assert (answer["score"], answer["cleared"]) == (game.score, game.board.tiles_left == 0)


def test_play_prints_one_object_for_each_file_in_order(capsys):
    assert main(["play", "good.txt", "stuck.txt", "--json", "--scoring", "standard"]) == 0
    assert list(map(json.loads, capsys.readouterr().out.splitlines())) == [
        {"score": 1009, "cleared": True, "moves": [[2, 0], [0, 0]], "rows": 1, "columns": 7},
        {"score": 0, "cleared": False, "moves": [], "rows": 1, "columns": 4},
    ]


def test_play_for_people(capsys):
    assert main(["play", "good.txt", "stuck.txt"]) == 0
    assert capsys.readouterr() == (
        "good.txt: score 309, cleared, keeping the frogs for last: 2,0 0,0\n"
        "stuck.txt: score -4, not cleared, no moves\n",
        "good.txt: Read 1 × 7 (rows × columns).\nstuck.txt: Read 1 × 4 (rows × columns).\n",
    )


def test_jobs_leave_no_process_behind(capsys):
    assert main(["play", "wide.txt", "--json", "--jobs", "2", "--seconds", "0.5"]) == 0
    check_wide(json.loads(capsys.readouterr().out))
    assert multiprocessing.active_children() == []


def test_a_spawned_player_sends_its_lines():
    extras = ExtraPlayers()
    extras.start(2, parse_board("1122111"), 10_000_000, 60)
    multiprocessing.active_children()[0].join()
    assert list(extras.news())[-1].score == 309
    extras.stop()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.slow
def test_a_long_run_shows_progress_and_keeps_its_line_on_ctrl_c():
    command = [sys.executable, "-m", "lasttile", "play", "wide.txt", "good.txt", "--json"]
    with subprocess.Popen(
        [*command, "--seconds", "60", "--jobs", "2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        progress = process.stderr.readline()
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    assert " of 60 s: score " in progress
    assert (process.returncode, "Traceback" in err) == (130, False)
    assert json.loads(out)["moves"]
    check_wide(json.loads(out))


@pytest.mark.parametrize(
    ("arguments", "size"),
    [
        ("", {}),
        ("--shape upright", {"rows": 16, "columns": 9}),
        ("--shape Small", {"rows": 9, "columns": 16}),
        ("--shape large --kinds 3", {"rows": 11, "columns": 17, "kinds": 3}),
        ("--rows 40 --columns 1 --kinds 9", {"rows": 40, "columns": 1, "kinds": 9}),
    ],
)
def test_deal_prints_board_text(capsys, arguments, size):
    assert main(["deal", "--seed", "7", *arguments.split()]) == 0
    assert parse_board(capsys.readouterr().out) == deal(7, **size)


def test_a_deal_without_a_seed_says_how_to_repeat_it(capsys):
    main(["deal"])
    first = capsys.readouterr().out
    main(first.splitlines()[0].split()[2:])
    assert capsys.readouterr().out == first


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play good.txt missing.txt", "missing.txt:1: cannot read the file"),
        ("play good.txt --jobs 0", "from 1 to 64"),
        ("play good.txt --scoring modern", "invalid choice"),
        ("deal --seed x", "a whole number"),
        ("deal --seed 18446744073709551616", "--seed must be"),
        ("deal --rows 41", "--rows must be a whole number from 1 to 40"),
        ("deal --kinds 0", "--kinds must be"),
        ("deal --shape wide --rows 3", "not both"),
    ],
)
def test_bad_input_is_one_message_and_exit_2(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
