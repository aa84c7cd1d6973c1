"""A site's `rules`, `tiles` and `mascot`: how they are read, and what follows them."""

import json
import random
import re

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from lasttile import BoardTextError, parse_board
from lasttile.authoring.errors import LessonError
from lasttile.cli.main import main
from lasttile.same.rules.formula import read_polynomial
from lasttile.same.rules.rules import Rules
from lasttile.same.setup.game import USUAL_GAME, SiteGame, Tile, site_game, using_game
from lasttile.same.setup.settings import game_styles
from lasttile.site.own_game import read_game
from tests.support.site import ROOT, edit, small_project

EXAMPLE = ROOT / "examples/edelsteine"
CONFIG = """\
site_name: Mine
plugins:
  - lasttile:
      rules:
        min_group: 3
        scoring: {group: 10n^2-20n, clear: 500}
      tiles:
        - {letter: A, name: ruby, plural: rubies, image: art/ruby.svg, colour: "#fdd"}
        - {letter: B, name: pearl, plural: pearls}
        - {letter: C, name: opal, plural: opals}
      mascot: false
"""
LESSON = "format: 1\ngame: same\nboard: AABBBA\ngoal: {kind: ruby}\ncaption: Go.\nshow: [dog]\n"


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "mkdocs.yml": CONFIG,
        "art/ruby.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
        "art/bare.svg": "<svg/>",
        "art/fake.png": "<svg/>",
        "docs/index.md": "@board one\n",
        "lessons/one.yml": LESSON,
    }
    return small_project(tmp_path, files)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("ruby.svg", "rube.svg", "8: there is no image 'art/rube.svg'"),
        ("ruby.svg", "bare.svg", "8: a browser would not draw .*xmlns"),
        ("ruby.svg", "fake.png", "8: .*not really a .png"),
        ("letter: B", "letter: a", "9: the letter 'a' already stands for 'ruby'"),
        ("letter: B", "letter: 2", "9: letter must be one letter"),
        ("name: opal", "name: Ruby", "10: two kinds have the name"),
        ("name: opal, ", "", "10: a tile needs the key 'name'"),
        ('"#fdd"', '"red;}"', "8: colour must be like"),
        ("colour:", "color:", "8: .*did you mean 'colour'"),
        ("10n^2-20n", "2^n", "6: group must be a polynomial.*a power must be"),
        ("10n^2-20n", "n/2", "6: group must be a polynomial.*it holds '/'"),
        ("10n^2-20n", "1.5n", "6: group must be a polynomial"),
        ("clear: 500", "clear: lots", "6: clear must be a whole number"),
        ("{group: 10n^2-20n, clear: 500}", "n^2", "6: write a formula as"),
        ("{group: 10n^2-20n, clear: 500}", "clasic", "6: .*did you mean 'classic'"),
        ("min_group: 3", "min_group: !ENV LEAST", "5: !ENV cannot be used here"),
        ("mascot: false", "mascot: cat", "11: mascot cannot be 'cat'"),
        (
            CONFIG[CONFIG.index("        - {letter: B") : CONFIG.index("      mas")],
            "",
            "8: .*2 to 9",
        ),
    ],
)
def test_a_bad_setting_is_named_with_its_file_and_line(project, old, new, fault):
    edit(project / "mkdocs.yml", old, new)
    with pytest.raises(LessonError, match=f"^mkdocs.yml:{fault}"):
        read_game(project / "mkdocs.yml")


def test_bad_settings_stop_the_build_all_at_once(project, caplog):
    edit(project / "mkdocs.yml", "ruby.svg", "rube.svg")
    edit(project / "mkdocs.yml", "10n^2", "sqrt(n)")
    with pytest.raises(Abort):
        build(load_config())
    assert re.findall(r"mkdocs.yml:(\d+):", caplog.text) == ["6", "8"]


def test_settings_may_be_inherited_and_saved_by_any_editor(project):
    game = read_game(project / "mkdocs.yml")
    assert game.rules == Rules(3, {"group": "10n^2-20n", "clear": 500})
    (project / "base.yml").write_bytes(CONFIG.replace("\n", "\r\n").encode("utf-8-sig"))
    (project / "mkdocs.yml").write_text("INHERIT: base.yml\n")
    assert read_game(project / "mkdocs.yml") == game
    (project / "mkdocs.yml").write_text("INHERIT: base.yml\nplugins: [lasttile]\n")
    assert read_game(project / "mkdocs.yml") == USUAL_GAME
    with pytest.raises(LessonError, match="write 'rules' out"):
        read_game(project / "mkdocs.yml", given=["rules"])


def test_a_polynomial_is_read_however_it_is_written():
    draw = random.Random(0)
    for _ in range(200):
        a, b, c = (draw.randint(0, 30) for _ in range(3))
        for text, value in (
            (f"{a}n^2-{b}n+{c}", a * 49 - b * 7 + c),
            (f"-n² + {a} * n ** 3 − {c}", -49 + a * 343 - c),
            (f"{a}(n-{b})^2", a * (7 - b) ** 2),
            (f"n (n - {b})(n+{c})", 7 * (7 - b) * (7 + c)),
        ):
            assert Rules(2, {"group": text}).points(7) == value


@pytest.mark.parametrize(
    "text",
    ["n2", "2 3", "n^-1", "n^n", "n^5", "n^4n", "(n", "()", "9^9^9", "(" * 20 + "9" + "^4)" * 20],
)
def test_what_is_no_polynomial_is_refused(text):
    with pytest.raises(ValueError, match=r"missing|power|past|over"):
        read_polynomial(text)


def test_board_text_is_read_in_the_sites_letters_and_nothing_is_skipped(project):
    with using_game(read_game(project / "mkdocs.yml")):
        for text in ("A B C\nC A B\nB B A", "abc/cab/bba", "\ufeffA,B,C\r\nC,A,B # x\r\nB,B,A\r\n"):
            assert str(parse_board(text)) == "123\n312\n221"
        for text, fault in (
            ("AB\nAF", r"line 2, column 2: 'F' is not a tile \(use A B C,"),
            ("AB\n\nAB", "a second board"),
            ("AB\nA.", "floating"),
        ):
            with pytest.raises(BoardTextError, match=fault):
                parse_board(text)


def test_names_stay_text_and_the_build_leaves_no_game_behind(project):
    edit(project / "mkdocs.yml", "plural: rubies", 'plural: "<b>{0}\\"&"')
    build(load_config())
    page = (project / "site/index.html").read_text("utf-8")
    assert "Clear the &lt;b&gt;{0}&quot;&amp;<" in page
    assert "<b>{0}" not in page
    assert "lt-dog" not in page
    assert site_game() == USUAL_GAME


def test_a_lesson_is_proved_again_when_the_sites_rules_change(project, capsys):
    assert main(["check", "lessons"]) == 0
    edit(project / "mkdocs.yml", "min_group: 3", "min_group: 4")
    assert main(["check", "lessons"]) == 1
    assert "the goal cannot be reached" in capsys.readouterr().err


def test_the_games_and_the_path_are_built_under_the_sites_own_rules(project):
    edit(project / "mkdocs.yml", "min_group: 3", "min_group: 3\n        slide: right")
    puzzle = (
        "format: 1\ngame: same\nboard: .AABBBA\ngoal: clear\ncaption: Go.\npuzzle: {hint: Look.}"
    )
    (project / "lessons/two.yml").write_text(puzzle)
    (project / "lessons/path").mkdir()
    stops = [f"@stop [Go](index.md) {task}" for task in ("boards two", "rung 20", "kinds 2")]
    (project / "lessons/path/map.md").write_text("\n".join(["# Path\n\n@path\n", *stops]))
    directives = ("@play", "@sandbox", "@ladder", "@endless two", "@continue")
    (project / "docs/index.md").write_text("\n\n".join(directives))
    assert main(["check"]) == 0


@pytest.mark.parametrize(
    ("directive", "fault"), [("@slider", "classic scoring"), ("@ladder", "none was found")]
)
def test_a_part_that_cannot_be_true_under_these_rules_is_refused(project, capsys, directive, fault):
    edit(project / "mkdocs.yml", "min_group: 3", "min_group: 20")
    (project / "lessons/one.yml").unlink()
    (project / "docs/index.md").write_text(f"# Play\n\n{directive}\n")
    assert main(["check"]) != 0
    assert re.search(f"index.md:3: {directive}: .*{fault}", capsys.readouterr().err)


def test_a_command_uses_the_game_of_the_site_that_its_files_are_in(capsys):
    assert main(["check", str(EXAMPLE / "lessons")]) == 0
    assert main(["check", str(EXAMPLE / "lessons"), str(ROOT / "lessons/home")]) == 2
    assert "different games" in capsys.readouterr().err


def test_the_schema_names_the_sites_kinds(project, capsys):
    assert main(["schema"]) == 0
    assert '"enum": ["ruby", "pearl", "opal"]' in json.dumps(json.loads(capsys.readouterr().out))


@pytest.mark.parametrize("scoring", ["none", "{group: n^2, clear: 50}"])
def test_generated_puzzles_are_in_the_sites_letters_words_and_rules(project, capsys, scoring):
    edit(project / "mkdocs.yml", "{group: 10n^2-20n, clear: 500}", scoring)
    for plural in ("rubies", "pearls", "opals"):
        edit(project / "mkdocs.yml", f"plural: {plural}", f"plural: '{plural}: \"#1\"'")
    assert main(["generate", "falling", "--level", "1", "--seed", "1", "--out", "new"]) == 0
    text = (project / "new/falling-01.yml").read_text("utf-8")
    assert re.search(r"board: \|\n(  [ABC. ]+\n)+goal", text)
    assert re.search("hint: .*(rubies|pearls|opals): ", text)
    assert ("top score takes" in text) == (scoring != "none")
    assert main(["check", "new"]) == 0
    assert main(["generate", "pair"]) == 2
    assert "this site's rules take no pair" in capsys.readouterr().err


def luminance(colour):
    parts = [part / 255 for part in bytes.fromhex(colour)]
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_a_letter_can_be_read_on_any_colour_by_day_and_by_night():
    for colour in range(0x1000):
        tile = Tile("A", "a", "a", f"#{colour:03x}", None, "")
        styles = game_styles(SiteGame(tiles=(tile,)))
        day, night = re.findall(r"--lt-square: #(\w+);.*?fill='(black|white)'", styles)
        for square, ink in (day, night):
            ground = luminance(square) + 0.05
            assert (ground / 0.05 if ink == "black" else 1.05 / ground) >= 4.5, tile.colour


def test_an_authors_art_stands_on_their_colour_or_on_none(project):
    edit(project / "mkdocs.yml", "plural: pearls", "plural: pearls, image: art/ruby.svg")
    styles = game_styles(read_game(project / "mkdocs.yml"))
    ruby, _, *pearl = map(bytes.fromhex, re.findall(r"--lt-square: #(\w+)", styles)[:4])
    assert ruby.hex() == "ffdddd"
    assert [len(set(grey)) for grey in pearl] == [1, 1]
