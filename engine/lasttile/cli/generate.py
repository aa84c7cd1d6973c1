"""`generate` finds puzzles that need an idea, and `deal` prints a random board."""

import json
import re
import secrets
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import cycle
from pathlib import Path

import lasttile
from lasttile.authoring.cache import lesson_files
from lasttile.authoring.errors import LessonError
from lasttile.authoring.files import read_text, write_whole
from lasttile.cli.errors import FAILED, BadInputError
from lasttile.same.analysis.graph import GameGraph
from lasttile.same.course.generated import as_lesson_file
from lasttile.same.lesson.build.draft import read_draft
from lasttile.same.puzzles.boards import Frame
from lasttile.same.puzzles.generator import MOST_TILES, PuzzleGenerator, PuzzleSpec
from lasttile.same.puzzles.grading import grade
from lasttile.same.puzzles.ideas import IDEAS, Idea
from lasttile.same.puzzles.puzzle import ASK_CLEARABLE, LEVELS
from lasttile.same.rules.board import Board
from lasttile.same.rules.deal import SHAPES
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.same.search.budget import advance, deadline_after
from lasttile.same.setup.game import site_game

MOST_PUZZLES = 1000
MOST_ON_A_SIDE = 12
_MOST_AT_RANDOM = 25  # tiles; a larger random board has too many positions
_RANDOM_SEEDS = 1_000_000_000


def generate(options: Namespace) -> int:
    ideas, seed = [IDEAS[name] for name in options.idea], _chosen_seed(options)
    frame = Frame(options.rows, options.columns, options.kinds, site_game().rules)
    for idea in ideas:
        _check(idea, options)
        _check_frame(idea, frame, options.tiles)
    folder = _made_folder(options.out) if options.out else None
    generator = PuzzleGenerator(seed, list(_boards_in(folder)) if folder else [])
    # A long run would leave no room to go on rising at every step.
    must_rise = not options.level and options.count <= LEVELS and len(ideas) == 1
    last_difficulty = 0.0
    for number, (level, idea) in enumerate(zip(_levels(options), cycle(ideas)), 1):
        grown = _is_grown(idea, frame)
        spec = PuzzleSpec(
            idea,
            level,
            options.ask or idea.usual_question,
            harder_than=last_difficulty if must_rise else 0,
            safe_moves=options.safe_moves,
            spread=options.spread,
            tiles=options.tiles or (frame.tiles if grown else 0),
            frame=replace(frame, kinds=frame.kinds or min(idea.kinds, len(KIND_NAMES)))
            if grown
            else frame,
        )
        graph = _found(generator, spec, options.seconds)
        if not graph:
            cause = f"found no new puzzle in {options.seconds:g} s"
            other = "--level" if not (frame.tiles or frame.kinds) else "--level, size or --kinds"
            print(f"lasttile: {cause}; try more --seconds or another {other}", file=sys.stderr)
            return FAILED
        last_difficulty = grade(graph).difficulty
        text = as_lesson_file(graph, spec)
        path = _saved(text, folder, options.stage or idea.name) if folder else None
        if options.json:
            print(json.dumps(_fields(graph, seed, path, text)), flush=True)
        elif path:
            print(f"{path}: {grade(graph)}", flush=True)
        else:
            print(("---\n" if number > 1 else "") + text, end="", flush=True)
    return 0


def _check(idea: Idea, options: Namespace) -> None:
    """Refuse what no search could find."""
    rules = site_game().rules
    if idea.needs_pairs and rules.min_group > 2:
        raise BadInputError(f"{idea.name} is about pairs, and this site's rules take no pair")
    if (idea.for_points or options.spread) and not rules.has_score:
        asked = idea.name if idea.for_points else "--spread"
        raise BadInputError(f"{asked} is about the score, and this site's rules have none")
    if options.ask and idea.for_points:
        raise BadInputError(f"--ask is about clearing, and {idea.name} is about the score")
    if options.ask == ASK_CLEARABLE and not idea.may_be_impossible:
        raise BadInputError(f"a board that needs {idea.name} can always be cleared; try search")
    if (options.ask or idea.usual_question) and (options.safe_moves or options.spread):
        raise BadInputError("--safe-moves and --spread are for puzzles that ask no question")
    if options.tiles and (idea.kinds not in (0, 5) or idea.may_be_impossible):
        raise BadInputError(f"--tiles makes clearable boards of many kinds, unlike {idea.name}")
    if options.stage and not re.fullmatch("[a-z0-9-]+", options.stage):
        raise BadInputError("--stage takes a name of small letters, digits and hyphens")


def _check_frame(idea: Idea, frame: Frame, tiles: int) -> None:
    if bool(frame.rows) != bool(frame.columns):
        raise BadInputError("give both --rows and --columns")
    if frame.kinds > len(KIND_NAMES):
        raise BadInputError(f"--kinds is {frame.kinds}, but there are tiles for {len(KIND_NAMES)}")
    if idea.name == "two-kinds" and frame.kinds not in (0, idea.kinds):
        raise BadInputError(f"a board that needs {idea.name} has {idea.kinds} kinds")
    if not frame.tiles:
        return
    if tiles:
        raise BadInputError("give --tiles, or --rows and --columns, and not both")
    size = f"{frame.rows} by {frame.columns}"
    least = frame.rules.min_group * (frame.kinds or idea.kinds or 2) + 1
    if not least <= frame.tiles <= MOST_TILES:
        raise BadInputError(
            f"{size} is {frame.tiles} tiles; this puzzle takes {least} to {MOST_TILES}"
        )
    if idea.in_one_line and min(frame.rows, frame.columns) > 1:
        raise BadInputError(f"a board that needs {idea.name} has one row or one column")


def _is_grown(idea: Idea, frame: Frame) -> bool:
    """Growing makes only clearable boards, from a row of groups."""
    is_large = frame.tiles > _MOST_AT_RANDOM and min(frame.rows, frame.columns) > 1
    return is_large and not idea.may_be_impossible


def _levels(options: Namespace) -> list[float]:
    if options.level or options.count == 1:
        return [options.level or LEVELS // 2] * int(options.count)
    return [1 + (LEVELS - 1) * step / (options.count - 1) for step in range(options.count)]


def _found(generator: PuzzleGenerator, spec: PuzzleSpec, seconds: float) -> GameGraph | None:
    deadline = deadline_after(seconds)
    return advance(generator.search(spec), lambda: time.monotonic() < deadline)


def _fields(graph: GameGraph, seed: int, path: Path | None, text: str) -> dict[str, object]:
    board = str(graph.start.board).replace("\n", "/")
    file = str(path) if path else None
    return {"board": board, **asdict(grade(graph)), "seed": seed, "file": file, "lesson": text}


def _made_folder(name: str) -> Path:
    try:
        Path(name).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInputError(f"{name}: cannot make this folder: {error.strerror}") from None
    return Path(name)


def _boards_in(folder: Path) -> Iterator[Board]:
    for path in lesson_files(folder):
        # Another game's lesson, or one half written, holds no board to repeat.
        with suppress(LessonError):
            yield read_draft(read_text(path)).board


def _saved(text: str, folder: Path, stage: str) -> Path:
    """Under the next number, never in a gap: readers may hold stars for a name that has gone."""
    names = (re.fullmatch(rf"{stage}-(\d+)", path.stem) for path in folder.iterdir())
    number = max((int(name[1]) for name in names if name), default=0) + 1
    path = folder / f"{stage}-{number:02}.yml"
    try:
        write_whole(path, text)
    except OSError as error:
        raise BadInputError(f"{path}: cannot write the file: {error.strerror}") from None
    return path


def deal(options: Namespace) -> int:
    if options.shape and (options.rows, options.columns) != (None, None):
        raise BadInputError("give --shape, or --rows and --columns, but not both")
    rows, columns = SHAPES[options.shape or "wide"]
    rows = rows if options.rows is None else options.rows
    columns = columns if options.columns is None else options.columns
    seed = _chosen_seed(options)
    try:
        board = lasttile.deal(seed, rows=rows, columns=columns, kinds=options.kinds)
    except ValueError as error:
        raise BadInputError(f"--{error}") from None
    print(
        f"# lasttile deal --seed {seed} --rows {rows} --columns {columns} --kinds {options.kinds}"
    )
    print(board)
    return 0


def _chosen_seed(options: Namespace) -> int:
    return secrets.randbelow(_RANDOM_SEEDS) if options.seed is None else int(options.seed)
