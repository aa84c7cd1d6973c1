"""Each of our parsers gives a result or a clear error. LASTTILE_FUZZ multiplies the rounds."""

import copy
import json
import os
import re

import markdown
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lasttile import BoardTextError, parse_board
from lasttile.authoring.errors import LessonError
from lasttile.core.entries import Entry
from lasttile.core.saves_file import read_file, write_file
from lasttile.core.store import Store
from lasttile.same.deals.variant import Variant
from lasttile.same.play import record
from lasttile.same.play.saved_games import SavedGames
from lasttile.same.play.view import dialogs
from lasttile.same.sandbox import sharing
from lasttile.site import runtime
from lasttile.site.extension import BoardExtension
from lasttile.site.lessons import lesson_from_text
from tests.engine.test_full_game import RELEASED_LINK, RELEASED_SAVES
from tests.support.medium import Medium
from tests.support.node import run_in_node
from tests.support.site import ROOT
from tests.support.thorough import IS_THOROUGH

SCALE = float(os.environ.get("LASTTILE_FUZZ", 1 if IS_THOROUGH else 0.3))
NOISE = [*"\n\r\t\0 ,;/.-:=#\"'<>{}[]`~@019aZx_²٣é🐸\ufeff\u2028", "9" * 30, "9" * 5000, "    "]
ODD_VALUES = [None, "", 0, -1, 2, 10**30, 1.5, True, [], {}, [[]], "0,0", "99,99", "R", "{x}", "@"]
PYTHONS_OWN_WORDS = re.compile(r"invalid literal|unpack|Exceeds the limit|arg is an empty|None")
PLACES = st.integers(0, 2**16)
# Where, what goes in (noise, nothing, or the text from another place), and how much goes out.
EDITS = st.tuples(PLACES, st.sampled_from([*NOISE, ""]) | PLACES, st.sampled_from([0, 1, 5]))
SOME_EDITS = st.lists(EDITS, min_size=1, max_size=2) | st.lists(EDITS, min_size=1, max_size=6)


def edited(text, edits):
    for place, noise, cut in edits:
        at = place % (len(text) + 1)
        if isinstance(noise, int):
            noise = text[noise % (len(text) + 1) :][:9]
        text = text[:at] + noise + text[at + cut :]
    return text


def mutants(samples):
    return st.builds(edited, st.sampled_from(samples), SOME_EDITS)


def for_each(inputs, rounds, action):
    @settings(
        max_examples=round(rounds * SCALE),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    @given(inputs)
    def run(text):
        action(text)

    run()


def check(read, inputs, rounds, error_class):
    outcomes = set()

    def attempt(text):
        try:
            read(text)
            outcomes.add("read")
        except error_class as error:
            outcomes.add("refused")
            message = str(error)
            # A lesson reports all its faults at once, so the limit is on each one.
            assert all(10 < len(fault) < 500 for fault in re.split(r"\n(?=lesson:)", message))
            assert not PYTHONS_OWN_WORDS.search(message)

    for_each(inputs, rounds, attempt)
    assert outcomes == {"read", "refused"}


def test_board_text():
    samples = ["Title\r\n.TK\r\nOOK # x\r\nTTK", '"1";;"3"\n1;2;3', "2x2c3s2:1,0,2,3", "🐸🏠/🍊🌷"]
    samples += ["[[0, 1],\n [1, 0]]", ",0,1\n0,1,NA\n1,2,2", "2 3\nRGB\nBGR", "|1|2|\n|-|-|\n|1|2|"]
    check(parse_board, mutants(samples), 3000, BoardTextError)


def test_links():
    def follow(fragment):
        link = sharing.read_link(fragment) or record.read_link(fragment)
        return link.replayed() if isinstance(link, record.Record) else link

    samples = ["b1=042-332-442", "b1%3Dr2c2-01-22", "d1=wide-1995", RELEASED_LINK]
    check(follow, mutants(samples), 3000, ValueError)


def test_a_file_of_saves():
    check(read_file, mutants([write_file([Entry("a:1:b", -3, "c d")])]), 3000, ValueError)


@pytest.mark.parametrize("name", [name for name in RELEASED_SAVES if name[0] in "gs"])
def test_an_imported_entry_whose_checksum_is_right_but_whose_text_is_not(name):
    opened = []

    def attempt(text):
        store = Store(Medium())
        store.put(Entry(name, 1, text.strip()))
        saved_games = SavedGames(store, int)
        games, table = saved_games.games(), saved_games.table("small", hinted=True)
        markup = dialogs.games_html(Variant("wide"), games, "2027-01-01")
        assert "<<" not in f"{markup}{dialogs.top_html(table, '')}"
        sessions = [saved_games.resume(id) for id, _ in games]
        opened.append(any(sessions + table))
        assert any(sessions + table) or store.message or not games

    for_each(mutants([RELEASED_SAVES[name].split(" ", 2)[2]]), 500, attempt)
    assert any(opened)


@pytest.mark.slow
def test_what_a_reader_can_paste_or_open_on_micropython():
    samples = [
        "🐸🏠/🍊🌷",
        "1,2\n3,4",
        "Title\n,0,1\n0,1,NA\n1,2,2",
        "[[0, 1],\n [1, 0]]",
        "b1=042-332",
        RELEASED_LINK,
        write_file([Entry("a:1:b", 3, "")]),
    ]
    code = """
import json
from lasttile import parse_board
from lasttile.core import saves_file
from lasttile.same.deals.variant import Variant
from lasttile.same.play import record
from lasttile.same.sandbox import sharing
for line in open("/app/inputs"):
    for read in (parse_board, sharing.read_link, record.read_link, saves_file.read_file):
        try:
            result = read(json.loads(line))
            if isinstance(result, record.Record):
                result.replayed()
            print("read")
        except ValueError:
            print("refused")
"""
    texts = []
    for_each(mutants(samples), 1000, texts.append)
    assert len(texts) >= 1000 * SCALE
    inputs = "\n".join(json.dumps(text, ensure_ascii=False) for text in texts)
    outcomes = run_in_node(runtime.MICROPYTHON, code, {"inputs": inputs})
    assert (len(outcomes), set(outcomes)) == (4 * len(texts), {"read", "refused"})


def places_in(tree):
    keys = tree if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ()
    for key in keys:
        yield tree, key
        yield from places_in(tree[key])


def test_lessons():
    pages = "".join(path.read_text("utf-8") for path in sorted(ROOT.glob("docs/manual/*.md")))
    samples = re.findall(r"```yaml\n(format:.*?)```", pages, re.DOTALL)
    trees = [yaml.safe_load(sample) for sample in samples]
    parts = [(key, parent[key]) for tree in trees for parent, key in places_in(tree)]

    @st.composite
    def grafts(draw):
        tree = copy.deepcopy(draw(st.sampled_from(trees)))
        for _ in range(draw(st.integers(1, 2))):
            places = list(places_in(tree))
            parent, key = places[draw(st.integers(0, len(places) - 1))]
            other_key, other = copy.deepcopy(draw(st.sampled_from(parts)))
            if draw(st.booleans()):
                tree[other_key] = other
            else:
                parent[key] = copy.deepcopy(draw(st.just(other) | st.sampled_from(ODD_VALUES)))
        return yaml.safe_dump(tree, sort_keys=False)

    check(lesson_from_text, grafts(), 400, LessonError)
    check(lesson_from_text, mutants(samples), 400, LessonError)


def test_blocks_and_directives_in_a_page(tmp_path, monkeypatch):
    monkeypatch.setenv("LASTTILE_CACHE", str(tmp_path))
    page = "!!! note\n\n    ```lasttile\n    .TK/OOK/TTK\n    ```\n\n> @slider\n\n@swap line\n"

    def convert(text):
        extensions = ["admonition", "fenced_code", BoardExtension(tmp_path)]
        assert "\x02" not in markdown.markdown(text, extensions=extensions)

    check(convert, mutants([page]), 200, ValueError)
