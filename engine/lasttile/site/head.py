"""What a page tells search engines and link previews: its topic, picture and translations."""

import re
from collections import defaultdict
from collections.abc import Iterable
from html import escape, unescape
from pathlib import PurePosixPath
from textwrap import shorten
from urllib.parse import quote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from lasttile.site.extension import UNSEARCHED
from lasttile.site.page_language import Languages

_LONGEST_DESCRIPTION = 160  # about what a search result shows
_TITLE = re.compile(r"(?s)<title>(.*?)</title>")
_DESCRIPTION = re.compile(r'(?s)<meta name="description" content="(.*?)" ?/?>')
_PROSE = re.compile(r"(?s)<p>(?!<small>)(.+?)</p>")
# Material takes `[rel=alternate]` for the root of another site, and asks it for a sitemap. The
# space changes nothing in HTML, and hides the link from that selector.
_ALTERNATE = '<link rel="alternate " hreflang="{}" href="{}">'


class Heads:
    """Those of one build, once every page has been drawn. `preview` is a path in the site."""

    def __init__(
        self, pages: Iterable[Page], languages: Languages, config: MkDocsConfig, preview: str | None
    ) -> None:
        self._config = config
        self._preview = preview
        self._versions: dict[PurePosixPath, dict[str, Page]] = defaultdict(dict)
        for page in pages:
            language = languages.of_drawn_page(page.file.src_uri, config.theme)
            self._versions[_original(page)][language.code] = page
            _keep_to_topic(page)

    def added_to(self, html: str, page: Page) -> str:
        head, end, body = html.partition("</head>")
        if not end:
            return html
        if topic := _topic(page):
            head = self._with_topic(head, page, topic)
        if "hreflang" not in head:  # a plugin for languages writes its own
            head += self._translations(page)
        if self._preview:
            head += self._preview_tags(head, page, self._preview)
        return head + end + body

    def _with_topic(self, head: str, page: Page, topic: str) -> str:
        name = _plain(str(page.meta.get("title") or page.title))
        parts = [name, self._config.site_name]
        if topic.lower() not in name.lower():
            parts.insert(1, topic)
        title = f"<title>{escape(' - '.join(parts))}</title>"
        opening = _PROSE.search(UNSEARCHED.sub("", page.content or ""))
        description = page.meta.get("description") or shorten(
            f"{topic}: {_plain(opening[1]) if opening else name}",
            _LONGEST_DESCRIPTION,
            placeholder="…",
        )
        head = _TITLE.sub(lambda _: title, _DESCRIPTION.sub("", head), count=1)
        return f'{head}<meta name="description" content="{escape(str(description))}">'

    def _translations(self, page: Page) -> str:
        versions = self._versions[_original(page)]
        if len(versions) < 2 or not page.canonical_url:
            return ""
        links = ((code, escape(each.canonical_url or "")) for code, each in versions.items())
        return "".join(_ALTERNATE.format(*link) for link in links)

    def _preview_tags(self, head: str, page: Page, picture: str) -> str:
        title, description = _TITLE.search(head), _DESCRIPTION.search(head)
        root = self._config.site_url
        properties = {
            "type": "website",
            "site_name": self._config.site_name,
            "title": title and unescape(title[1]),
            "description": description and unescape(description[1]),
            "url": page.canonical_url,
            "image": root and f"{root.rstrip('/')}/{quote(picture)}",
        }
        tags = [
            f'<meta property="og:{name}" content="{escape(value)}">'
            for name, value in properties.items()
            if value
        ]
        # Twitter reads the rest from Open Graph.
        return "".join(tags) + '<meta name="twitter:card" content="summary_large_image">'


def _topic(page: Page) -> str:
    return str(page.meta.get("topic") or "")


def _keep_to_topic(page: Page) -> None:
    """Material's keys follow these links, even where a page does not show them."""
    if page.next_page and _topic(page.next_page) != _topic(page):
        page.next_page = None
    if page.previous_page and _topic(page.previous_page) != _topic(page):
        page.previous_page = None


def _original(page: Page) -> PurePosixPath:
    """`ja/rules.md`, with `lang: ja`, is a translation of `rules.md`."""
    path = PurePosixPath(page.file.src_uri)
    folder = path.parts[0]
    return path.relative_to(folder) if folder == page.meta.get("lang") else path


def _plain(html: str) -> str:
    return unescape(re.sub(r"<[^>]*>", "", html))
