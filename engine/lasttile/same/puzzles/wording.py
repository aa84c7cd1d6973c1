"""What a puzzle says: its caption, its hint, its advice after a trap, and its key moves."""

from lasttile.core.messages import N_, _, capitalised, counted, ngettext, paragraph
from lasttile.same.analysis.graph import GameGraph, Move
from lasttile.same.puzzles.grading import grade, is_in_reach, kept_kind, kind_at_risk, pieces
from lasttile.same.puzzles.ideas import Idea
from lasttile.same.puzzles.puzzle import ASK_CLEARABLE, ASK_MOVE, Puzzle, move_name
from lasttile.same.puzzles.signs import BIG_GROUP
from lasttile.same.rules.board import Board
from lasttile.same.rules.goals import ClearBoard
from lasttile.same.words import MANY, kind_name

_NUMBERS = (
    *(N_("no"), N_("one"), N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven")),
    *(N_("eight"), N_("nine"), N_("ten"), N_("eleven"), N_("twelve"), N_("thirteen")),
    *(N_("fourteen"), N_("fifteen")),
)


def caption(graph: GameGraph, ask: str) -> str:
    start = graph.start
    if ask == ASK_CLEARABLE:
        return _("Try any moves you like, with no warnings. Then answer for the starting board.")
    if ask == ASK_MOVE:
        return _("Look before you tap. Find a group that keeps the clear.")
    if not graph.goal.is_clear:
        layout = capitalised(_layout_of(start.board, kept_kind(start)))
        return paragraph(_("A clear alone won’t score enough."), layout)
    biggest = max(start.moves, key=lambda move: len(move.group))
    if len(biggest.group) >= BIG_GROUP:  # whether or not it is safe
        size = len(biggest.group)
        watch = counted(
            "{number} {tiles} are ready to take. Should you?", size, **_slots(biggest.kind, size)
        )
    else:
        watch = _layout_of(start.board, kind_at_risk(start))
    if not start.board.rules.has_score:
        return capitalised(watch)
    par = len(start.best_line())
    length = ngettext(
        "The top score takes {number} move.",
        "The top score takes {number} moves.",
        par,
        number=_spelt(par),
    )
    return paragraph(capitalised(watch), length)


def advice(graph: GameGraph, trap: Move) -> str:
    """What the warning's own reason and cause leave unsaid. For a clear, that is nothing."""
    if graph.goal.is_clear:
        return ""
    if trap.kind == kept_kind(graph.start):
        count = graph.start.board.counts()[trap.kind]
        return capitalised(
            counted(
                "Keep the {tiles} until all {number} can go at once.",
                count,
                **_slots(trap.kind, count),
            )
        )
    if is_in_reach(trap.to.board, ClearBoard()):
        return _("You can still clear the board, but only in smaller groups.")
    return ""


def hint(graph: GameGraph, idea: Idea, ask: str) -> str:
    message = idea.hint_for_move if ask == ASK_MOVE and idea.hint_for_move else idea.hint
    return _about(message, idea.subject(graph) or 1)  # an impossible board has no kind to name


def closing(idea: Idea, kind: int) -> str:
    return paragraph(_("The idea: {idea}.", idea=_(idea.title)), _about(idea.closing, kind))


def _layout_of(board: Board, kind: int) -> str:
    sizes = pieces(board, kind)
    count = sum(sizes)
    if len(sizes) == 1:
        return counted(
            "The {number} {tiles} are all together, for now.", count, **_slots(kind, count)
        )
    if sizes == [1, 1]:
        return _about(N_("There are only two {tiles}, and they have to meet."), kind, 2)
    if sizes[0] == 1:
        return counted(
            "There are {number} {tiles}, and no two of them touch.", count, **_slots(kind, count)
        )
    if sizes[1:] == [1]:
        return counted(
            "One {tile} is cut off from the other {number}.", sizes[0], **_slots(kind, sizes[0])
        )
    parts = ngettext("{number} piece", "{number} pieces", len(sizes), number=_spelt(len(sizes)))
    return counted(
        "The {number} {tiles} are in {pieces}.", count, pieces=parts, **_slots(kind, count)
    )


def _about(message: str, kind: int, count: int = MANY) -> str:
    return capitalised(_(message, **_slots(kind, count)))


def _slots(kind: int, count: int) -> dict[str, str]:
    """For a message about `count` tiles of one kind."""
    return dict(tile=kind_name(kind), tiles=kind_name(kind, count), number=_spelt(count))


def _spelt(count: int) -> str:
    return _(_NUMBERS[count]) if count < len(_NUMBERS) else str(count)


def puzzle_of(graph: GameGraph, idea: Idea | None, ask: str, hint: str) -> Puzzle:
    puzzle = Puzzle(ask, hint, *graph.score_range, grade(graph).difficulty)
    if idea:
        puzzle.key_moves = _key_moves(graph, idea)
        kinds = sorted(set(puzzle.key_moves.values()))
        puzzle.closings = {str(kind): closing(idea, kind) for kind in kinds}
    return puzzle


def _key_moves(graph: GameGraph, idea: Idea) -> dict[str, int]:
    """The first use of the idea on every winning line, so that a reader is shown their own."""
    found, seen, positions = {}, {graph.start}, [graph.start]
    for here in positions:
        for move in here.safe_moves:
            if kind := idea.needs[0](graph.start.board, here, move):
                found[move_name(here.board, move.group)] = kind
            elif move.to not in seen:
                seen.add(move.to)
                positions.append(move.to)
    return found
