"""Proves a draft of any game, or says which of its claims are false."""

import re

from lasttile.authoring.draft import NONE, Claim, Mistake, StepDraft
from lasttile.authoring.errors import FalseClaimError, TooLargeError
from lasttile.authoring.faults import Faults
from lasttile.authoring.fields import Text
from lasttile.authoring.game import Game, State, play_line
from lasttile.authoring.steps import prove_marks, prove_steps
from lasttile.core.verdict import LOST, MET, OPEN

# The reader's own score depends on the line that they took.
_READERS_SCORE = re.compile(
    r"\byou (?:scored|end(?:ed)? on|finish(?:ed)? on) [-−]?\d", re.IGNORECASE
)

_FIGURE = r"(?:\d{1,3}(?:[,.]\d{3})+|\d{1,9})"
# Japanese puts no space before a figure, so only a Latin letter makes it part of a word.
_QUOTED_SCORE = re.compile(
    rf"(?<![\da-z_)])([-−+]{_FIGURE})(?!\d)"
    rf"|(?<![\da-z_.,])({_FIGURE}) ?(?:(?:points?|Punkt(?:en?)?|puntos?|نقاط|نقطة)\b|点)"
    rf"|\bscore (?:of |is )?({_FIGURE})(?!\d)"
    rf"|\bscore[sd] ({_FIGURE})(?!\d)",
    re.IGNORECASE,
)


def prove(game: Game[State], faults: Faults) -> list[str]:
    """Fills in `game.lesson`, and gives the author's solution or else one that keeps to the steps.

    It goes on after a fault, but leaves unproved what rests on the part that is at fault.
    """
    draft, lesson = game.draft, game.lesson
    for claim in draft.claims:
        with faults.noted():
            _prove_claim(game, claim)
    if game.is_met(game.start):
        raise FalseClaimError(draft.goal_line, f"{game.goal_name} is met before the first move")
    authors_line: list[State] = []
    with faults.noted():
        authors_line = _authors_line(game)
    if draft.solution.words and not authors_line:
        draft.solution = NONE
        draft.unread.add("solution")
    game.solve(authors_line, faults)
    if "solution" in draft.unread and game.status(game.start) not in game.safe_statuses:
        faults.stop_if_any()
    texts: list[tuple[Text, list[State]]] = []
    steps: list[StepDraft] = []
    with faults.noted():
        if draft.steps and draft.STEPS_KEY not in draft.unread:
            texts, steps = prove_steps(game), draft.steps
    for mistake in draft.mistakes:
        with faults.noted():
            texts.append((mistake.message, _add_mistake(game, mistake)))
    written = zip(authors_line, draft.solution.words.split(), strict=False)
    solution = [game.spell(state, move) for state, move in written] or game.own_solution()
    solution = solution or _line_to_goal(game, game.start, steps)
    if "solution" not in draft.unread:
        _prove_notes(game, authors_line, faults)
        if "claims" not in draft.unread and (authors_line or steps == draft.steps):
            _prove_quoted_scores(game, Text(" ".join(solution), draft.goal_line), texts, faults)
    lesson.caption, lesson.success = draft.caption.words, draft.success.words
    lesson.notes = [note.fields() for note in draft.notes]
    lesson.steps = [step.fields() for step in draft.steps]
    return solution


def _prove_claim(game: Game[State], claim: Claim) -> None:
    state = play_line(game, claim.moves)[-1]
    try:
        truth = game.fact(claim.name, state)
    except TooLargeError:
        raise FalseClaimError(claim.line, f"the board is too large to prove {claim.name}") from None
    except ValueError as error:
        raise FalseClaimError(claim.line, str(error)) from None
    if truth != claim.value:
        where = "after these moves" if claim.moves.words else "at the start"
        cause = f"{claim.name} {where} is {truth}, not {claim.value}".lower()
        raise FalseClaimError(claim.line, cause)


def _authors_line(game: Game[State]) -> list[State]:
    solution = game.draft.solution
    if not solution.words:
        return []
    states = play_line(game, solution)
    if not (game.is_free or any(map(game.is_met, states))):
        raise FalseClaimError(solution.line, f"the solution does not meet {game.goal_name}")
    return states


def _line_to_goal(game: Game[State], state: State, steps: list[StepDraft]) -> list[str]:
    """It keeps to the steps, even where there is a shorter way."""
    line: list[str] = []
    while not game.is_met(state) and game.moves(state):
        expected = steps[len(line)].expect.words.split() if len(line) < len(steps) else []
        if not (move := expected[0] if expected else game.good_move(state)):
            break
        line.append(game.spell(state, move))
        state = game.play(state, move)
    return line


def _add_mistake(game: Game[State], mistake: Mistake) -> list[State]:
    states, mistakes = play_line(game, mistake.moves), game.lesson.mistakes
    if cause := _why_no_mistake(game, states):
        raise FalseClaimError(mistake.moves.line, cause)
    if game.key(states[-1]) in mistakes:
        raise FalseClaimError(mistake.moves.line, "an earlier mistake reaches the same position")
    mistakes[game.key(states[-1])] = mistake.message.words
    return states


def _why_no_mistake(game: Game[State], states: list[State]) -> str:
    """The last move, and no earlier one, must be what loses the goal."""
    statuses = [*map(game.status, states[:-2]), *map(game.searched_status, states[-2:])]
    if MET in statuses:
        return "this is not a mistake: it meets the goal"
    if statuses[-1] == OPEN:
        rest = " ".join(_line_to_goal(game, states[-1], []))
        return f"this is not a mistake: the goal can still be reached, by {rest}"
    if statuses[0] == LOST:
        return "this is not a mistake: the board is lost from the start"
    if LOST in statuses[:-1]:
        return f"the goal is already lost at move {statuses.index(LOST)}; end the mistake there"
    if statuses[-1] in game.safe_statuses:
        return "this is not a mistake: the goal is not proved lost after it"
    if statuses[-1] != LOST or statuses[-2] not in game.safe_statuses:
        return "the board is too large to prove this mistake; use fewer tiles"
    return ""


def _prove_notes(game: Game[State], line: list[State], faults: Faults) -> None:
    notes, earliest = game.draft.notes, 0
    if notes and not line:
        cause = "notes follow the moves of a 'solution'; give one"
        faults.add(FalseClaimError(notes[0].text.line, cause))
        return
    for note in notes:
        with faults.noted():
            if note.after >= len(line):
                cause = f"this note comes after move {note.after}, but the solution has"
                raise FalseClaimError(note.text.line, f"{cause} {len(line) - 1}")
            is_in_order, earliest = note.after >= earliest, note.after + 1
            if not is_in_order:
                raise FalseClaimError(note.text.line, "put the notes in order, with one to a move")
            state = line[note.after]
            prove_marks(game, note.marks, state, state, f"after move {note.after}")


def _prove_quoted_scores(
    game: Game[State], solution: Text, texts: list[tuple[Text, list[State]]], faults: Faults
) -> None:
    """A score in the text must be one that really comes up on the lesson's own lines."""
    draft, figures = game.draft, game.fixed_figures()
    if figures is None:
        return
    figures |= {claim.value for claim in draft.claims if claim.name.endswith("score")}
    for moves in [solution, *(claim.moves for claim in draft.claims)]:
        figures = figures.union(*map(game.figures, play_line(game, moves)))
    plain = [draft.caption, draft.success, *(note.text for note in draft.notes), *game.own_texts()]
    for text, states in [*((text, []) for text in plain), *texts]:
        with faults.noted():
            _check_quotes(text, figures.union(*map(game.figures, states)))


def _check_quotes(text: Text, figures: set[int]) -> None:
    for other in text.translations:
        _check_quotes(other, figures)
    if _READERS_SCORE.search(text.words):
        raise FalseClaimError(text.line, "the reader's score depends on their line; write {score}")
    for match in _QUOTED_SCORE.finditer(text.words):
        written = next(group for group in match.groups() if group)
        figure = int(re.sub("[,.]", "", written).replace("−", "-"))
        # "It costs 10 points" quotes a loss.
        if figure not in figures and not (match[2] and -figure in figures):
            raise FalseClaimError(
                text.line,
                f"the text quotes {match[0]!r}, but no score, gain or bonus on this lesson's"
                " lines is that; correct it, add a claim whose moves reach it, or spell it out",
            )
