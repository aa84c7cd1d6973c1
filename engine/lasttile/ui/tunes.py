"""The site's music and sound effects, as notes."""

from typing import TypeAlias

# A voice, a MIDI pitch, and a start and a length in seconds.
Note: TypeAlias = tuple[str, int, float, float]

BAR_SECONDS = 2.6

_PENTATONIC = (0, 2, 4, 7, 9)
# Each bar: the root of its chord, its third, and eight beats of tune as places in the scale.
_BARS = (
    (48, 4, "5.6.7..."),
    (45, 3, "7.6.4..."),
    (41, 4, "5.4.5.7."),
    (43, 4, "6...3..."),
    (48, 4, "5.6.7.8."),
    (45, 3, "9.8.7..."),
    (41, 4, "6.5.4.6."),
    (48, 4, "5......."),
    (41, 4, "..9.8.9."),
    (48, 4, "7...5..."),
    (50, 3, "..6.7.9."),
    (43, 4, "8...6..."),
    (45, 3, "7.8.7.5."),
    (41, 4, "4...5.6."),
    (43, 4, "6.3.4.6."),
    (48, 4, "5......."),
)


def _scale(place: int) -> int:
    """One scale for music and effects, so that no tap clashes with the tune."""
    return 60 + 12 * (place // 5) + _PENTATONIC[place % 5]


def run(voice: str, places: list[int], gap: float, length: float, start: float = 0) -> list[Note]:
    return [
        (voice, _scale(place), start + index * gap, length) for index, place in enumerate(places)
    ]


def bar(number: int) -> list[Note]:
    root, third, tune = _BARS[number % len(_BARS)]
    beat = BAR_SECONDS / len(tune)
    above = root if root > 47 else root + 12
    notes: list[Note] = [("bass", root, 0, BAR_SECONDS)]
    for index, interval in enumerate((7, 12 + third, 12, 12 + third)):
        notes.append(("harp", above + interval, (2 * index + 1) * beat, 0.9))
    for index, place in enumerate(tune):
        if place != ".":
            notes.append(("flute", _scale(int(place)), index * beat, 1.3))
    return notes


def burst(size: int) -> list[Note]:
    """A bigger group climbs higher."""
    return run("pop", list(range(4, 4 + min(size - 1, 9))), 0.04, 0.16)


def bonus() -> list[Note]:
    return run("bell", [7, 8, 10, 12], 0.09, 0.7, start=0.25)


def refusal() -> list[Note]:
    return run("thud", [-4, -5], 0.07, 0.1)


def undo() -> list[Note]:
    return run("pop", [5, 3, 1], 0.05, 0.12)


def magic() -> list[Note]:
    return run("bell", [5, 9, 6, 10, 7, 11], 0.05, 0.3)


def victory() -> list[Note]:
    return run("bell", [5, 7, 8, 10, 8, 10, 12, 15], 0.12, 0.9, start=0.3)


def game_over() -> list[Note]:
    return run("pop", [4, 3, 2, 0], 0.22, 0.5, start=0.4)
