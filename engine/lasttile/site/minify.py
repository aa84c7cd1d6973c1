"""Strips what a browser need not download from Python source: comments, docstrings and types.

It cuts ranges out of the text. Writing the tree back out would respell f-strings in ways that
depend on the build's Python, and that MicroPython may not parse.
"""

import ast
import io
import itertools
import tokenize
from collections.abc import Iterator

from lasttile.authoring.imports import statements

Place = tuple[int, int]  # a line from 1, and a column in bytes
Cut = tuple[Place, Place, bytes]  # with what takes its place


def minified(source: str) -> str:
    untyped = _without(source, [*_comments(source), *_types_and_docstrings(source)])
    return _without_blank_lines(_without(untyped, list(_unused_imports(untyped))))


def _without(source: str, cuts: list[Cut]) -> str:
    code, kept, at = source.encode(), [], 0
    starts = [0, 0, *itertools.accumulate(map(len, code.splitlines(keepends=True)))]
    for first, last, filler in sorted(cuts):
        start, end = (starts[line] + column for line, column in (first, last))
        if start >= at:  # or else it lies inside the last cut
            kept += [code[at:start], filler]
            at = end
    return b"".join([*kept, code[at:]]).decode()


def _unused_imports(source: str) -> Iterator[Cut]:
    """With the types gone, so is the need for the modules that only they named."""
    tree = ast.parse(source)
    used = {"annotations"} | {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in tree.body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
            used.update(ast.literal_eval(node.value))
    for node in tree.body:
        if isinstance(node, ast.ImportFrom):
            node.names = [name for name in node.names if (name.asname or name.name) in used]
            kept = ast.unparse(node).encode() if node.names else b""
            yield (node.lineno, node.col_offset), _end(node), kept


def _comments(source: str) -> Iterator[Cut]:
    if "#" not in source:  # as in most files, and the tokenizer is slow
        return
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            line, before = token.start[0], token.line[: token.start[1]]
            end = len((before + token.string).encode())
            yield (line, len(before.rstrip().encode())), (line, end), b""


def _types_and_docstrings(source: str) -> Iterator[Cut]:
    tree, lines = ast.parse(source), source.encode().splitlines()
    fields: list[ast.stmt] = []
    for node in statements(tree):
        # The annotations of a dataclass or a named tuple are its fields.
        if isinstance(node, ast.ClassDef) and (node.decorator_list or node.bases):
            fields += [each for each in node.body if isinstance(each, ast.AnnAssign)]
        if isinstance(node, ast.AnnAssign) and node.value and node not in fields:
            yield _end(node.target), _end(node.annotation), b""
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            for arg in ast.iter_child_nodes(node.args):
                if isinstance(arg, ast.arg) and arg.annotation:
                    yield (arg.lineno, arg.col_offset + len(arg.arg.encode())), _end(arg), b""
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.returns:
            line = node.returns.lineno
            if lines[line - 1][: node.returns.col_offset].endswith(b" -> "):
                yield (line, node.returns.col_offset - 4), _end(node.returns), b""
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            idle = [each for each in node.body if _is_idle(each) and each not in fields]
            for statement in idle:
                filler = b"pass" if idle == node.body and statement is idle[0] else b""
                yield (statement.lineno, statement.col_offset), _end(statement), filler


def _is_idle(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Constant(str())) | ast.If(ast.Name("TYPE_CHECKING"), orelse=[]):
            return True
        case ast.If(ast.Name("UNBUNDLED"), orelse=[]):
            return True
        case ast.ClassDef(bases=[ast.Name("Protocol")]):
            return True
        case ast.AnnAssign(annotation=ast.Name("TypeAlias"), value=value):
            # One in quotes stays, for the fields of a named tuple, which import it.
            return not isinstance(value, ast.Constant)
        case ast.AnnAssign(value=None):
            return True
    return False


def _end(node: ast.stmt | ast.expr | ast.arg) -> Place:
    return node.end_lineno or 0, node.end_col_offset or 0


def _without_blank_lines(source: str) -> str:
    """Those inside a string stay."""
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    blank = {
        token.start[0] for token in tokens if token.type == tokenize.NL and token.line.isspace()
    }
    lines = io.StringIO(source)
    return "".join(line for number, line in enumerate(lines, 1) if number not in blank)
