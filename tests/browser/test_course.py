"""The practice course and the endless mode, on the narrowest phone."""

import re

import pytest
from playwright.sync_api import expect

from lasttile.core.entries import Entry
from lasttile.same.course.session import stars_for_score
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.puzzles.puzzle import Puzzle
from lasttile.same.rules.moves import parse_moves
from tests.support import naive_ideas
from tests.support.course import ALL_STAGES, STAGES, draft_of, puzzle, puzzle_file, stage_title
from tests.support.lines import play_from_start, press
from tests.support.reader import BoardOnPage
from tests.support.site import SUB_PATH
from tests.support.thorough import IS_THOROUGH

PATIENT = {"timeout": 90_000}
IN_ORDER = [name for stage in ALL_STAGES for name in stage.puzzles]


def live(reader, name):
    selector = f'[data-name="practice/{name}"][data-state="live"]'
    reader.page.wait_for_function("selector => document.querySelector(selector)", arg=selector)
    return reader.board(name)


def opened(reader, name):
    return reader.open(f"practice/{name}/").board(name)


def stars_on(board):
    return int(board.root.locator(".lt-stars").get_attribute("data-stars"))


def stars_on_map(reader, name):
    return reader.page.locator(f'[data-puzzle="practice/{name}"]')


def solve(board, name):
    lesson = puzzle(name)
    facts, start = Puzzle(**lesson.puzzle), naive_ideas.position_of(lesson.board)
    if facts.ask == "clearable":
        [reply] = press(board, "yes" if naive_ideas.clearable(start) else "no")
        assert (reply["tone"], reply["stars"]) == ("success", 3)
    elif facts.ask == "move":
        [safe] = naive_ideas.safe_groups(start)
        reply = play_from_start(board, lesson.board, safe[-1:])
        assert (reply["tone"], reply["stars"]) == ("success", 3)
    if other := naive_ideas.another_line(start, lesson.solution, lesson.goal.target):
        end = play_from_start(board, lesson.board, other)
        assert end["tone"] == "success"
        assert end["stars"] == (3 if facts.ask else stars_for_score(facts, int(end["score"])))
    if lesson.solution:
        end = play_from_start(board, lesson.board, lesson.solution)
        assert (end["tone"], end["stars"], "The idea:" in end["notice"]) == ("success", 3, True)
    for mistake in draft_of(puzzle_file(name)).mistakes:
        end = play_from_start(board, lesson.board, parse_moves(mistake.moves.words))
        assert (end["tone"], mistake.message.words in end["notice"]) == ("warning", True)
    if lesson.goal.name == "clear":
        for trap in traps_of(lesson.board):
            assert play_from_start(board, lesson.board, trap[:1])["tone"] == "warning"


def traps_of(board):
    safe = naive_ideas.safe_groups(naive_ideas.position_of(board))
    return [group for group in board.groups() if group not in safe]


@pytest.mark.thorough
def test_the_course_from_its_first_puzzle_to_its_last_star(reading):
    """One puzzle of each stage, unless told otherwise. All are played in tests/lessons."""
    played = [stage.puzzles[3 * at % len(stage.puzzles)] for at, stage in enumerate(STAGES)]
    played = [name for stage in STAGES for name in stage.puzzles] if IS_THOROUGH else played
    with reading(width=320) as reader:
        page = reader.open("practice/").page
        page.get_by_role("button", name="Start the course").click()
        for name, following in zip(IN_ORDER, [*IN_ORDER[1:], None], strict=True):
            if name in played:
                if not page.url.endswith(f"/{name}/"):
                    reader.open(f"practice/{name}/")
                solve(live(reader, name), name)
                page.locator("[data-next-puzzle]").dispatch_event("click")
                expect(page).to_have_url(re.compile(f"/{following or 'practice'}/$"))
        others = [Entry(f"stars:1:practice/{name}", 3, "") for name in {*IN_ORDER} - {*played}]
        page.evaluate(
            "pairs => pairs.forEach(pair => localStorage.setItem(...pair))",
            [[f"lasttile:/{SUB_PATH}/:{entry.name}", entry.packed()] for entry in others],
        )
        reader.open("practice/")
        expect(page.locator('a[data-stars="3"]')).to_have_count(len(IN_ORDER))
        expect(page.locator(".lt-course")).to_contain_text("Every star is yours")
        assert [url for url in reader.requests if "pyodide" in url] == []


def test_a_puzzles_page_carries_only_its_own_board(reader):
    board = opened(reader, "pair-03")
    assert reader.page.locator("[data-lesson]").count() == 1
    assert board["lesson"] == puzzle("pair-03").to_json()
    bundles = {url.split("/")[-1].split(".")[0] for url in reader.requests if url.endswith(".json")}
    assert bundles - {"search_index"} == {"engine", "board", "puzzle"}


def test_the_hint_comes_in_steps_and_help_costs_stars(reader):
    lesson, board = puzzle("sliding-02"), opened(reader, "sliding-02")
    board.press("Hint")
    expect(board.notice).to_contain_text(lesson.puzzle["hint"])
    assert board.cells("[data-mark]") == []
    board.play(traps_of(lesson.board)[0][0])
    board.press("Hint")
    assert (board.position, len(board.cells("[data-mark~=rescue]"))) == (lesson.board, 1)
    board.show_the_way()
    expect(board.notice).to_contain_text("with help", **PATIENT)
    assert stars_on(board) == 1

    assert press(board, "restart", "hint", *lesson.solution)[-1]["stars"] == 2
    assert play_from_start(board, lesson.board, lesson.solution)["stars"] == 2
    expect(board.spoken).to_contain_text("2 of 3 stars")


def test_a_yes_or_no_question_gives_nothing_away_and_a_wrong_answer_costs(reader):
    name = next(
        n for n in IN_ORDER if puzzle(n).puzzle["ask"] == "clearable" and puzzle(n).solution
    )
    lesson, board = puzzle(name), opened(reader, name)
    trap = naive_ideas.traps(naive_ideas.position_of(lesson.board))[0]
    board.play(trap[0])
    assert (board["tone"] != "warning", board.root.locator("[role=switch]").count()) == (True, 0)
    board.root.get_by_role("button", name="No", exact=True).click()
    assert (board["tone"], stars_on(board)) == ("retry", 0)
    assert board.position == lesson.board
    board.button("Yes").click()
    assert (board["tone"], stars_on(board)) == ("success", 1)


def test_a_wrong_move_is_answered_even_with_warnings_off(reader):
    lesson, board = puzzle("pair-04"), opened(reader, "pair-04")
    board.press("Warnings")
    board.play(naive_ideas.traps(naive_ideas.position_of(lesson.board))[0][0])
    board.press("Undo")
    board.play(lesson.solution[0])
    assert stars_on(board) == 2


def test_the_map_resumes_and_its_progress_can_be_exported_reset_and_imported(reader, tmp_path):
    page, stage = reader.page, stage_title("counters")
    opened(reader, "counters-02").play(*puzzle("counters-02").solution)
    reader.open("practice/")
    expect(stars_on_map(reader, "counters-02")).to_have_accessible_name(f"{stage} 2, 3 of 3 stars")
    expect(page.locator(".lt-tally")).to_contain_text(f"1 of {len(IN_ORDER)} solved")

    page.get_by_text("Export, import or reset").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    download.value.save_as(tmp_path / "saves.txt")
    page.get_by_role("button", name="Reset progress").click()
    page.get_by_role("button", name="Erase").click()
    expect(stars_on_map(reader, "counters-02")).to_have_attribute("data-stars", "0")
    expect(page.get_by_role("button", name="Start the course")).to_be_visible()
    page.locator(".lt-saves input").set_input_files(tmp_path / "saves.txt")
    page.get_by_role("button", name=f"Next: {stage} 3").click()
    expect(page).to_have_url(re.compile("/practice/counters-03/$"))
    page.get_by_role("link", name="Previous").click()
    assert stars_on(live(reader, "counters-02")) == 3


def test_blocked_storage_is_reported_and_play_goes_on(reader):
    reader.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    board = opened(reader, "falling-01")
    board.play(*puzzle("falling-01").solution)
    assert stars_on(board) == 3
    expect(board.root).to_contain_text("cannot save")


@pytest.mark.parametrize(
    "path",
    [
        "",
        "falling-01/",
        "search-01/",
        "one-line-10/",
        "large-01/",
        "endless/",
        "../strategy/whole-game/",
    ],
)
@pytest.mark.thorough
def test_nothing_moves_as_a_page_comes_to_life(reading, path):
    boxes = """() => [...document.querySelectorAll('article > :not(style), .lt-grid')]
        .map(element => {
            const {x, y, width, height} = element.getBoundingClientRect();
            // A wide board may pan inside its frame, to bring a marked group into view.
            return [Math.round(x + element.parentElement.scrollLeft), y, width, height];
        })"""
    with reading(width=320) as reader:
        held = []
        reader.page.route("**/*.wasm", lambda route: held.append(route))
        with reader.page.expect_request("**/*.wasm"):
            reader.open("practice/" + path, wait=False)
        reader.page.wait_for_function("document.readyState !== 'loading' && window.document$")
        asleep = reader.page.evaluate(boxes)
        assert reader.page.locator('[data-state="live"]').count() == 0
        reader.page.unroute("**/*.wasm")
        reader.wait_until_live()
        assert reader.page.evaluate(boxes) == asleep
        assert reader.page.evaluate("document.documentElement.scrollWidth") <= 320


@pytest.mark.thorough
def test_the_endless_mode_makes_puzzles_that_need_the_chosen_idea(reading):
    with reading(width=320) as reader:
        page = reader.open("practice/endless/").page
        board, report = BoardOnPage(page.locator('[data-lt="puzzle"]')), page.locator(".lt-report")
        page.get_by_text("Choose a puzzle").click()
        page.get_by_label("Level").select_option("2")
        assert [url for url in reader.requests if "pyodide" in url] == []

        seen = {board["rows"]}
        for idea, button in (("pair", "generate"), ("pair", "continue"), ("big-group", "generate")):
            if button == "generate":
                page.get_by_label("Idea").select_option(idea)
            before = board["lesson"]
            page.locator(f"[data-action={button}]").click()
            expect(board.root).not_to_have_attribute("data-lesson", before, **PATIENT)
            expect(report).to_contain_text("level 2")
            seen.add(board["rows"])
            lesson = Lesson.from_json(board["lesson"])
            start = naive_ideas.position_of(lesson.board)
            assert naive_ideas.needs(idea, start, lesson.goal.target)
            assert play_from_start(board, lesson.board, lesson.solution)["stars"] == 3
        assert len(seen) == 4
        assert [key for key in page.evaluate("Object.keys(localStorage)") if "stars" in key] == []


def test_the_endless_mode_says_when_its_generator_cannot_load(reader):
    page = reader.open("practice/endless/").page
    page.context.route("**/solver.*.js*", lambda route: route.abort())
    page.get_by_text("Choose a puzzle").click()
    page.get_by_role("button", name="New puzzle").click()
    expect(page.locator(".lt-report")).to_contain_text("isn’t working")
    reader.faults.clear()
