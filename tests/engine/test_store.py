"""Shelves of entries, over a medium that can be blocked, filled and damaged."""

import random

import pytest

from lasttile.core.entries import Entry
from lasttile.core.saves_file import read_file, write_file
from lasttile.core.store import CANNOT_SAVE, DAMAGED, NEWER, Store
from tests.support.medium import Medium

RELEASED_FILE = "Last Tile saves 1\nscores:1:a.b -12 2f286e86 some text\nend 1\n"


def test_the_released_format_of_an_entry_and_a_file():
    assert write_file([Entry("scores:1:a.b", -12, "some text")]) == RELEASED_FILE
    [entry] = read_file("\ufeff" + RELEASED_FILE.replace("\n", " \r\n\r\n"))
    assert (entry.id, entry.rank, entry.text) == ("a.b", -12, "some text")


def test_the_higher_rank_wins_whichever_tab_writes_last():
    backend = Medium()
    one, other = (Store(backend).collection("stars", 1, str) for _ in range(2))
    assert [one.put("a", 3), other.put("b", 1), other.put("a", 2)] == [True, True, False]
    assert [(entry.id, entry.rank) for entry, _ in one.ranked()] == [("a", 3), ("b", 1)]
    other.keep_best(1)
    assert list(backend.texts) == ["stars:1:a"]


def test_a_save_wins_even_if_the_clock_goes_back():
    backend = Medium()
    collection = Store(backend).collection("games", 1, str)
    collection.save("a", "first")
    backend.time -= 1000
    collection.save("a", "second")
    assert collection.get("a")[1] == "second"


@pytest.mark.parametrize("damage", ["", "{broken", "3 00000000 7", Entry("n:1:a", 3, "x").packed()])
def test_damaged_data_is_set_aside_and_not_overwritten(damage):
    backend = Medium({"n:1:a": damage})
    store = Store(backend)
    collection = store.collection("n", 1, int)
    assert (collection.ranked(), store.message) == ([], DAMAGED)
    collection.put("a", 1, "5")
    assert collection.get("a")[1] == 5
    assert [entry.text for entry in store.entries("aside:")] == [f'["n:1:a", "{damage}"]']


def test_damaged_data_that_cannot_be_moved_stays_where_it_is():
    backend = Medium({"n:1:a": "x" * 100_000})
    collection = Store(backend).collection("n", 1, int)
    collection.put("a", 1, "5")
    assert (collection.get("a")[1], backend.texts) == (5, {"n:1:a": "x" * 100_000})


def test_newer_data_is_left_alone():
    backend = Medium({"n:2:a": "who knows"})
    store = Store(backend)
    store.collection("n", 1, int).put("a", 1, "5")
    assert store.message == NEWER
    store.entries()
    assert backend.texts["n:2:a"] == "who knows"


def test_without_storage_the_visit_goes_on_and_says_so():
    backend = Medium(writable=False)
    store = Store(backend)
    collection = store.collection("n", 1, int)
    collection.put("a", 1, "5")
    assert (collection.get("a")[1], store.message, backend.texts) == (5, CANNOT_SAVE, {})
    backend.writable = True
    collection.put("a", 2, "6")
    assert (store.message, list(backend.texts)) == ("", ["n:1:a"])


def test_a_changed_file_is_read_as_it_was_or_refused():
    entries = [Entry(f"n:1:{number}", number, f"text {number}") for number in range(5)]
    text, draw, refused = write_file(entries), random.Random(1), 0
    for _ in range(2000):
        at = draw.randrange(len(text))
        changed = text[:at] + draw.choice(["", "9", "\n", " ", "-", "é", "\0", "٣"])
        changed += text[at + draw.choice([0, 1, 30, 999]) :]
        try:
            assert write_file(read_file(changed)) == text
        except ValueError as error:
            refused += "that file" in str(error).lower() or "not a file" in str(error)
    assert refused > 1500
