"""Typed reading of YAML, with a line number on every complaint.

It reads YAML's nodes, not its values, so `0,0`, `012` and `no` stay as the author wrote them.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

import yaml

from lasttile.authoring.errors import MalformedLessonError, suggestion
from lasttile.authoring.languages import CODE, authors_text, normal_code
from lasttile.core.messages import SCORE_PLACEHOLDER

FORMAT = 1
# Each may be given again for a language, as in `caption.de`.
TEXT_KEYS = ("caption", "success", "message", "hint", "text", "say", "wrong")
_TRANSLATED_KEY = re.compile(rf"({'|'.join(TEXT_KEYS)})\.({CODE})")

# What usually lies behind a complaint from the YAML parser.
_ADVICE = (
    ("mapping values", "put quotes around text that holds a colon, and braces around {group: 3}"),
    ("'@'", "put quotes around a board that starts with @, or write it after `board: |`"),
    ("\\t", "indent with spaces, not tabs"),
    ("found '<scalar>'", 'quote text that starts with { or "; in a board, write . for a gap'),
    ("<block end>", "line up the keys that belong together"),
)
# Spaces that come with pasted text. YAML takes them for letters, in an indent or after a key too.
_ODD_SPACE = re.compile(r"[^\S \t\r\n]")
_LINE_START = re.compile(r"(?m)^(?:-|[^\S\r\n])*(?:[\w.-]+:[^\S\r\n]*)?")
_RETYPE_THE_SPACE = "this line holds a non-breaking or wide space; type an ordinary one"
# A # that may be part of the text. Any other is taken for the comment that YAML says it is.
_CUT = re.compile(r"[ \t]#|\s* #\d")
_CUT_AFTER_A_SENTENCE = re.compile(r"[ \t]#(\S| \d)")
_SENTENCE_ENDS = tuple(".!?…。")


@dataclass(frozen=True)
class Field:
    name: str
    node: yaml.Node
    translations: tuple[tuple[str, Field], ...] = ()  # each with its language

    @property
    def line(self) -> int:
        return int(self.node.start_mark.line) + 1

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    @property
    def is_list(self) -> bool:
        return isinstance(self.node, yaml.SequenceNode)

    @property
    def is_block(self) -> bool:
        """Whether the text starts on the next line, after a `|`."""
        return isinstance(self.node, yaml.ScalarNode) and self.node.style == "|"

    def error(self, cause: str) -> MalformedLessonError:
        return MalformedLessonError(self.line, cause)

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.error(f"{self.name} must be one piece of text, not a list or a mapping")
        if not self.node.value.strip():
            raise self.error(f"{self.name} is empty")
        return str(self.node.value)

    def board_text(self) -> str:
        if not self.is_block and self.node.end_mark.line > self.node.start_mark.line:
            raise self.error("write `board: |` before a board of several lines, or YAML joins them")
        return self.text()

    def prose(self) -> str:
        """Text of which YAML has dropped neither the start nor the end."""
        start, end = self.node.start_mark, self.node.end_mark
        source, is_plain = start.buffer or "", getattr(self.node, "style", "") is None
        first = "".join(source[start.pointer : end.pointer].split()[:1])
        is_tag = first.startswith("!") and first != "!!str"
        if is_tag or (is_plain and first.startswith("&") and f"*{first[1:]}" not in source):
            raise self.error(f"YAML drops the {first[:40]!r} that starts {self.name}; quote it")
        ends_a_sentence = source[: end.pointer].endswith(_SENTENCE_ENDS)
        cut = _CUT_AFTER_A_SENTENCE if ends_a_sentence else _CUT
        if is_plain and cut.match(source, end.pointer):
            raise self.error(
                f"YAML takes the rest of {self.name} after # for a comment;"
                " quote it, or put two spaces before a real comment"
            )
        return " ".join(self.text().split())

    def integer(self, least: int = -(10**9), most: int = 10**9) -> int:
        written = self._word().replace("−", "-")
        if not re.fullmatch(r"[-+]?[0-9]{1,20}", written):
            raise self.error(f"{self.name} must be a whole number, not {written[:40]!r}")
        if not least <= int(written) <= most:
            raise self.error(f"{self.name} must be from {least} to {most}, not {written}")
        return int(written)

    def boolean(self) -> bool:
        return self.choice(("true", "false")) == "true"

    def choice(self, choices: Collection[str]) -> str:
        word = self._word()
        if word.lower() not in choices:
            raise self.error(f"{self.name} cannot be {word[:40]!r}{suggestion(word, choices)}")
        return word.lower()

    def items(self, name: str) -> list[Field]:
        if not self.is_list:
            raise self.error(f"{self.name} must be a list: [a, b], or lines that start with -")
        return [Field(name, node) for node in self.node.value]

    def split_keys(
        self, known: Collection[str]
    ) -> tuple[dict[str, Field], list[tuple[str, MalformedLessonError]]]:
        """The values of the known keys, and each other key with its fault."""
        fields: dict[str, Field] = {}
        translations: dict[str, dict[str, Field]] = {name: {} for name in known}
        strange = []
        for key, value in self.pairs():
            if (parts := _TRANSLATED_KEY.fullmatch(value.name)) and parts[1] in known:
                cause = f"the key {value.name!r} is given twice"
                if normal_code(parts[2]) not in translations[parts[1]]:
                    translations[parts[1]][normal_code(parts[2])] = value
                    continue
            elif _ODD_SPACE.search(value.name):
                cause = _RETYPE_THE_SPACE
            elif value.name.isdecimal() or ":" in value.name:
                cause = "write `key: value`, with a space, and no commas in a number"
            elif value.name not in known:
                cause = f"unknown key {value.name[:40]!r}{suggestion(value.name, known)}"
            elif value.name in fields:
                cause = f"the key {value.name!r} is given twice"
            else:
                fields[value.name] = value
                continue
            strange.append((value.name, key.error(cause)))
        for name, value in fields.items():
            fields[name] = replace(value, translations=tuple(translations[name].items()))
        return fields, strange

    def missing(self, key: str) -> MalformedLessonError:
        return self.error(f"{self.name} needs the key {key!r}")

    def pairs(self) -> list[tuple[Field, Field]]:
        if not self.is_mapping:
            if not self.is_list and _with_plain_spaces(self.node.value) != self.node.value:
                raise self.error(_RETYPE_THE_SPACE)
            raise self.error(f"{self.name} must be a set of `key: value` lines")
        keys_and_nodes = [(Field("a key", key), node) for key, node in self.node.value]
        return [
            (key, Field(key.text(), node, self._translations_of(key)))
            for key, node in keys_and_nodes
        ]

    def get(self, key: str) -> Field | None:
        return next((value for _, value in self.pairs() if value.name == key), None)

    def _translations_of(self, key: Field) -> tuple[tuple[str, Field], ...]:
        return tuple(
            (code, value)
            for code, translation in self.translations
            for _, value in translation.pairs()
            if value.name.split() == key.text().split()
        )

    def _word(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.error(f"{self.name} must be a single value")
        return self.text().strip()


@dataclass(frozen=True)
class Text:
    words: str
    line: int
    translations: tuple[Text, ...] = ()


def check_format(root: Field) -> None:
    """Before the other keys, which a newer format may have changed."""
    for _, value in root.pairs():
        if value.name == "format" and value.integer() != FORMAT:
            raise value.error(f"this release reads lesson format {FORMAT}, not {value.integer()}")


def read_words(field: Field) -> Text:
    words = _checked_words(field)
    texts = {code: Text(_checked_words(each), each.line) for code, each in field.translations}
    in_each = authors_text(words, {code: text.words for code, text in texts.items()})
    return Text(in_each, field.line, tuple(texts.values()))


def _checked_words(field: Field) -> str:
    words, key = field.prose(), field.name.partition(".")[0]
    for placeholder in re.findall(r"\{[A-Za-z_]+\}", words):
        if placeholder != SCORE_PLACEHOLDER or key not in ("success", "message"):
            raise field.error(
                f"{placeholder} is not filled in here; only {SCORE_PLACEHOLDER} is,"
                " in success and in a mistake's message"
            )
    return words


def read_yaml(text: str) -> Field:
    try:
        node = yaml.compose(text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        raise _odd_space_error(text) or _syntax_error(error) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise MalformedLessonError(line, "this line holds a control character") from None
    except RecursionError:
        raise MalformedLessonError(1, "the file is nested too deeply") from None
    if node is None:
        raise MalformedLessonError(1, "the file is empty")
    return Field("a lesson", node)


def _with_plain_spaces(text: str) -> str:
    return _LINE_START.sub(lambda start: _ODD_SPACE.sub(" ", start[0]), text)


def _odd_space_error(text: str) -> MalformedLessonError | None:
    """For text that is not YAML, if ordinary spaces would make it so."""
    plain = _with_plain_spaces(text)
    try:
        yaml.compose(plain, yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError):
        return None
    same = [old == new for old, new in zip(text.split("\n"), plain.split("\n"), strict=True)]
    return MalformedLessonError(same.index(False) + 1, _RETYPE_THE_SPACE)


def _syntax_error(error: yaml.MarkedYAMLError) -> MalformedLessonError:
    problem = error.problem or ""
    # For something left open, the place where it began is the one to mend.
    is_unclosed = "end of stream" in problem or "could not find expected" in problem
    mark = (error.context_mark if is_unclosed else None) or error.problem_mark
    advice = next((f"; {advice}" for sign, advice in _ADVICE if sign in problem), "")
    return MalformedLessonError(mark.line + 1 if mark else 1, f"not valid YAML: {problem}{advice}")
