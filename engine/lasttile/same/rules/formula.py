"""Reads a score formula as people write it. It is parsed, and never run. It needs CPython."""

import ast
import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest

PARTS = ("group", "clear", "left")
MAX_DEGREE = 4
MAX_COEFFICIENT = 1_000_000
_EXAMPLES = {"group": "10n^2-20n", "left": "-10n"}
_MAX_LENGTH = 100
_SPELLINGS = str.maketrans({"−": "-", "×": "*", "·": "*", "²": "^2", "³": "^3", "N": "n"})
_IMPLIED_PRODUCT = re.compile(r"(?<=[0-9n)]) *(?=[n(])")

Polynomial = list[int]  # coefficients, from the constant up
# For a group, a clear and the tiles left. Here coefficients run from the highest power down.
Formula = tuple[tuple[int, ...], int, tuple[int, ...]]


def read_formula(parts: Mapping[str, object]) -> Formula:
    """The three `PARTS`, or a `ValueError`. One that is not named is 0."""
    for name in parts:
        if name not in PARTS:
            raise ValueError(f"a formula has the keys group, clear and left, and not {name!r}")
    clear = parts.get("clear", 0)
    if type(clear) is not int or not 0 <= clear <= MAX_COEFFICIENT:
        limit = f"{MAX_COEFFICIENT:,}"
        raise ValueError(f"clear must be a whole number from 0 to {limit}, not {clear!r}")
    group, left = (read_part(name, str(parts.get(name, 0))) for name in ("group", "left"))
    return group, clear, left


def read_part(name: str, text: str) -> tuple[int, ...]:
    try:
        return tuple(read_polynomial(text))
    except ValueError as error:
        raise ValueError(
            f"{name} must be a polynomial in n with whole coefficients, such as {_EXAMPLES[name]},"
            f" and {text[:40]!r} is not: {error}"
        ) from None


def write_polynomial(coefficients: Sequence[int]) -> str:
    """As `read_polynomial` reads it."""
    terms = []
    for power, coefficient in enumerate(reversed(coefficients)):
        number = f"{coefficient:+}"
        if power and abs(coefficient) == 1:
            number = number[0]
        if coefficient:
            terms.append(number + {0: "", 1: "n"}.get(power, f"n^{power}"))
    return "".join(reversed(terms)).removeprefix("+") or "0"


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
