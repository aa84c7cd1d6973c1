"""`lasttile embed` writes only what its board needs, and costs its author no file."""

from pathlib import Path

import pytest

from lasttile.cli.main import main

LESSON = "format: 1\ngame: same\nboard: 11221\ngoal: clear\ncaption: <b>Go.</b>\ncaption.de: Los.\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my lesson.yml").write_text(LESSON)


def test_it_may_be_run_again_in_another_language_beside_other_files():
    Path("out").mkdir()
    Path("out/notes.txt").write_text("mine")
    assert main(["embed", "my lesson.yml", "--out", "out"]) == 0
    assert "&lt;b&gt;Go." in Path("out/index.html").read_text("utf-8")
    assert main(["embed", "my lesson.yml", "--out", "out", "--lang", "de"]) == 0
    page = Path("out/index.html").read_text("utf-8")
    assert ('<html lang="de">' in page, "Los." in page, ">Zurück<" in page) == (True,) * 3
    assert Path("out/notes.txt").read_text() == "mine"
    assert not list(Path("out").rglob("pyodide*"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["my lesson.yml", "--out", "."], "left as it is: index.html."),
        (["my lesson.yml", "--out", "index.html"], "is a file"),
        (["my lesson.yml", "--out", "out", "--lang", "Deutsch!"], "--lang takes a code"),
        (["missing.yml", "--out", "out"], "missing.yml"),
        (["false.yml", "--out", "out"], "false.yml:4"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(capsys, arguments, cause):
    Path("index.html").write_text("mine")
    Path("false.yml").write_text(LESSON.replace("11221", "11213"))
    assert main(["embed", *arguments]) == 2
    assert cause in capsys.readouterr().err
    assert (Path("index.html").read_text(), Path("out").exists()) == ("mine", False)
