"""Keeps the parts of the site that know only the usual game out of a site that has another."""

from pathlib import Path

from lasttile.authoring.feature import Directive, UsageError
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.same.rules.rules import DEFAULT_RULES
from lasttile.same.setup.game import site_game
from lasttile.ui.markup import Markup


def for_usual_rules(directive: Directive, kinds: int) -> Directive:
    """For one that rests on the fast solver, on stock deals or on classic scoring."""

    def checked(lessons: Path, words: list[str]) -> Markup:
        if site_game().rules != DEFAULT_RULES:
            raise UsageError(
                "it knows only groups of 2 and classic scoring, and this site has its own rules;"
                " show lessons and puzzles instead"
            )
        if len(KIND_NAMES) < kinds:
            raise UsageError(f"it needs {kinds} kinds, and this site has {len(KIND_NAMES)}")
        return directive(lessons, words)

    return checked
