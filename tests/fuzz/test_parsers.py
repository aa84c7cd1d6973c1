"""Each of our parsers gives a result or a clear error. LASTTILE_FUZZ multiplies the rounds."""

import copy
import json
import os
import random
import re

import markdown
import pytest
import yaml

from lasttile import BoardTextError, parse_board
from lasttile.game import sandbox
from lasttile.game.entries import Entry, read_file, write_file
from lasttile.game.play import record
from lasttile.game.play.ledger import Ledger
from lasttile.game.shelves import Store
from lasttile.lesson.errors import LessonError
from lasttile.lesson.library import lesson_from_text
from lasttile.site import runtime
from lasttile.site.extension import BoardExtension
from lasttile.view.play import panels
from tests.engine.test_full_game import RELEASED_LINK, RELEASED_SAVES
from tests.support.medium import Medium
from tests.support.node import run_in_node
from tests.support.site import ROOT

SCALE = int(os.environ.get("LASTTILE_FUZZ", "1"))
NOISE = [*"\n\r\t\0 ,;/.-:=#\"'<>{}[]`~@019aZx_²٣é🐸\ufeff\u2028", "9" * 30, "9" * 5000, "    "]
ODD_VALUES = [None, "", 0, -1, 2, 10**30, 1.5, True, [], {}, [[]], "0,0", "99,99", "R", "{x}", "@"]
PYTHONS_OWN_WORDS = re.compile(r"invalid literal|unpack|Exceeds the limit|arg is an empty|None")


def mutants(samples, rounds):
    for seed in range(rounds * SCALE):
        draw = random.Random(seed)
        text = draw.choice(samples)
        for _ in range(draw.choice([1, 1, 2, 6])):
            at, other = draw.randrange(len(text) + 1), draw.randrange(len(text) + 1)
            noise = draw.choice([draw.choice(NOISE), "", text[other : other + 9]])
            text = text[:at] + noise + text[at + draw.choice([0, 0, 1, 1, 5]) :]
        yield text


def check(read, inputs, error_class):
    outcomes = set()
    for given in inputs:
        try:
            read(given)
            outcomes.add("read")
        except error_class as error:
            outcomes.add("refused")
            message = str(error)
            assert 10 < len(message) < 500, given
            assert not PYTHONS_OWN_WORDS.search(message), given
    assert outcomes == {"read", "refused"}


def test_board_text():
    samples = ["Title\r\n.TK\r\nOOK # x\r\nTTK", '"1";;"3"\n1;2;3', "2x2c3s2:1,0,2,3", "🐸🏠/🍊🌷"]
    check(parse_board, mutants(samples, 3000), BoardTextError)


def test_links():
    def follow(fragment):
        link = sandbox.read_link(fragment) or record.read_link(fragment)
        return link.replayed() if isinstance(link, record.Record) else link

    check(follow, mutants(["b1=042-332-442", "d1=wide-1995", RELEASED_LINK], 3000), ValueError)


def test_a_file_of_saves():
    check(read_file, mutants([write_file([Entry("a:1:b", -3, "c d")])], 3000), ValueError)


@pytest.mark.parametrize("name", [name for name in RELEASED_SAVES if name[0] in "gs"])
def test_an_imported_entry_whose_checksum_is_right_but_whose_text_is_not(name):
    opened = 0
    for text in mutants([RELEASED_SAVES[name].split(" ", 2)[2]], 500):
        store = Store(Medium())
        store.put(Entry(name, 1, text.strip()))
        ledger = Ledger(store, int)
        games, table = ledger.games(), ledger.table("small", hinted=True)
        markup = panels.games_html("wide", games, "2027-01-01") + panels.table_html(table, "")
        assert "<<" not in markup
        sittings = [ledger.resume(id) for id, _ in games]
        opened += any(sittings + table)
        assert any(sittings + table) or store.message or not games
    assert opened


def test_what_a_reader_can_paste_or_open_on_micropython():
    samples = [
        "🐸🏠/🍊🌷",
        "1,2\n3,4",
        "b1=042-332",
        RELEASED_LINK,
        write_file([Entry("a:1:b", 3, "")]),
    ]
    code = """
import json
from lasttile import parse_board
from lasttile.game import entries, sandbox
from lasttile.game.play import record
for line in open("/app/inputs"):
    for read in (parse_board, sandbox.read_link, record.read_link, entries.read_file):
        try:
            result = read(json.loads(line))
            if isinstance(result, record.Record):
                result.replayed()
            print("read")
        except ValueError:
            print("refused")
"""
    texts = list(mutants(samples, 1000))[-1000:]
    inputs = "\n".join(json.dumps(text, ensure_ascii=False) for text in texts)
    outcomes = run_in_node(runtime.MICROPYTHON, code, {"inputs": inputs})
    assert (len(outcomes), set(outcomes)) == (4000, {"read", "refused"})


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

    def grafts():
        for seed in range(400 * SCALE):
            draw = random.Random(seed)
            tree = copy.deepcopy(draw.choice(trees))
            for _ in range(draw.randint(1, 2)):
                parent, key = draw.choice(list(places_in(tree)))
                other_key, other = copy.deepcopy(draw.choice(parts))
                if draw.random() < 0.4:
                    tree[other_key] = other
                else:
                    parent[key] = draw.choice([other, copy.deepcopy(draw.choice(ODD_VALUES))])
            yield yaml.safe_dump(tree, sort_keys=False)

    check(lesson_from_text, [*grafts(), *mutants(samples, 400)], LessonError)


def test_blocks_and_directives_in_a_page(tmp_path, monkeypatch):
    monkeypatch.setenv("LASTTILE_CACHE", str(tmp_path))
    page = "!!! note\n\n    ```lasttile\n    .TK/OOK/TTK\n    ```\n\n> @slider\n\n@swap line\n"

    def convert(text):
        extensions = ["admonition", "fenced_code", BoardExtension(tmp_path)]
        assert "\x02" not in markdown.markdown(text, extensions=extensions)

    check(convert, mutants([page], 200), ValueError)
