import io
import json
import socket

import pytest

from lasttile.cli.main import main
from tests.support.site import ROOT, run

ONE_ROW = {"rows": 1, "columns": 4}
LESSON = "format: 1\ngame: same\nboard: {}\ngoal: clear\ncaption: Go.\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = {"good.txt": "1221", "stuck.txt": "1212", "typo.txt": "12\n1x"}
    texts |= {"true.yml": LESSON.format(11), "false.yml": LESSON.format(12), "broken.yml": "a: ["}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\0\0\0\0")
    (tmp_path / "huge.txt").write_text("1" * 2_000_000)


def json_lines(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_solve_prints_one_object_for_each_file_in_order(capsys):
    assert main(["solve", "good.txt", "stuck.txt", "--json", "--seconds", "5"]) == 0
    assert json_lines(capsys) == [
        {"verdict": "clearable", "moves": [[1, 0], [0, 0]], "reason": "this line clears the board"}
        | {"doomed": []}
        | ONE_ROW,
        {"verdict": "impossible", "moves": [], "reason": "no moves are left"}
        | {"doomed": [[column, 0] for column in range(ONE_ROW["columns"])]}
        | ONE_ROW,
    ]


def test_solve_names_the_tiles_that_no_line_takes(capsys, tmp_path):
    (tmp_path / "walled.txt").write_text("O..O/OTOT")
    assert main(["solve", str(tmp_path / "walled.txt"), "--json"]) == 0
    [found] = json_lines(capsys)
    assert found["doomed"] == [[1, 0], [2, 0], [3, 0], [3, 1]]
    assert found["reason"].endswith("can never go (marked: 1,0 3,0; in the way: 2,0)")


def test_solve_for_people_from_standard_input(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"My board\nFKKF")))
    assert main(["solve", "-"]) == 0
    assert capsys.readouterr() == (
        "-: clearable: 1,0 0,0\n",
        "-: Read 1 × 4 (rows × columns). Skipped line 1 as a title: 'My board'.\n",
    )


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--moves", ""], {"score": -4, "tiles_left": 4, "over": False}),
        (["--moves", "2,0"], {"score": 98, "tiles_left": 2, "over": False}),
        (["--moves", "1, 0  0,0"], {"score": 300, "tiles_left": 0, "over": True}),
        (
            ["--moves", "1,0 0,0", "--scoring", "standard"],
            {"score": 1000, "tiles_left": 0, "over": True},
        ),
    ],
)
def test_replay(capsys, arguments, expected):
    assert main(["replay", "good.txt", "--json", *arguments]) == 0
    assert json_lines(capsys) == [expected | ONE_ROW]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_encodings(capsys, tmp_path, encoding):
    (tmp_path / "saved.txt").write_text("Café board\r\n12\r\n12\r\n", encoding=encoding)
    assert main(["replay", "saved.txt", "--moves", "0,0", "--json"]) == 0
    assert json_lines(capsys) == [
        {"score": 98, "tiles_left": 2, "over": False, "rows": 2, "columns": 2}
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required"),
        ("solve good.txt typo.txt", "typo.txt: line 2, column 2: 'x' is not a tile"),
        ("solve missing.txt", "missing.txt:1: cannot read the file"),
        ("solve .", "a folder"),
        ("solve picture.png", "not UTF-8 text"),
        ("solve huge.txt", "1 MB"),
        ("solve good.txt --seconds nan", "above 0"),
        ("replay good.txt --moves 0,0", "move 1 cannot be played: there is a lone tile at 0,0"),
        ("replay good.txt --moves 1", "write column,row"),
        ("check broken.yml", "broken.yml:1: not valid YAML"),
        ("check nowhere", "no such file"),
        ("serve --port 99999", "1 to 65535"),
    ],
)
def test_bad_input_is_one_message_and_exit_2(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_check_exits_1_on_a_false_claim(capsys):
    assert main(["check", "true.yml"]) == 0
    assert capsys.readouterr().out == "1 lesson proved.\n"
    assert main(["check", "true.yml", "false.yml", "--json"]) == 1
    assert [line["ok"] for line in json_lines(capsys)] == [True, False]


def test_build_does_not_empty_a_folder_of_other_files(tmp_path):
    done = run("lasttile", "build", "--site-dir", tmp_path, cwd=ROOT)
    assert done.returncode == 2
    assert "would delete" in done.stderr
    assert (tmp_path / "good.txt").exists()


def test_serve_says_when_its_port_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("lasttile", "serve", "--port", taken.getsockname()[1])
    assert done.returncode == 2
    assert "--port" in done.stderr
    assert "Traceback" not in done.stderr
