"""Exported file format 1: every entry of a store, a line each."""

from lasttile.core.digits import is_digits
from lasttile.core.entries import Entry, unpack
from lasttile.core.messages import _

FILE_FORMAT = 1

_HEADING = "Last Tile saves "


def write_file(entries: list[Entry]) -> str:
    lines = sorted([f"{entry.name} {entry.packed()}" for entry in entries])
    return "\n".join([f"{_HEADING}{FILE_FORMAT}"] + lines + [f"end {len(lines)}", ""])


def read_file(text: str) -> list[Entry]:
    """All of the file or none of it."""
    stripped = [line.strip() for line in text.replace("\ufeff", "").splitlines()]
    lines = [(number, line) for number, line in enumerate(stripped, 1) if line]
    heading = lines[0][1] if lines else ""
    version = heading[len(_HEADING) :]
    if not (heading.startswith(_HEADING) and is_digits(version, 6) and int(version)):
        raise ValueError(_("That is not a file of Last Tile saves."))
    if int(version) > FILE_FORMAT:
        raise ValueError(_("That file comes from a newer version of this site."))
    if lines[-1][1] != f"end {len(lines) - 2}":
        raise ValueError(_("That file is cut short, or has had lines added or removed."))
    entries = []
    for number, line in lines[1:-1]:
        name, _space, packed = line.partition(" ")
        try:
            entries.append(unpack(name, packed))
        except ValueError:
            raise ValueError(_("Line {line} of that file is damaged.", line=number)) from None
    return entries
