"""Finds an author's game file by its NAME, reads what it says of itself, and styles its board."""

import ast
import functools
import hashlib
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lasttile.authoring.errors import LessonError, MalformedLessonError
from lasttile.authoring.faults import Faults, Keys
from lasttile.authoring.fields import Field, read_yaml
from lasttile.authoring.files import faults_of, read_bytes, read_text, shown
from lasttile.authoring.tiles import LOOKS, Tile, read_look, read_name, tile_styles
from lasttile.custom.build import runner

BUILT_IN = ("same", "swap")
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
_MOST_PIECES = 64
_MOST_SECONDS = 120  # for one board
_COLOURS = ("#ffe9a8", "#c3dcfa", "#fbcade", "#c9ecb2", "#ffd0a8", "#dfd0fa", "#b8eee6")


@dataclass(frozen=True)
class GameFile:
    path: Path
    name: str
    goal: str
    pieces: tuple[Tile, ...]

    def explore(self, board: str) -> dict[str, Any]:
        """As `runner.Explorer` does."""
        return _run(self.path, board)


def read_game_files(field: Field, folder: Path) -> tuple[Path, ...]:
    """The plugin's `games`. None of them is opened yet."""
    paths = []
    for item in field.items("a game"):
        paths.append(Path(os.path.abspath(folder / item.text().strip())))  # noqa: PTH100 (keeps links)
        if not os.path.isfile(paths[-1]):  # noqa: PTH113 (Path.is_file raises on a very long name)
            raise item.error(f"there is no file {item.text()[:200]!r} beside this one")
    return tuple(dict.fromkeys(paths))


def game_paths(paths: Sequence[Path], faults: Faults | None = None) -> dict[str, Path]:
    """By name. It runs none of the files, and notes the faults of those that it cannot name."""
    named: dict[str, Path] = {}
    for path in paths:
        with (faults or Faults()).noted(), faults_of(path):
            name, line = _name_in(read_text(path))
            if other := named.pop(name, None):
                raise MalformedLessonError(line, f"{shown(other)} has the NAME {name!r} too")
            named[name] = path
    return named


def load_game(path: Path) -> GameFile:
    """It runs the file, unless that is as it was last time."""
    described, source = _run(path, ""), read_text(path)
    with faults_of(path), Faults() as faults:
        with faults.noted(), _value_of("GOAL", described, source) as field:
            goal = field.prose()
        with faults.noted(), _value_of("PIECES", described, source) as field:
            pieces = _pieces(field, path.parent)
        faults.stop_if_any()
        return GameFile(path, _name_in(source)[0], goal, pieces)


def files_of(path: Path) -> list[Path]:
    """Those to watch. A game that is at fault has no pictures yet."""
    files = _code_files(path)
    with suppress(LessonError):
        files += [piece.image for piece in load_game(path).pieces if piece.image]
    return files


def _code_files(path: Path) -> list[Path]:
    """The file, and those beside it that it might import."""
    return sorted({path, *filter(Path.is_file, path.parent.glob("[!.]*.py"))})


def code_stamp(path: Path) -> str:
    digest = hashlib.sha256(os.fsencode(path.name))
    for file in _code_files(path):
        with suppress(LessonError):
            digest.update(read_bytes(file))
    return digest.hexdigest()


def _assignments(source: str) -> dict[str, ast.expr]:
    try:
        body = ast.parse(source).body
    except SyntaxError as error:
        raise MalformedLessonError(error.lineno or 1, f"SyntaxError: {error.msg}") from None
    found = {}
    for node in body:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                if value:
                    found[name] = value
    return found


@functools.cache
def _name_in(source: str) -> tuple[str, int]:
    value = _assignments(source).get("NAME")
    if not (isinstance(value, ast.Constant) and isinstance(value.value, str)):
        cause = 'the file needs its name written out, as in NAME = "pegs"'
        raise MalformedLessonError(value.lineno if value else 1, cause)
    if not _NAME.fullmatch(value.value) or value.value in BUILT_IN:
        cause = "NAME must be up to 40 of a-z, 0-9, - and _, and neither 'same' nor 'swap'"
        raise MalformedLessonError(value.lineno, cause)
    return value.value, value.lineno


@contextmanager
def _value_of(name: str, described: dict[str, Any], source: str) -> Iterator[Field]:
    """JSON is YAML, so the readers of a site's tiles serve here too."""
    try:
        text = json.dumps(described[name] or "", ensure_ascii=False)
        yield Field(name, read_yaml(text).node)
    except LessonError as error:
        value = _assignments(source).get(name)
        for fault in error.faults:
            fault.line = value.lineno if value else 1
        raise


def _pieces(field: Field, folder: Path) -> tuple[Tile, ...]:
    if not field.is_mapping or len(field.node.value) > _MOST_PIECES:
        example = '{"o": {"name": "peg"}}'
        raise field.error(f"PIECES must be a dict of 1 to {_MOST_PIECES} pieces, such as {example}")
    pieces = []
    for key, value in field.node.value:
        sign = key.value
        if len(sign) != 1 or sign == "/" or sign.isspace() or not sign.isprintable():
            raise field.error(f"{sign!r:.20} is no piece: use one character, not a space or /")
        piece = Field(f"the piece {sign!r}", value)
        if not piece.is_mapping:
            raise field.error(f'{piece.name} must be a dict, such as {{"name": "peg"}}')
        with Keys(piece, ("name",), LOOKS) as keys:
            name = keys.read("name", read_name, "")
            pieces.append(read_look(keys, sign, name, [folder, folder / "docs"]))
        if {"{", "}"} & set(pieces[-1].name + pieces[-1].plural):
            raise field.error(f"the name of {piece.name} cannot hold {{ or }}")
    return tuple(pieces)


def _run(path: Path, board: str) -> dict[str, Any]:
    with faults_of(path):
        answer = _answer(path, board, code_stamp(path))
        if "fault" in answer:
            raise MalformedLessonError(*answer["fault"])
        return answer


@functools.lru_cache(maxsize=32)
def _answer(path: Path, board: str, stamp: str) -> dict[str, Any]:
    """A fault is kept too, so that a loop is waited for only once."""
    request = json.dumps({"path": str(path), "source": read_text(path), "board": board})
    try:
        output = subprocess.run(
            [sys.executable, "-B", runner.__file__],
            input=request.encode(),
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},
            timeout=_MOST_SECONDS,
            check=False,
        ).stdout.decode()
    except subprocess.TimeoutExpired:
        return {"fault": [1, f"the game took over {_MOST_SECONDS} seconds for this board"]}
    with suppress(ValueError):
        return dict(json.loads(output))
    # The stack writes whatever is not ASCII in a file's name as an escape.
    file = str(path).encode("ascii", "backslashreplace").decode()
    if stuck := re.search(rf'File "{re.escape(file)}", line (\d+)', output):
        seconds = runner.SECONDS_FOR_A_POSITION if board else runner.SECONDS_TO_LOAD
        cause = f"this seems to loop for ever: it was still running after {seconds} seconds"
        return {"fault": [int(stuck[1]), cause]}
    if output:
        source = read_text(path)
        line = source.count("\n", 0, max(0, source.find("def moves"))) + 1
        return {"fault": [line, "`moves` seems to loop for ever: it never stops giving moves"]}
    return {"fault": [1, "the game stopped Python, or ran out of memory"]}


def piece_styles(game: GameFile) -> str:
    """A piece with no picture gets a colour of its own, to go with its character."""
    return "".join(
        tile_styles(
            f'[data-game="{game.name}"] [data-piece="\\{ord(piece.letter):x}"]',
            piece,
            _COLOURS[index % len(_COLOURS)],
        )
        for index, piece in enumerate(game.pieces)
    )
