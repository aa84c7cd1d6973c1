"""However a board is spelled, the reader gives that board or an error, and never another board."""

import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lasttile import Board, BoardTextError, parse_board
from lasttile.same.rules.text import messages, read_board
from tests.support.thorough import IS_THOROUGH

SCALE = float(os.environ.get("LASTTILE_FUZZ", 1 if IS_THOROUGH else 0.3))
BOARD = "1213/2211/3312"


def rows_of(board):
    return str(board).replace("\n", "/")


@pytest.mark.parametrize(
    ("text", "rows", "note"),
    [
        ("---3\n2211", "...3/2211", None),
        ("___3\n2211", "...3/2211", None),
        ("⬜⬜⬜🍊\n🏠🏠🐸🐸", "...3/2211", None),
        ("-1 -1 1 -1 -1\n2 2 1 3 3", "..1../22133", None),
        ("NA,NA,1,NA,NA\n2,2,1,3,3", "..1../22133", None),
        ("n/a,N/A,1E+00\n2,2,1", "..1/221", None),
        (",,1.0\n2.0,2.0,1.0", "..1/221", None),
        ("0 1 0 2\n1 1 0 0\n2 2 0 1", BOARD, "counted from 0"),
        ("-1 0\n1 1", ".1/22", "counted from 0"),
        ("01\n11", ".1/11", "0 was read as an empty cell"),
        ("RGRB\nGGRR\nBBRG", BOARD, "R G B"),
        ("BABC\nAABB", "2123/1122", "A B C"),
        ("Colours\nrgrb\nggrr\nbbrg", BOARD, "line 1 as a title: 'Colours'"),
        ("3 4\n1 2 1 3\n2 2 1 1\n3 3 1 2", BOARD, "gives the size"),
        ("4x3\n1213\n2211\n3312", BOARD, "gives the size"),
        ("[[1, 2, 1, 3], [2, 2, 1, 1], [3, 3, 1, 2]]", BOARD, "first column was read as tiles"),
        (json.dumps({"board": [[1, 1], [3, 1]]}, indent=1), "11/31", None),
        ('["1213", "2211", "3312"]', BOARD, None),
        ("[[1 2 1]\n [1 1 3]]", "121/113", None),
        ("array([[1., 2.],\n       [2., 1.]])", "12/21", None),
        ("| | |\n|---|:-:|\n| 1 | |\n| 2 | 2 |", "1./22", None),
        ("```text\n1213\n2211\n3312\n```", BOARD, None),
        (",0,1,2,3\n0,1,2,1,3\n1,2,2,1,1\n2,3,3,1,2", BOARD, "numbers the rows"),
        ("   0  1  2  3\n0  1  2  1  3\n1  2  2  1  1\n2  3  3  1  2", BOARD, "names the columns"),
        ('"","V1","V2"\n"1",1,2\n"2",2,2', "12/22", "numbers the rows"),
        ("1,2,3,4\nF,K,F,O\nK,K,F,F\nO,O,F,K", BOARD, "names the columns"),
        ("1 1213\n2 2211\n3 3312", BOARD, "numbers the rows"),
        ("1,2,3\n3,3,1", "123/331", "Line 1 was read as tiles"),
        ("112 233\n221 133", "112233/221133", None),
        ("2x2:1,1,2,2", "11/22", None),
        ("1. 1 1 2\n2. 3 3 2", "112/332", "numbers the rows"),
        ("1. 112\n2. 332", "112/332", "numbers the rows"),
        ("1. 1. 2.\n2. 3. 2.", "112/232", None),
        ("2 1 1 2\n1 3 3 2\n  a b c", "112/332", "names the columns"),
        ("LEVEL\nA A B B C\nA A B B C", "11223/11223", "as a title"),
        ("🟥🟥🟦\n🟩🟩🟦", "112/332", "🟥 🟦 🟩"),
        ("Today\n⬜ 🔴 🔵\n🟢 🟢 🔵", ".12/332", "as a title"),
        ("❤️❤️🍊\n🍇🍇🍊", "112/332", "as kinds"),
        ("👍🏽👍🏽🇩🇪\n👩‍🚀👩‍🚀🇩🇪", "112/332", "as kinds"),
        ("🟥🟥🟦\n⬛⬛🟦", "112/332", "as kinds"),
        ("1️⃣1️⃣2️⃣\n3️⃣3️⃣2️⃣", "112/332", None),
        ("red red blue\ngreen green blue", "112/332", "red blue green"),
        ("Red,,\nGreen,green,BLUE", "1../223", "red green blue"),
        ("frog frog kennel/chick chick kennel", "112/552", "as kinds"),
        ('{"board": "112/332"}', "112/332", None),
        ('# mine\n```json\n{"board": "112/332"}\n```', "112/332", None),
        ("{'level': '112/332'}", "112/332", None),
        (json.dumps({"id": "7", "board": "🟥🟥🔵\n⭐⭐🔵", "size": [2, 3]}), "112/332", "as kinds"),
        (json.dumps(["🟥🟥🟦", "🟩🟩🟦"]), "112/332", "as kinds"),
    ],
)
def test_an_ordinary_form_is_read_and_explained(text, rows, note):
    reading = read_board(text)
    assert rows_of(reading.board) == rows
    assert note in " ".join(reading.notes) if note else not reading.notes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1122 3344", "one row or several"),
        ("1,2;3,4", "commas and semicolons"),
        ("# one\n1122\n3344\n\n# two\n1212\n2121\n1111", "second board"),
        ("11\n22\n\n12\n21", "second board"),
        ("11/22\n12/21", "second board"),
        ("[[[1,2],[2,1]],[[1,1],[2,2]]]", "second board"),
        ("0,1,2,3\n1,2,1,3\n2,2,1,1", "numbers for the rows or columns"),
        ("1,2,3,4\n1,2,1,3\n2,2,1,1", "numbers for the rows or columns"),
        ("15 15\n1 2 1\n2 2 1", "gives the size as 15 by 15"),
        ("xxx3\n2211", "'x' is not a tile"),
        ("empty,empty,1\n2,2,1", "'e' is not a tile"),
        ("Board: 1122\n3344", "'B' is not a tile"),
        ("1,2\n#DIV/0!,2", "line 2, column 1: '#' is not a tile"),
        ("hello world", "'h' is not a tile"),
        ("LEVEL\nAABBC\nAABBC", "a title or a row"),
        ("FKOTCFK\nKKK\nKKK", "ragged"),
        ("🔴🔴⚪\n🔵🔵⚪", "a tile or an empty cell"),
        ("🟥🟥🟦 🟩🟩🟦", "one row or several"),
        ("red,blue\n<b>red,blue", "line 2, column 1: '<b>red' is not a tile"),
        ("🟥🟥1\n🟩🟩🟦", "'1' does not go with '🟥'"),
        ("gren blu red\nred red blue\nred red blue", "'gren' is not a tile"),
        ('{"board": "112/3x2"}', "in the string 'board', at line 1, column 6: 'x'"),
        ('{"one": "11", "two": "22"}', 'under the key "board"'),
        ('{"board": "1122", "rows": 2}', "is one row"),
        ('{"board": "1122"', "not valid JSON"),
        ("https://example.org/play/", "this is a link"),
        ("4x3c3s2#777", "random seed"),
        ("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1", "save file"),
    ],
)
def test_a_doubtful_form_is_refused_by_name(text, cause):
    with pytest.raises(BoardTextError, match=cause):
        parse_board(text)


def test_the_typed_samples(outside_data):
    folder = outside_data / "typed-boards"
    for name, answer in json.loads((folder / "answers.json").read_text()).items():
        try:
            assert rows_of(parse_board((folder / name).read_text("utf-8"))) == answer["board"], name
        except BoardTextError:
            assert answer["may_be_refused"], name


boards = st.lists(st.text("12345", min_size=1, max_size=12), min_size=1, max_size=12).map(Board)
ALPHABETS = ["12345", "FKOTC", "fkotc", "🐸🏠🍊🌷🐤", "01234", "ABCDE", "RGBYP", "rgbyo"]
ALPHABETS += ["🟥🟦🟩🟨🟪", "🔴🔵🟢⚫⚪", "🍎🍊🍇🍌🍓", ["❤️", "⭐", "☘️", "👍🏽", "🇯🇵"]]
ALPHABETS += [["red", "Blue", "green", "orange", "WHITE"]]
GAPS = [".", "0", "-", "_", "-1", "NA", "nan", "⬜", "", "?", "*", "x", "empty"]
TITLES = ["", "Board", "Puzzle 12", "My board,,,", "level1", "Saved 12/25/2026", "# 1122", "パズル"]
TITLES += ["LEVEL", "MY BOARD", "easy", "🎉 Daily 🎉", "Red and blue"]
LAYOUTS = [
    *[("", between, "") for between in ("", " ", ",", ", ", ";", "\t")],
    ("| ", " | ", " |"),
    ('"', '","', '"'),
    ("[", ", ", "],"),
    (" [", " ", "]"),
]
LABELS = [str, lambda n: str(n + 1), lambda n: f"V{n + 1}", lambda n: chr(65 + n)]
MARKS = ["", "", ".", ")", ":"]


@st.composite
def spellings(draw):
    """A board, its text, and the notes that excuse a text that is also another board's."""
    board, alphabet = draw(boards), draw(st.sampled_from(ALPHABETS))
    layouts = LAYOUTS[1:] if "red" in alphabet else LAYOUTS
    left, between, right = draw(st.sampled_from(layouts))
    gaps = [gap for gap in GAPS if gap not in [*alphabet] and (gap or between.strip(" "))]
    gap = draw(st.sampled_from([gap for gap in gaps if between or len(gap) == 1]))
    signs = dict(zip(".12345", [gap, *alphabet], strict=True))
    rows = [[signs[sign] for sign in row] for row in str(board).split()]
    excuses = [messages.ZERO_IS_EMPTY] if "0" in alphabet else []
    extra = draw(st.sampled_from(["", "", "size", "top", "side", "both"]))
    if extra == "size":
        rows.insert(0, [str(board.height), str(board.width)])
    elif between and min(board.height, board.width) >= 3:
        if extra in ("top", "both"):
            rows.insert(0, [*map(draw(st.sampled_from(LABELS)), range(board.width))])
        if extra in ("side", "both"):
            numbers = [*map(draw(st.sampled_from(LABELS[:2])), range(board.height))]
            mark = draw(st.sampled_from(MARKS))
            side = [""] * (extra == "both") + [number + mark for number in numbers]
            rows = [[label, *row] for label, row in zip(side, rows, strict=True)]
    lines = [left + between.join(row) + right for row in rows]
    if extra == "size" and not between:
        lines[0] = " ".join(rows[0])
    title = draw(st.sampled_from(TITLES))
    if extra:
        excuses += [messages.KEPT_ROW.format(line=2), messages.KEPT_COLUMN]
    text = draw(st.sampled_from(["\n", "\r\n"])).join([title, *lines])
    # Nothing in the text numbers a writer's own letters, or a count from 0 that has no 0.
    is_numbered = alphabet in ALPHABETS[:4] or (alphabet == "01234" and "1" in str(board))
    return board, text, is_numbered, excuses


def pattern(board):
    """The board with its kinds renamed in the order that they appear."""
    names = {".": ".", "\n": "\n"}
    return [names.setdefault(sign, len(names)) for sign in str(board)]


@settings(derandomize=True, deadline=None, database=None, max_examples=int(600 * SCALE))
@given(spellings())
def test_any_spelling_gives_that_board_or_an_error(spelling):
    board, text, is_numbered, excuses = spelling
    try:
        reading = read_board(text)
    except BoardTextError:
        return
    is_right = reading.board == board if is_numbered else pattern(reading.board) == pattern(board)
    assert is_right or set(excuses) & set(reading.notes)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.lists(st.text("123456789", min_size=1, max_size=9), min_size=1, max_size=9).map(Board))
def test_a_boards_own_text_is_read_with_no_note(board):
    reading = read_board(str(board))
    assert (reading.board, reading.notes) == (board, [])
