"""Draws docs/assets/preview.png, the picture of a shared link, from the game's own art.

Run `python -m tests.support.preview` after the art changes.
"""

from io import BytesIO

from PIL import Image
from playwright.sync_api import sync_playwright

from lasttile.authoring.feature import stylesheet
from tests.support import chromium
from tests.support.site import ROOT

SIZE = {"width": 1200, "height": 630}
ROWS = ["2....", "24..5", "14435", "11332", "51422"]
PAGE = """\
<style>{art}
body {{ margin: 0; background: var(--lt-card); color: var(--lt-ink); font-family: sans-serif; }}
div, i.lt-dog {{ position: absolute; }}
h1 {{ margin: 0; font-size: 116px; letter-spacing: -4px; }}
p {{ margin: 14px 0 0 4px; font-size: 46px; line-height: 1.25; }}
b {{ color: var(--lt-accent); }}
.sky {{ inset: 0; background: #d9eef2; }}
.words {{ top: 120px; left: 70px; }}
.tiles {{ right: 64px; bottom: 58px; display: grid; grid-template-columns: repeat(5, 100px); }}
.lt-icon {{ width: 100px; }}
.lt-k\\.::before {{ display: none; }}
.lt-plank {{ inset: auto 0 0; height: 56px; }}
.lt-dog {{ bottom: 50px; left: 350px; width: 230px; }}
</style>
<div class="sky"></div>
<div class="words"><h1>Last Tile</h1><p>Learn <b>SameGame</b><br>by playing it.</p></div>
<div class="tiles">{tiles}</div>
<div class="lt-plank"></div>
<i class="lt-dog" data-mood="happy"></i>
"""

if __name__ == "__main__":
    tiles = "".join(f'<i class="lt-icon lt-k{kind}"></i>' for kind in "".join(ROWS))
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(viewport=SIZE)
        page.set_content(PAGE.format(art=stylesheet(["ui/styles/art.css"]), tiles=tiles))
        picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(
        ROOT / "docs/assets/preview.png", optimize=True
    )
