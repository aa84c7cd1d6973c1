"""Writes the manual's API page from the docstrings: `python -m tests.support.api_page`."""

import inspect
import re

import lasttile
from tests.support.site import ROOT

ORDER = (
    "parse_board deal Board Rules Game solve Verdict explain play BoardTextError IllegalMoveError"
)
MADE_BY_CALLERS = ("Game", "Rules")
WITH_PRIVATE_MEMBERS = ("Rules",)


def api_page():
    names = ORDER.split()
    assert sorted(names) == lasttile.__all__
    parts = [
        "<!-- Written from the docstrings by `python -m tests.support.api_page`. -->",
        "# Python API",
        lasttile.__doc__.strip(),
        "The manual also has [board text](commands.md#board-text) and"
        " [scoring](commands.md#scoring).",
        "```pycon\n>>> from lasttile import Board, Game, Rules, explain, parse_board, play, solve"
        "\n```",
    ]
    for name in names:
        item = getattr(lasttile, name)
        parts.append(f"## {name}")
        if inspect.isfunction(item) or name in MADE_BY_CALLERS:
            parts.append(f"`{call(name, item)}`")
        parts.append(re.sub(r"(?s)(>>> .*)", r"```pycon\n\1\n```", inspect.cleandoc(item.__doc__)))
        if inspect.isclass(item) and name not in WITH_PRIVATE_MEMBERS and (rows := members(item)):
            parts.append("\n".join(["| Member | Gives |", "| --- | --- |", *rows]))
    return "\n\n".join(parts) + "\n"


def call(name, function):
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return name + str(inspect.Signature(bare))


def members(public_class):
    return [
        f"| `{call(name, member) if callable(member) else name}` | {member.__doc__.strip()} |"
        for name in vars(public_class)
        for member in [getattr(public_class, name)]
        if not name.startswith("_") and not inspect.ismemberdescriptor(member)
    ]


if __name__ == "__main__":
    (ROOT / "docs/manual/api.md").write_text(api_page(), "utf-8")
