"""Storage format 1: a named entry with a rank and a checksum."""

from binascii import crc32

from lasttile.core.digits import is_digits

MAX_TEXT = 60_000
TIMED_COLLECTIONS = (
    "games",
    "played",
    "hinted",
    "choices",
    "course",
    "swap-game",
    "swap-place",
    "variant-games",
    "ladder-place",
    "rated",
    "own",
    "own-position",
    "own-puzzle",
)

_WRAP = 1 << 32
_FIRST_RELEASE = 1_798_156_800_000  # 2026-12-25, which wrote times cut to 32 bits
_STEPS_DEALT = {"spring-clean": 8, "gem-hunt": 7, "old-bones": 7, "deep-mine": 7}
_NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789:./_-"


class Entry:
    """`name` is `collection:version:id`."""

    def __init__(self, name: str, rank: int, text: str) -> None:
        self.name = name
        self.rank = rank
        self.text = text

    @property
    def id(self) -> str:
        return self.name.split(":", 2)[2]

    def checksum(self) -> str:
        checksum = crc32(f"{self.name} {self.rank} {self.text}".encode())
        return f"{checksum:08x}"

    def packed(self) -> str:
        return f"{self.rank} {self.checksum()} {self.text}".rstrip()


def sort_of(name: str) -> str:
    """An entry's collection, less any `/` and the mark of the rules that it was made under."""
    return name.split(":")[0].split("/")[0]


def is_entry_name(name: str) -> bool:
    parts = name.split(":", 2)
    is_plain = len(name) < 200 and not name.strip(_NAME_CHARACTERS)
    return is_plain and len(parts) == 3 and is_digits(parts[1], 6)


def unpack(name: str, packed: str) -> Entry:
    rank, _space, rest = packed.partition(" ")
    if is_entry_name(name) and is_digits(rank[1:] if rank[:1] == "-" else rank, 18):
        entry = Entry(name, int(rank), rest.partition(" ")[2])
        if entry.packed() == packed:
            return Entry(name, _true_rank(name, entry.rank, entry.text), entry.text)
    raise ValueError("an entry does not match its checksum")


def unwrapped(time: int) -> int:
    """The earliest time that a 32-bit one can stand for, so that old never passes for new."""
    return _FIRST_RELEASE + (time - _FIRST_RELEASE) % _WRAP if time < _WRAP else time


def _true_rank(name: str, rank: int, text: str) -> int:
    """A stored rank stands, but for a wrapped time or an untouched deal."""
    collection, _, id = name.split(":", 2)
    untouched = f"{_STEPS_DEALT.get(id, 6)},3,6,0,0,0,0,0,0,0,0"
    if collection == "swap-game" and set(text.split(" ")[4:]) == {untouched}:
        return 0  # a page deals as it opens, and that must not outrank a game
    return unwrapped(rank) if collection in TIMED_COLLECTIONS else rank


def begun_at(name: str) -> int:
    """When a score's game was begun, which its id tells. 0 for any other entry."""
    try:
        return (
            unwrapped(int(name.split(".")[-1].split(":")[0][:-6], 16))
            if name.startswith("scores:")
            else 0
        )
    except ValueError:
        return 0
