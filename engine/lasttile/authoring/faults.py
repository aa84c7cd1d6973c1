"""Goes on after a fault, so that an author hears of all of a file's faults at once."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Self, TypeVar

from lasttile.authoring.errors import LessonError
from lasttile.authoring.fields import Field

Value = TypeVar("Value")


class Faults:
    """At the end of its `with` block, raises the first fault that it noted, with the others."""

    def __init__(self) -> None:
        self.found: list[LessonError] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, LessonError):
            self.add(error)
        elif error:
            return
        self.stop_if_any()

    def stop_if_any(self) -> None:
        if self.found:
            self.found[0].others = self.found[1:]
            raise self.found[0] from None

    def add(self, error: LessonError) -> None:
        for fault in [error, *error.others]:
            if all((fault.line, fault.cause) != (old.line, old.cause) for old in self.found):
                self.found.append(fault)
        error.others = []

    @contextmanager
    def noted(self) -> Iterator[None]:
        try:
            yield
        except LessonError as error:
            self.add(error)


class Keys(Faults):
    """Reads a mapping key by key. A key that is at fault gives its default, and is `unread`."""

    def __init__(self, field: Field, required: Collection[str], optional: Collection[str]) -> None:
        super().__init__()
        self.fields, strange = field.split_keys([*required, *optional])
        self.unread: set[str] = set()
        for name, fault in strange:
            self.add(fault)
            # A misspelt key is one fault, and not a missing key too.
            self.unread.update(get_close_matches(name.lower(), [*required, *optional], n=1))
        for name in required:
            if name not in self:
                self.add(field.missing(name))
                self.unread.add(name)

    def __contains__(self, key: str) -> bool:
        return key in self.fields or key in self.unread

    def read(self, key: str, reader: Callable[[Field], Value], default: Value) -> Value:
        if key in self.fields:
            with self.noted():
                return reader(self.fields[key])
            self.unread.add(key)
        return default

    def each(self, key: str, item_name: str, reader: Callable[[Field], Value]) -> list[Value]:
        """The items of a list that could be read."""
        items: list[Field] = self.read(key, lambda field: field.items(item_name), [])
        values = []
        for item in items:
            with self.noted():
                values.append(reader(item))
        if len(values) < len(items):
            self.unread.add(key)
        return values
