"""Reads `rules`, for a site or for one lesson."""

from lasttile.authoring.faults import Keys
from lasttile.authoring.fields import Field
from lasttile.same.rules.formula import MAX_COEFFICIENT, PARTS, Formula, read_part
from lasttile.same.rules.rules import MAX_MIN_GROUP, NAMED_SCORINGS, SLIDES, Rules


def read_rules(field: Field, base: Rules) -> Rules:
    """A rule that is not named stays as it is in `base`."""
    least, scoring, slide = base.fields()
    with Keys(field, (), ("min_group", "scoring", "slide")) as keys:
        return Rules(
            keys.read("min_group", lambda size: size.integer(2, MAX_MIN_GROUP), least),
            keys.read("scoring", _scoring, scoring),
            keys.read("slide", lambda side: side.choice(SLIDES), slide),
        )


def _scoring(field: Field) -> str | Formula:
    if not field.is_mapping:
        if not field.is_list and any(sign.isdigit() or sign == "^" for sign in field.text()):
            raise field.error("write a formula as `scoring: {group: n^2, clear: 500}`")
        return field.choice(NAMED_SCORINGS)
    with Keys(field, (), PARTS) as keys:
        clear = keys.read("clear", lambda bonus: bonus.integer(0, MAX_COEFFICIENT), 0)
        return keys.read("group", _polynomial, ()), clear, keys.read("left", _polynomial, ())


def _polynomial(field: Field) -> tuple[int, ...]:
    try:
        return read_part(field.name, field.text())
    except ValueError as error:
        raise field.error(str(error)) from None
