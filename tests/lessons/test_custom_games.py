"""A game in one file: its verdicts, its faults, and the commands that take it."""

import json
import random
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from lasttile.authoring.errors import LessonError
from lasttile.custom.build.prove import CustomDraft
from lasttile.custom.lesson import CustomAttempt, CustomLesson
from lasttile.custom.view import taps_of
from lasttile.same.setup.game import SiteGame, using_game
from lasttile.site.assets import collect_assets
from lasttile.site.lessons import cached_lesson
from lasttile.site.schema import lesson_schema
from tests.support.custom_games import CONFIG, LAMPS, LESSON, PEGS, BruteForce, lamps_project
from tests.support.site import ROOT, edit, free_port, page_at, run, running


@pytest.fixture
def lamps(tmp_path, monkeypatch):
    monkeypatch.chdir(lamps_project(tmp_path))
    with using_game(SiteGame(games=(tmp_path / "lamps.py", PEGS))):
        yield tmp_path / "lamps.py"


def shipped(text):
    lesson = cached_lesson(text)
    return CustomLesson.from_json(lesson.to_json(), lesson.table)


def refusal(text=LESSON):
    with pytest.raises(LessonError) as caught:
        cached_lesson(text)
    return str(caught.value)


def check_every_position(attempt, brute, finishes, seen):
    state, board = attempt.state, brute.board(attempt.state.board)
    seen[state.board] = state
    assert attempt.status == brute.status(board)
    moves = brute.moves(board)
    assert sorted(tuple(taps_of(move)) for move in state.moves) == sorted(moves)
    if state.status == "open":
        assert brute.par(moves[tuple(taps_of(state.good_move))]) == brute.par(board) - 1
    if cell := state.stuck:
        assert {each[cell] for each, _ in brute.reach(board)} == {board[cell]}
        assert board[cell] not in {finish[cell] for finish in finishes}
    for move in state.moves:
        attempt.play(move)
        assert brute.board(attempt.state.board) == moves[tuple(taps_of(move))]
        if attempt.state.board not in seen:
            check_every_position(attempt, brute, finishes, seen)
        attempt.go_to(attempt.history.index - 1)


@pytest.mark.parametrize(("game", "pieces"), [("pegs", "oooooo.....-"), ("lamps", "0001111***-0")])
@pytest.mark.slow
def test_every_status_hint_and_reason_agrees_with_brute_force(lamps, game, pieces):
    brute = BruteForce(lamps if game == "lamps" else PEGS)
    chance, states, refused = random.Random(1), [], 0
    for _ in range(1000):
        rows = "/".join(re.findall("....", "".join(chance.sample(pieces, 12))))
        text = LESSON.replace("lamps", game).replace("010/*-*", f"'{rows}'")
        start, seen = brute.board(rows), {}
        if brute.status(start) == "open" and len(brute.reach(start)) < 100:
            attempt = CustomAttempt(shipped(text))
            assert attempt.lesson.par == len(attempt.lesson.solution) == brute.par(start)
            finishes = [each for each, _ in brute.reach(start) if brute.status(each) == "met"]
            check_every_position(attempt, brute, finishes, seen)
            states += seen.values()
        elif brute.status(start) == "lost" and (refused := refused + 1) < 4:
            assert "the goal cannot be reached" in refusal(text)
        if len(states) > 300:
            break
    assert {state.status for state in states} == {"open", "met", "lost"}
    assert any(state.stuck for state in states)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("def solved(board):", "def solved(board)", 21, "SyntaxError"),
        ('NAME = "lamps"', 'NAME = "lam" + "ps"', 1, "its name written out"),
        ('NAME = "lamps"', 'NAME = "same"', 1, "neither 'same' nor 'swap'"),
        ("GOAL", "AIM", 1, "needs GOAL"),
        ('"Put out the lamps"', "None", 2, "GOAL is empty"),
        ("def solved", "def is_solved", 1, "needs `def solved(board):`"),
        ('"*": {"name"', '"**": {"name"', 3, "'**' is no piece"),
        ('{"name": "fuse"}', '"fuse"', 3, "must be a dict"),
        ('"colour"', '"color"', 3, "did you mean 'colour'"),
        ('"ash"', '"ash", "image": "ash.png"', 3, "there is no image 'ash.png'"),
        ("FLIPPED = ", "import nowhere\nFLIPPED = ", 9, "No module named 'nowhere'"),
        ("board.get((x + 1, y))", "board[x + 1, y]", 14, "KeyError: (1, 0) (on the board 010/*-*)"),
        ('return "1" not in board.values()', "raise SystemExit", 22, "SystemExit"),
        ('return "1" not in board.values()', "return solved(board)", 22, "RecursionError"),
        ('return "1" not in board.values()', "while True: pass", 22, "loop for ever"),
        ('[(x, y)], {(x, y): "🔥"', '(x, y), {(x, y): "🔥"', 18, "0 is not a cell"),
        ('[(x, y)], {(x, y): "🔥"', '{(x, y): "🔥"', 18, "a move is the cells to tap and"),
        ('[(x, y)], {(x, y): "🔥"', '[(x, y)] * 3, {(x, y): "🔥"', 18, "one tap or two, not 3"),
        ('[(x, y)], {(x, y): "🔥"', '[(x, y)] * 2, {(x, y): "🔥"', 18, "on different cells"),
        ('[(x, y)], {(x, y): "🔥"', '[(0, 1)], {(x, y): "🔥"', 18, "the same taps, 0,1"),
        ('[(x, y)], {(x, y): "🔥"', '[(0, 1), (x, y)], {(x, y): "🔥"', 16, "starts another too"),
        ('{(x, y): "🔥"', '{(9, y): "🔥"', 18, "(9, 0) is not a cell of the board"),
        ('{(x, y): "🔥"', '{(x, y): "?"', 18, "'?' is not one of PIECES"),
        ("yield ", "_ = ", 12, "`moves` returned None"),
    ],
)
@pytest.mark.slow
def test_a_faulty_game_is_refused_with_its_file_line_and_cause(lamps, old, new, line, cause):
    edit(lamps, old, new)
    said = refusal()
    assert (f"lamps.py:{line}: " in said, cause in said) == (True, True), said


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("lamps", "lamp", 2, "did you mean 'lamps'"),
        ("solve", "clear", 3, "goal cannot be 'clear'"),
        ("010/*-*", "|\n  010\n  *?*", 6, "'?' is not a piece"),
        ("010/*-*", "010/**", 4, "this row has 2 cells, and the first has 3"),
        ("010/*-*", "0" * 21, 4, "from 1 to 20"),
        ("010/*-*", "000/*-*", 3, "met before the first move"),
        ("010/*-*", "1" + "0" * 17, 4, "stopped at 20,001 positions"),
        ("Go.", "Go.\nsolution: 1,0", 6, "1,0 is not a move on 010/*-*; choose from 0,0 0,1"),
        ("Go.", "Go.\nsolution: 0,1", 6, "does not meet the goal"),
        ("Go.", "Go.\nsolution: 0,1-1,1", 6, "0,0>2,0 for two taps"),
        ("Go.", "Go.\nsuccess: You got {score}.", 6, "this game has no score"),
        ("Go.", "Go.\nclaims: [{par: 3}]", 6, "par at the start is 2, not 3"),
        ("Go.", "Go.\nmistakes: [{moves: '0,1 0,1', message: No.}]", 6, "can still be reached"),
        ("Go.", "Go.\nsteps: [{say: A., mark: '1,0'}]", 6, "the mark at 1,0 is on no cell"),
        ("Go.", "Go.\nsteps: [{say: A., wrong: {'0,1': No.}}]", 6, "keeps the goal"),
        ("Go.", "Go.\nshow: [dog]", 6, "unknown key 'show'"),
    ],
)
@pytest.mark.slow
def test_a_faulty_lesson_is_refused_at_its_line(lamps, old, new, line, cause):
    said = refusal(LESSON.replace(old, new))
    assert (said.startswith(f"lesson:{line}: "), cause in said) == (True, True), said


@pytest.mark.slow
def test_the_whole_english_board_is_refused_with_the_count_reached(lamps):
    rows = "--ooo--/--ooo--/ooooooo/ooo.ooo/ooooooo/--ooo--/--ooo--"
    said = refusal(LESSON.replace("lamps", "pegs").replace("010/*-*", rows))
    assert re.search(r"stopped at 20,0\d\d positions .* limit is 20,000", said)


def test_a_change_to_the_game_or_to_what_it_imports_is_proved_again(lamps):
    helper = lamps.with_name("ending.py")
    helper.write_text('LIT = "1"\n')
    lamps.write_text(
        "from ending import LIT\n" + LAMPS.replace('"1" not in', "LIT not in"), "utf-8"
    )
    assert cached_lesson(LESSON).solution == ["0,0", "0,1"]
    edit(helper, "1", "0")
    assert cached_lesson(LESSON).solution == ["0,0", "2,0"]
    edit(lamps, "LIT not in", '"🔥" in')
    assert cached_lesson(LESSON).par == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_game_saved_on_windows(lamps, encoding):
    plain = cached_lesson(LESSON).to_json()
    lamps.write_text(LAMPS, encoding, newline="\r\n")
    assert cached_lesson(LESSON).to_json() == plain


def test_the_schema_knows_the_sites_games(lamps):
    validator = Draft7Validator(lesson_schema())
    keys = validator.schema["else"]["then"]["properties"]
    assert set(keys) == {*CustomDraft.REQUIRED, *CustomDraft.OPTIONAL}
    for path in [Path("lessons/a.yml"), *PEGS.parent.glob("lessons/*.yml")]:
        assert validator.is_valid(yaml.safe_load(path.read_text("utf-8"))), path
    assert not validator.is_valid(yaml.safe_load(LESSON.replace("solve", "clear")))


@pytest.mark.slow
def test_a_site_with_no_game_of_its_own_ships_none_of_this():
    files = collect_assets().files
    texts = [each for each in files.values() if isinstance(each, bytes)]
    assert not any(re.search(rb"lasttile[./]custom|lt-custom", text) for text in texts)


def test_the_manuals_game_and_lesson_work(tmp_path):
    page = (ROOT / "docs/manual/new-game.md").read_text("utf-8")
    (tmp_path / "pegs.py").write_text(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[0])
    with using_game(SiteGame(games=(tmp_path / "pegs.py",))):
        assert cached_lesson(re.findall(r"```yaml\n(format.*?)```", page, re.DOTALL)[0]).mistakes


@pytest.mark.slow
def test_only_a_command_that_needs_the_game_runs_it(tmp_path):
    files = {"lamps.py": LAMPS + "raise ValueError('ran')\n", "board.txt": "1122"}
    files["same.yml"] = "format: 1\ngame: same\nboard: 1122\ngoal: clear\ncaption: Go.\n"
    project = lamps_project(tmp_path, files)
    for command in (["solve", "board.txt"], ["check", "same.yml"]):
        assert run("lasttile", *command, cwd=project).returncode == 0
    for command in (["check", "--json"], ["build"], ["translate", "de"]):
        done = run("lasttile", *command, cwd=project)
        assert done.returncode
        assert "lamps.py:23: ValueError: ran" in done.stderr
        assert "Traceback" not in done.stderr
        if "--json" in command:
            assert json.loads(done.stdout.splitlines()[0])["file"].endswith("a.yml")


def test_a_missing_game_file_is_named_at_its_line(tmp_path):
    project = lamps_project(tmp_path, {"mkdocs.yml": CONFIG.replace("lamps", "lumps")})
    assert (
        "mkdocs.yml:5: there is no file 'lumps.py'" in run("lasttile", "check", cwd=project).stderr
    )


@pytest.mark.slow
def test_serve_follows_the_game_file(tmp_path):
    project, port = lamps_project(tmp_path / "site"), free_port()
    with running("lasttile", "serve", "--port", port, cwd=project, log=tmp_path / "log") as wait:

        def page():
            return page_at(f"http://127.0.0.1:{port}/")

        wait(page, "Put out the lamps")
        edit(project / "lamps.py", "GOAL = ", "GOAL = = ")
        wait(page, "lamps.py:2: SyntaxError")
        edit(project / "lamps.py", '= "Put out', '"Douse')
        wait(page, "Douse the lamps")
