"""What differs from one SameGame to another, as one value that every board carries."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.core.bundling import UNBUNDLED

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from lasttile.same.rules.formula import Formula

UNDO_COST = 10
STANDARD_CLEAR_BONUS = 1000

CLASSIC, STANDARD, FORMULA, NO_SCORE = "classic", "standard", "formula", "none"
SCORINGS = (CLASSIC, STANDARD)

if UNBUNDLED:
    NAMED_SCORINGS = (CLASSIC, STANDARD, NO_SCORE)
    SLIDES = ("left", "right")
    MAX_MIN_GROUP = 20


def group_points(size: int) -> int:
    return (size - 2) ** 2


def group_gain(size: int) -> int:
    """What a group adds to a classic score: its points, and one for each tile that leaves."""
    return group_points(size) + size


def bonus_total(kinds_gone: int) -> int:
    """Classic bonuses double: 100 for the first kind cleared, 200 for the second, and so on."""
    return 100 * ((1 << kinds_gone) - 1)


def classic_score(points: int, counts: dict[int, int], kinds_at_start: int) -> int:
    """`counts` has the number of tiles of each kind that is left."""
    return points + bonus_total(kinds_at_start - len(counts)) - sum(counts.values())


def standard_score(points: int, counts: dict[int, int]) -> int:
    if not counts:
        return points + STANDARD_CLEAR_BONUS
    return points - sum([group_points(count) for count in counts.values()])


def _value(coefficients: Iterable[int], n: int) -> int:
    value = 0
    for coefficient in coefficients:
        value = value * n + coefficient
    return value


class Rules:
    """The rules that a board carries, and hands on to each board that a move makes from it.

    `min_group` is the fewest tiles that can be taken, from 2 to 20. `scoring` is "classic",
    "standard", "none" or a formula, as in a [lesson](own-game.md#rules); MicroPython reads no
    formula. With `slide="right"`, a board is written against the right edge, and its columns go on
    counting from the left edge as it was first written. Any other value is a `ValueError`.

    >>> rules = Rules(3, {"group": "n(n-1)", "clear": 500, "left": "-10n"}, slide="right")
    >>> game = Game(parse_board("2./21/11/12", rules=rules))
    >>> game.score, game.take(0, 0), game.score
    (-70, 4, -18)
    >>> parse_board("2111", rules=rules).take(1, 0)
    <Board ...2>
    """

    def __init__(
        self,
        min_group: int = 2,
        scoring: str | dict[str, Any] | Formula = CLASSIC,
        slide: str = "left",
    ) -> None:
        if UNBUNDLED:
            _check(min_group, scoring, slide)
            if isinstance(scoring, dict):
                from lasttile.same.rules.formula import read_formula

                scoring = read_formula(scoring)
        self.min_group = min_group
        self.slide = slide
        self.scoring = scoring if isinstance(scoring, str) else FORMULA
        group, self.clear, left = scoring if isinstance(scoring, (tuple, list)) else ((), 0, ())
        self.group, self.left = tuple(group), tuple(left)
        self.slides_right = slide == "right"
        self.has_score = scoring != NO_SCORE

    def fields(self) -> tuple[int, str | Formula, str]:
        """The arguments that make these rules again, even after a trip through JSON."""
        formula = self.group, self.clear, self.left
        return self.min_group, formula if self.scoring == FORMULA else self.scoring, self.slide

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.fields() == other.fields()

    def __hash__(self) -> int:
        return hash(self.fields())

    def points(self, size: int) -> int:
        """What a group earns by its size alone."""
        return group_points(size) if self.scoring in SCORINGS else _value(self.group, size)

    def score(self, points: int, counts: dict[int, int], kinds_at_start: int) -> int:
        if self.scoring == CLASSIC:
            return classic_score(points, counts, kinds_at_start)
        if self.scoring == STANDARD:
            return standard_score(points, counts)
        return points + _value(self.left, sum(counts.values())) + (0 if counts else self.clear)

    def gain(self, size: int, counts: dict[int, int], kind: int) -> int:
        """What a group adds to the score, bonuses apart. The tiles that leave no longer cost."""
        points, tiles, of_its_kind = self.points(size), sum(counts.values()), counts[kind]
        if self.scoring == STANDARD:
            left = of_its_kind - size
            return points + group_points(of_its_kind) - (group_points(left) if left else 0)
        deduction = (-1, 0) if self.scoring == CLASSIC else self.left
        return points + _value(deduction, tiles - size) - _value(deduction, tiles)

    if UNBUNDLED:

        def __repr__(self) -> str:
            scoring: object = self.scoring
            if scoring == FORMULA:
                from lasttile.same.rules.formula import write_polynomial

                group, left = write_polynomial(self.group), write_polynomial(self.left)
                scoring = {"group": group, "clear": self.clear, "left": left}
            return f"Rules(min_group={self.min_group}, scoring={scoring!r}, slide={self.slide!r})"

        def changed(
            self, min_group: int | None = None, scoring: str | None = None, slide: str | None = None
        ) -> Rules:
            least, own_scoring, side = self.fields()
            return Rules(min_group or least, scoring or own_scoring, slide or side)


if UNBUNDLED:

    def _check(min_group: object, scoring: object, slide: object) -> None:
        if not (isinstance(min_group, int) and 2 <= min_group <= MAX_MIN_GROUP):
            limits = f"from 2 to {MAX_MIN_GROUP}"
            raise ValueError(f"min_group must be a whole number {limits}, not {min_group!r}")
        is_formula = isinstance(scoring, (tuple, list)) and len(scoring) == 3
        if not (is_formula or isinstance(scoring, dict) or scoring in NAMED_SCORINGS):
            choices = "'classic', 'standard', 'none' or a dict such as {'group': 'n(n-1)'}"
            raise ValueError(f"scoring must be {choices}, not {scoring!r}")
        if slide not in SLIDES:
            raise ValueError(f"slide must be 'left' or 'right', not {slide!r}")


DEFAULT_RULES = Rules()
