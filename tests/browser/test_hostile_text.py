"""With every message, name and caption set to markup, no widget puts their elements in the page."""

import json
import random

import pytest
import yaml

from lasttile.same.course.build.feature import STOCK
from lasttile.site.features import site_widgets
from tests.support import pictures, pseudo
from tests.support.site import ROOT, served_site, small_project

HOSTILE = "\"' xq=1></p></style><xq>*a*[b](c)"
AUTHORS_KEYS = {"caption", "success", "message", "say", "wrong", "hint", "text"}
LESSONS = [
    "how-to-play/take",
    "how-to-play/first-board",
    "strategy/whole-game",
    "practice/falling-01",
    "practice/search-01",
    "swap/first-match",
    "swap/budget",
]
PAGES = {
    "index": "@checklist\n\n@board how-to-play/take\n\n@board how-to-play/first-board\n\n"
    "@slider\n\n"
    f"@walkthrough strategy/whole-game\n\n@diagram {HOSTILE}\nalt: {HOSTILE}\n112\n\n"
    "@puzzle practice/search-01\n\n@sandbox",
    "modes": "@endless practice/falling-01\n\n@daily\n\n@own\n\n@ladder",
    "play": f"@play\n\n@popup how-to-play/take {HOSTILE}\n\n"
    "@continue\n\n[On](path.md){ data-path }",
    "swap": "@board swap/first-match swap/budget\n\n@swap line\n\n@swap budget\n\n"
    "@swap clear-out levels\n\n@swap six-moves\n\n@swap quests\n\n@swap two-at-once",
}
ADDRESSES = ["", "modes/", "play/", "swap/", "path/", "practice/", "practice/falling-01/"]
WATCH = """() => {
    window.found = [];
    const look = () => found.push(...document.querySelectorAll("xq, [xq], article a[href$=c]"));
    new MutationObserver(look).observe(document, {subtree: true, childList: true});
    look();
}"""


def spoilt(value, key=""):
    if isinstance(value, dict):
        return {name: spoilt(each, key if key == "wrong" else name) for name, each in value.items()}
    if isinstance(value, list):
        return [spoilt(each, key) for each in value]
    if key == "board":
        return "/".join(value.strip().splitlines())
    return HOSTILE + value if key in AUTHORS_KEYS else value


def spoilt_lesson(text):
    return yaml.safe_dump(spoilt(yaml.load(text, yaml.BaseLoader)), sort_keys=False, width=9999)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    tiles = [
        {"letter": letter, "name": letter + '"><xq>', "plural": letter + '"><xq>s'}
        for letter in "FKOTC"
    ]
    settings = {
        "site_name": "Mine",
        "theme": {"name": "material", "font": False, "language": pseudo.CODE},
        "markdown_extensions": ["attr_list", "md_in_html"],
        "plugins": [{"lasttile": {"tiles": tiles}}],
    }
    sources = {f"{name}.yml": ROOT / f"lessons/{name}.yml" for name in LESSONS}
    sources["levels/one.yml"] = min(ROOT.glob("lessons/swap/clear-out/*.yml"))
    texts = {name: path.read_text("utf-8") for name, path in sources.items()}
    texts[STOCK] = (ROOT / "lessons" / STOCK).read_text("utf-8").partition("\n---\n")[0]
    files = {f"lessons/{name}": spoilt_lesson(text) for name, text in texts.items()}
    files |= {f"docs/{name}.md": f"# Page\n\n{text}\n" for name, text in PAGES.items()}
    files["lessons/practice/map.md"] = "@course\n\n## Falling\n\n@stage falling\n"
    files["lessons/path/map.md"] = "@path\n\n@stop [Take](index.md) boards how-to-play/take\n"
    project = small_project(
        tmp_path_factory.mktemp("project"), files | {"mkdocs.yml": json.dumps(settings)}
    )
    pseudo.write_catalogue(project / "locales", lambda message: HOSTILE + message)
    with served_site(tmp_path_factory.mktemp("www"), project) as url:
        yield url


def test_no_text_becomes_an_element(visiting, site):
    tried, chance = set(), random.Random(1)
    with visiting(site) as reader:
        page = reader.page
        page.add_init_script(path=ROOT / "tests/support/pseudo.js")
        page.route("**/solver.*.js*", lambda route: None)
        for address in ADDRESSES:
            reader.open(address).page.evaluate(WATCH)
            kinds = set(
                page.evaluate("[...document.querySelectorAll('[data-lt]')].map(w => w.dataset.lt)")
            )
            for kind in sorted(kinds):
                chances = [chance.random() for _ in range(60 if kind == "play" else 18)]
                page.evaluate("given => pseudo.tryOut(...given)", [kind, chances])
            if "sandbox" in kinds:
                pictures.show_in_sandbox(page)
                kinds.add("picture")
            assert page.evaluate("found.map(each => each.parentElement?.outerHTML)") == [], address
            assert HOSTILE in page.locator("article").text_content(), address
            tried |= kinds
    assert tried == set(site_widgets())
