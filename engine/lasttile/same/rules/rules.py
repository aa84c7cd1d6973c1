"""What differs from one SameGame to another, as one value that every board carries."""

from __future__ import annotations

from typing import TYPE_CHECKING

SCORINGS = ("classic", "standard")
UNDO_COST = 10
STANDARD_CLEAR_BONUS = 1000

if TYPE_CHECKING:
    from collections.abc import Iterable

CLASSIC, STANDARD, FORMULA, NO_SCORE = "classic", "standard", "formula", "none"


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


class Rules:
    """The smallest group, and the scoring: one of the four above.

    A formula pays `clear` for an empty board, and for a group the polynomial in its size whose
    `coefficients` run from the highest power down.
    """

    def __init__(
        self,
        min_group: int = 2,
        scoring: str = CLASSIC,
        coefficients: Iterable[int] = (),
        clear: int = 0,
    ) -> None:
        self.min_group = min_group
        self.scoring = scoring
        self.coefficients = tuple(coefficients)
        self.clear = clear
        self.has_score = scoring != NO_SCORE
        # The fast searches take any pair, and the fast player knows two scorings.
        self.has_fast_search = min_group == 2
        self.has_fast_player = self.has_fast_search and scoring in (CLASSIC, STANDARD)

    def fields(self) -> tuple[int, str, tuple[int, ...], int]:
        return self.min_group, self.scoring, self.coefficients, self.clear

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.fields() == other.fields()

    def __hash__(self) -> int:
        return hash(self.fields())

    def points(self, size: int) -> int:
        """What a group earns by its size alone."""
        if self.scoring in (CLASSIC, STANDARD):
            return group_points(size)
        points = 0
        for coefficient in self.coefficients:
            points = points * size + coefficient
        return points

    def gain(self, size: int, of_its_kind: int) -> int:
        """What a group adds to the score, bonuses apart, when its kind has so many tiles."""
        points, left = self.points(size), of_its_kind - size
        if self.scoring == STANDARD:  # the penalty for the kind shrinks too
            return points + group_points(of_its_kind) - (group_points(left) if left else 0)
        return points + size if self.scoring == CLASSIC else points

    def score(self, points: int, counts: dict[int, int], kinds_at_start: int) -> int:
        if self.scoring == CLASSIC:
            return classic_score(points, counts, kinds_at_start)
        if self.scoring == STANDARD:
            return standard_score(points, counts)
        return points if counts else points + self.clear


DEFAULT_RULES = Rules()
