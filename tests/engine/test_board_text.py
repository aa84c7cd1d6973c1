import random
import re

import pytest

from lasttile import BoardTextError, parse_board
from tests.support import naive

BOARD = ".2..\n135.\n4421"


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        "0200/1350/4421",
        ".K../FOC./TTKF/",
        ".k..\nfoc.\nttkf",
        ".🏠..\n🐸🍊🐤.\n🌷🌷🏠\ufe0f🐸",
        ". 2 . .  \n1 3 5 .\n4 4 2 1\n\n",
        ",2,,\n1,3,5,\n4,4,2,1",
        ";2;;;\n1;3;5;;\n;;;;\n4;4;2;1;\n;;;;",
        "\t2\t\t\n1\t3\t5\t\n4\t4\t2\t1",
        '"","2","",""\n"1","3","5",""\n"4","4","2","1"',
        "., 2, ., .\n1, 3, 5, .\n4, 4, 2, 1",
        ",,2,,\n,1,3,5,\n,4,4,2,1",
        "\t.2..\n\t135.\n\t4421",
        "\ufeff.2..\r\n135.\r\n4421\r\n",
        ".2..\r135.\r4421",
        "# mine\n.2.. # top\n\n135.\n4421",
        ".....\n.2...\n135..\n4421.",
        "4x3c5:0,2,0,0,1,3,5,0,4,4,2,1",
        "A game\n4x3c5s2r:0,2,0,0,1,3,5,0,4,4,2,1\n",
    ],
)
def test_every_form_gives_the_same_board(text):
    assert str(parse_board(text)) == BOARD


@pytest.mark.parametrize(
    "title",
    ["Board", "Test", "Puzzle 12", "level1", "Saved 12/25/2026", "My board,,,", "sep=;", "パズル"],
)
def test_a_title_is_dropped(title):
    assert str(parse_board(f"{title}\n{BOARD}")) == BOARD


@pytest.mark.parametrize("title", ["Board", "Frogs and tulips", "Take the top off"])
def test_a_title_is_dropped_from_a_board_of_letters(title):
    assert str(parse_board(f"{title}\nFKOT\nTOKF")) == "1234\n4321"


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("", 1, 1, "no board"),
        ("123\n12\n123", 2, 2, "ragged"),
        ("1234\n123\n123", 1, 4, "ragged"),
        ("1,2\n1,2,3\n1,2,3", 1, 3, "ragged"),
        ("11\n1.", 1, 2, "floating"),
        ("11/../11", 1, 1, "floating"),
        ("1.1\n1.1", 2, 2, "gap"),
        (".1\n.1", 2, 1, "gap"),
        ("123\n1?3", 2, 2, "'?' is not a tile"),
        ("12x4\n1234", 1, 3, "'x' is not a tile"),
        ("1xy4\n1234", 1, 2, "'x' is not a tile"),
        ("l2345\n1234", 1, 1, "'l' is not a tile"),
        ("FKXT\nFKOT", 1, 3, "'X' is not a tile"),
        ("FKoX\nFKOT", 1, 4, "'X' is not a tile"),
        ("1,2,abc,4\n1,2,3,4", 1, 5, "'a' is not a tile"),
        ("about 1,2,2,4\n1,3,3,4", 1, 1, "'a' is not a tile"),
        ("#REF!,2,2,4\n1,3,3,4", 1, 1, "'#' is not a tile"),
        ("1,2\n#N/A,2\n1,2", 2, 1, "'#' is not a tile"),
        ("🐸🐶\n🐸🐸", 1, 2, "is not a tile"),
        ("Title\n12x4\n1234", 2, 3, "'x' is not a tile"),
        ("12x/123/123", 1, 3, "'x' is not a tile"),
        ("1,10\n1,1,1", 1, 4, "more than one tile"),
        ("1" * 41, 1, 41, "columns is over the limit of 40"),
        ("1\n" * 41, 41, 1, "rows is over the limit of 40"),
        pytest.param("1" * 1_100_000, 1, 1, "1 MB", id="huge"),
        ("2x2c2:1,2,1", 1, 7, "is 3, but 2x2 needs 4"),
        ("2x1c2:1,3", 1, 9, "from 0 to 2"),
        ("99x2c2:1", 1, 1, "40x40"),
        ("1x1c10:1", 1, 1, "limit of 9"),
        ("2x1c2:1,1\n2x1c2:2,2", 2, 1, "one board to a file"),
    ],
)
def test_a_fault_is_named_with_its_place(text, line, column, cause):
    with pytest.raises(BoardTextError, match=re.escape(cause)) as caught:
        parse_board(text)
    assert (caught.value.line, caught.value.column) == (line, column)


def test_a_typo_anywhere_is_never_dropped():
    for seed in range(2000):
        draw = random.Random(seed)
        rows = naive.to_text(naive.random_position(seed, most_side=8)).split("/")
        alphabet = draw.choice(["1234", "FKOT", "fkot", "🐸🏠🍊🌷"])
        cells = [list(row.translate(str.maketrans("1234", alphabet))) for row in rows]
        row = draw.choice([cells[0], draw.choice(cells)])
        row[draw.randrange(len(row))] = draw.choice("xlI?é*")
        joint = draw.choice(["", " ", ",", "\t"])
        with pytest.raises(BoardTextError, match="is not a tile"):
            parse_board("\n".join(map(joint.join, cells)))


def test_any_text_gives_a_board_or_a_message():
    boards = 0
    for seed in range(5000):
        draw = random.Random(seed)
        text = "".join(draw.choices('112.0F,;\t /\n"#xc:🐸', k=draw.randint(0, 12)))
        try:
            board = parse_board(text)
        except BoardTextError:
            continue
        assert parse_board(str(board)) == board
        boards += 1
    assert boards > 500


def test_tathams_game_ids_are_read(outside_data):
    for path in (outside_data / "tatham").iterdir():
        width, height, _ = map(int, re.findall(r"\d+", path.stem))
        boards = [parse_board(line) for line in path.read_text().split()]
        assert [(board.width, board.height) for board in boards] == [(width, height)] * 50
