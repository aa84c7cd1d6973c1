import pytest

from lasttile.same.board.view.board import counter_colour, dog_mood
from lasttile.same.lesson.build.feature import gain_in_pairs


@pytest.mark.parametrize(
    ("colour", "counts"),
    [("plain", (0, 39)), ("cyan", (40, 44)), ("yellow", (45, 49)), ("red", (50, 171))],
)
def test_counter_colours_on_wide(colour, counts):
    assert {counter_colour(count, 171) for count in counts} == {colour}


@pytest.mark.parametrize(
    ("mood", "sizes"),
    [("sad", (2, 3)), ("perky", (4, 5)), ("happy", (6, 9)), ("delighted", (10, 99))],
)
def test_the_dogs_moods(mood, sizes):
    assert {dog_mood(size, over=False) for size in sizes} == {mood}
    assert {dog_mood(size, over=True) for size in sizes} == {"lying"}


def test_gain_in_pairs():
    assert [gain_in_pairs(size) for size in (2, 3, 5, 10)] == [2, 4, 6, 10]
