"""The stored ticks of finished boards."""

from lasttile.core.entries import is_entry_name
from lasttile.core.finished import FinishedBoards, board_id
from lasttile.core.saves_file import read_file, write_file
from lasttile.core.store import Store
from tests.support.medium import Medium

FORMAT_1 = "Last Tile saves 1\nfinished:1:how-to-play/aim 1 30cace3b\nend 1\n"


def test_a_tick_is_exported_and_opens_elsewhere():
    here, there = Store(Medium()), Store(Medium())
    FinishedBoards(here).add(board_id("how-to-play/aim", "how-to-play/"))
    assert write_file(here.entries()) == FORMAT_1
    for entry in read_file(FORMAT_1):
        there.put(entry)
    finished = FinishedBoards(there)
    assert (finished.has("how-to-play/aim"), finished.has("how-to-play/take")) == (True, False)
    finished.remove("how-to-play/aim")
    assert there.entries() == []


def test_every_board_has_an_id_of_its_own_that_can_be_stored():
    boards = [("typed-1", "a/"), ("typed-1", "b/"), ("leçon", "a/"), ("x" * 300, "a/"), ("x", "a/")]
    ids = {board_id(*board) for board in boards}
    assert len(ids) == len(boards)
    assert all(is_entry_name(f"finished:1:{id}") for id in ids)
    assert board_id("leçon", "b/") in ids
