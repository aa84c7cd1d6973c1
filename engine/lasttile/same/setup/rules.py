"""Reads `rules`, for a site or for one lesson. A score formula is parsed, and never run."""

import ast
import re
from itertools import zip_longest

from lasttile.authoring.faults import Keys
from lasttile.authoring.fields import Field
from lasttile.same.rules.rules import CLASSIC, FORMULA, NO_SCORE, STANDARD, Rules

NAMED_SCORINGS = (CLASSIC, STANDARD, NO_SCORE)
MAX_MIN_GROUP = 20

Scoring = tuple[str, tuple[int, ...], int]

MAX_DEGREE = 4
MAX_COEFFICIENT = 1_000_000
_MAX_LENGTH = 100
_SPELLINGS = str.maketrans({"−": "-", "×": "*", "·": "*", "²": "^2", "³": "^3", "N": "n"})
_IMPLIED_PRODUCT = re.compile(r"(?<=[0-9n)]) *(?=[n(])")

Polynomial = list[int]  # coefficients, from the constant up


def read_rules(field: Field, base: Rules) -> Rules:
    """A rule that is not named stays as it is in `base`."""
    with Keys(field, (), ("min_group", "scoring")) as keys:
        least = keys.read("min_group", lambda size: size.integer(2, MAX_MIN_GROUP), base.min_group)
        return Rules(least, *keys.read("scoring", _scoring, base.fields()[1:]))


def _scoring(field: Field) -> Scoring:
    if not field.is_mapping:
        if not field.is_list and any(sign.isdigit() or sign == "^" for sign in field.text()):
            raise field.error("write a formula as `scoring: {group: n^2, clear: 500}`")
        return field.choice(NAMED_SCORINGS), (), 0
    with Keys(field, (), ("group", "clear")) as keys:
        clear = keys.read("clear", lambda bonus: bonus.integer(0, MAX_COEFFICIENT), 0)
        return FORMULA, keys.read("group", _formula, ()), clear


def _formula(field: Field) -> tuple[int, ...]:
    try:
        return tuple(read_polynomial(field.text()))
    except ValueError as error:
        raise field.error(
            f"group must be a polynomial in n with whole coefficients, such as 10n^2-20n,"
            f" and {field.text()[:40]!r} is not: {error}"
        ) from None


def read_polynomial(text: str) -> list[int]:
    """Its coefficients from the highest power down, or a `ValueError` that says what is wrong."""
    plain = " ".join(text.translate(_SPELLINGS).split())
    if len(plain) > _MAX_LENGTH:
        raise ValueError(f"it is over {_MAX_LENGTH} characters long")
    if strange := re.search(r"[^0-9n+\-*^() ]", plain):
        raise ValueError(f"it holds {strange[0]!r}")
    try:
        tree = ast.parse(_IMPLIED_PRODUCT.sub("*", plain).replace("^", "**"), mode="eval")
    except SyntaxError:
        raise ValueError("a sign or a bracket is missing or out of place") from None
    return _expanded(tree.body)[::-1]


def _expanded(node: ast.expr) -> Polynomial:
    match node:
        case ast.Constant(int(value)):
            return _checked([value])
        case ast.Name("n"):
            return [0, 1]
        case ast.UnaryOp(ast.UAdd(), operand):
            return _expanded(operand)
        case ast.UnaryOp(ast.USub(), operand):
            return _product([-1], _expanded(operand))
        case ast.BinOp(left, ast.Add(), right):
            return _sum(_expanded(left), _expanded(right))
        case ast.BinOp(left, ast.Sub(), right):
            return _sum(_expanded(left), _product([-1], _expanded(right)))
        case ast.BinOp(left, ast.Mult(), right):
            return _product(_expanded(left), _expanded(right))
        case ast.BinOp(left, ast.Pow(), ast.Constant(int(power))) if power <= MAX_DEGREE:
            base, result = _expanded(left), [1]
            for _ in range(power):
                result = _product(result, base)
            return result
        case ast.BinOp(_, ast.Pow(), _):
            raise ValueError(f"a power must be a whole number from 0 to {MAX_DEGREE}")
    raise ValueError("a sign or a bracket is missing or out of place")


def _sum(one: Polynomial, other: Polynomial) -> Polynomial:
    return _checked([a + b for a, b in zip_longest(one, other, fillvalue=0)])


def _product(one: Polynomial, other: Polynomial) -> Polynomial:
    result = [0] * (len(one) + len(other))
    for power, a in enumerate(one):
        for more, b in enumerate(other):
            result[power + more] += a * b
    return _checked(result)


def _checked(polynomial: Polynomial) -> Polynomial:
    while polynomial and not polynomial[-1]:
        polynomial.pop()
    if len(polynomial) > MAX_DEGREE + 1:
        raise ValueError(f"it goes past n^{MAX_DEGREE}")
    if any(abs(coefficient) > MAX_COEFFICIENT for coefficient in polynomial):
        raise ValueError(f"a coefficient is over {MAX_COEFFICIENT:,}")
    return polynomial
