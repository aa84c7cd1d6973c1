"""The `lasttile` command line: its arguments, and how it ends."""

import argparse
import io
import math
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from lasttile.authoring.errors import LessonError
from lasttile.cli.errors import BAD_INPUT, BROKEN_PIPE, INTERRUPTED, BadInputError
from lasttile.core.digits import is_digits

_USUALLY = "default: that of the lesson or the site, which is usually {}"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message} (see `{self.prog} --help`)")


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file's name or an author's words may not fit the console's encoding.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            options = _parser().parse_args(arguments)
            return int(options.run(options))
        finally:
            _flush_output()
    except (BadInputError, LessonError) as error:
        print(f"lasttile: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if isinstance(error, BrokenPipeError):
            return BROKEN_PIPE
        place = error.filename2 or error.filename or "cannot write"
        print(f"lasttile: {place}: {error.strerror or error}", file=sys.stderr)
        return BAD_INPUT


def _flush_output() -> None:
    try:
        print(end="", flush=True)
    except OSError:
        # Or Python complains again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _parser() -> argparse.ArgumentParser:
    # These take most of the start-up, and in here Ctrl-C is caught.
    from importlib.metadata import version

    from lasttile.cli import boards, generate, lessons, new, play, read, site
    from lasttile.cli.game import in_its_game
    from lasttile.cli.jobs import MOST_JOBS
    from lasttile.same.puzzles.generator import FEWEST_TILES, MOST_TILES
    from lasttile.same.puzzles.ideas import IDEAS
    from lasttile.same.puzzles.puzzle import LEVELS, QUESTIONS
    from lasttile.same.rules.board import MAX_KINDS, MAX_SIDE
    from lasttile.same.rules.deal import MAX_SEED, SHAPES
    from lasttile.same.rules.rules import MAX_MIN_GROUP, SCORINGS, SLIDES

    parser = _Parser(prog="lasttile", description="Build the Last Tile site, and solve boards.")
    parser.add_argument("--version", action="version", version=version("lasttile"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, run: object, summary: str, json: bool = False
    ) -> argparse.ArgumentParser:
        # No abbreviations: a later flag would break the scripts that used one.
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.set_defaults(run=run)
        if json:
            added.add_argument("--json", action="store_true", help="one JSON object for each file")
        return added

    starter = command("new", new.new, "write a starter site with one lesson")
    starter.add_argument("folder", metavar="DIR", help="files that are there already are kept")

    serve = command("serve", site.serve, "serve the site, and reload it on a change")
    serve.add_argument(
        "--port", type=_from(1, 65535), default=8000, metavar="N", help="default: 8000"
    )

    build = command("build", site.build, "build the site")
    build.add_argument("--site-dir", metavar="DIR", help="where to write it (default: site)")
    build.add_argument("--site-url", metavar="URL", help="the address that it will have")
    build.add_argument("--zensical", action="store_true", help="with Zensical, not MkDocs")

    summary = "write one live board as a bare page, and print its iframe"
    embedder = command("embed", in_its_game(site.embed, "lesson"), summary)
    embedder.add_argument("lesson", metavar="LESSON", help="a lesson file of either game")
    embedder.add_argument("--out", required=True, metavar="DIR", help="gets index.html and assets")
    embedder.add_argument(
        "--lang", metavar="CODE", help="default: that of the lesson's site, or en"
    )

    prepare = command("prepare", site.prepare, "write a project that Zensical builds")
    prepare.add_argument("folder", metavar="DIR", help="a new folder, or one prepared before")

    check = command(
        "check", in_its_game(lessons.check, "paths"), "prove what lessons claim", json=True
    )
    check.add_argument(
        "paths", nargs="*", metavar="PATH", help="lessons, pages or folders (default: the site)"
    )

    summary = "start a language's catalogue, or bring catalogues up to date"
    translated = command("translate", in_its_game(lessons.translate, "dir"), summary)
    translated.add_argument("languages", nargs="*", metavar="CODE", help="default: all in DIR")
    translated.add_argument("--dir", default="locales", metavar="DIR", help="default: locales")

    command("schema", in_its_game(lessons.schema), "print the JSON Schema of lesson files")

    solve = command(
        "solve", in_its_game(boards.solve, "files"), "say whether boards can be cleared", json=True
    )
    player = command("play", in_its_game(play.play, "files"), "find high-scoring lines", json=True)
    summary = "tell how to clear boards, one rescue at a time"
    explainer = command("explain", in_its_game(boards.explain, "files"), summary, json=True)
    explainer.add_argument(
        "--tile", type=_cell, metavar="C,R", help="also say when this tile goes, and with which"
    )
    for searching in (solve, player, explainer):
        searching.add_argument(
            "files", nargs="+", metavar="FILE", help="board text or a lesson; - is standard input"
        )
        searching.add_argument(
            "--seconds", type=_seconds, default=10, metavar="S", help="for each board (default: 10)"
        )
    player.add_argument("--scoring", choices=SCORINGS, help=_USUALLY.format("classic"))
    player.add_argument(
        "--jobs", type=_from(1, MOST_JOBS), default=1, metavar="N", help="cores (default: 1)"
    )

    replay = command(
        "replay", in_its_game(boards.replay, "file"), "play a line of moves and score it", json=True
    )
    replay.add_argument("file", metavar="FILE", help="board text or a lesson; - is standard input")
    replay.add_argument(
        "--moves",
        help='column,row from 0 at the bottom left, as in "0,0 2,1" (default: the solution)',
    )
    replay.add_argument("--scoring", choices=SCORINGS, help=_USUALLY.format("classic"))
    for ruled in (solve, player, explainer, replay):
        about = f"the fewest tiles that can be taken; {_USUALLY.format(2)}"
        ruled.add_argument("--min-group", type=_from(2, MAX_MIN_GROUP), metavar="N", help=about)
        about = f"the edge that columns close toward; {_USUALLY.format('left')}"
        ruled.add_argument("--slide", type=str.lower, choices=SLIDES, help=about)

    reader = command("read", read.read, "print the board in a screenshot", json=True)
    reader.add_argument("picture", metavar="PICTURE", help="such as a PNG; - is standard input")
    for flag in ("--rows", "--columns"):
        about = "give both, if the size is misread"
        reader.add_argument(flag, type=_from(1, MAX_SIDE), metavar="N", help=about)

    dealer = command("deal", generate.deal, "print a random board")
    dealer.add_argument("--seed", type=_whole_number, metavar="N", help="default: any")
    dealer.add_argument("--shape", type=str.lower, choices=SHAPES, help="default: wide")
    dealer.add_argument("--rows", type=_whole_number, metavar="N", help="default: 9")
    dealer.add_argument("--columns", type=_whole_number, metavar="N", help="default: 19")
    dealer.add_argument("--kinds", type=_whole_number, default=5, metavar="N", help="default: 5")

    maker = command(
        "generate",
        in_its_game(generate.generate, "out"),
        "find puzzles that need an idea",
        json=True,
    )
    maker.add_argument("idea", nargs="+", choices=IDEAS, metavar="IDEA", help=", ".join(IDEAS))
    maker.add_argument(
        "--level", type=_from(1, LEVELS), metavar="N", help=f"1 to {LEVELS} (default: rising)"
    )
    maker.add_argument(
        "--count", type=_from(1, generate.MOST_PUZZLES), default=1, metavar="N", help="default: 1"
    )
    maker.add_argument("--ask", choices=QUESTIONS, help="make it a question")
    for flag, least, most, about in (
        ("--safe-moves", 1, 3, "no line loses within so many moves"),
        ("--spread", 1, 200, "the least points from the lowest winning score to par"),
        ("--tiles", FEWEST_TILES, MOST_TILES, f"a large board, of {FEWEST_TILES} to {MOST_TILES}"),
        ("--rows", 1, generate.MOST_ON_A_SIDE, "with --columns: a full board of that size"),
        ("--columns", 1, generate.MOST_ON_A_SIDE, "default: the level decides the size"),
        ("--kinds", 2, MAX_KINDS, "default: the idea and the size decide"),
    ):
        maker.add_argument(flag, type=_from(least, most), default=0, metavar="N", help=about)
    maker.add_argument("--stage", metavar="NAME", help="names the files (default: the idea)")
    maker.add_argument("--seed", type=_from(0, MAX_SEED), metavar="N", help="default: any")
    maker.add_argument("--out", metavar="DIR", help="add lesson files here, in place of printing")
    maker.add_argument(
        "--seconds", type=_seconds, default=60, metavar="S", help="for each puzzle (default: 60)"
    )
    return parser


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"must be a number above 0, not {text!r}")
    return seconds


def _whole_number(text: str) -> int:
    if not is_digits(text, 29):
        raise argparse.ArgumentTypeError(f"must be a whole number, not {text[:30]!r}")
    return int(text)


def _from(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= _whole_number(text) <= most:
            cause = f"must be a number from {least} to {most}, not {text!r}"
            raise argparse.ArgumentTypeError(cause)
        return int(text)

    return number


def _cell(text: str) -> tuple[int, int]:
    column, _, row = (part.strip() for part in text.partition(","))
    if not (is_digits(column) and is_digits(row)):
        cause = f"must be column,row from 0 at the bottom left, such as 2,0, not {text[:30]!r}"
        raise argparse.ArgumentTypeError(cause)
    return int(column), int(row)
