"""Gives the widgets of a page its language: their attributes, and the messages that they need.

The messages go in the page itself. So they cost no request, they change with instant navigation,
and the loader has them when every download fails.
"""

import ast
import functools
import json
import logging
import re
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any

from markdown import Markdown

from lasttile.authoring.feature import stylesheet
from lasttile.authoring.languages import CODE, ENGLISH, Language, using_language, with_parents
from lasttile.core.messages import HEADER, _
from lasttile.same.rules.kinds import OWN_KINDS
from lasttile.site import bundle
from lasttile.site.assets import STATIC
from lasttile.site.catalogues import load_language
from lasttile.site.features import WIDGETS
from lasttile.site.lessons import games_in

log = logging.getLogger("mkdocs.plugins.lasttile")

_ZENSICAL_CONTEXT = "rendering_context"  # it runs no plugin, but says which page it is drawing
_WIDGET = re.compile(r' data-lt="([\w-]+)"')


class Languages:
    """Those of one build. `own` is the folder of the author's catalogues."""

    def __init__(self, own: Path | None = None) -> None:
        self.of_this_page = ENGLISH
        self._own = own
        self._unlike_the_site: dict[str, Language] = {}  # by page
        self._loaded: dict[str, Language] = {}

    def named(self, code: str) -> Language:
        if code not in self._loaded:
            self._loaded[code] = language = load_language(code, self._own)
            if with_parents(code)[0] != ENGLISH.code and language.catalogue.keys() <= {HEADER}:
                advice = f"`lasttile translate {code}` starts one"
                log.info(f"boards speak English, as there is no catalogue for {code}; {advice}")
        return self._loaded[code]

    def of_site(self, theme: Mapping[str, Any]) -> Language:
        """mkdocs-static-i18n sets the theme's language for each of its builds."""
        code = str(theme.get("language") or theme.get("locale"))
        return self.named(code if re.fullmatch(CODE, code) else ENGLISH.code)

    def of_page(self, path: str, meta: Mapping[str, Any], theme: Mapping[str, Any]) -> Language:
        code = meta.get("lang")
        code = "no" if code is False else code  # which is how YAML reads Norwegian
        if isinstance(code, str) and re.fullmatch(CODE, code):
            return self.named(code)
        if code is not None:
            log.info(f"{path}: lang: {code!r} is not a code such as de or pt-BR, so it is ignored")
        return self.of_site(theme)

    def begin_page(self, path: str, meta: Mapping[str, Any], theme: Mapping[str, Any]) -> None:
        self.of_this_page = self.of_page(path, meta, theme)
        if self.of_this_page is not self.of_site(theme):
            self._unlike_the_site[path] = self.of_this_page

    def of_drawn_page(self, path: str, theme: Mapping[str, Any]) -> Language:
        return self._unlike_the_site.get(path) or self.of_site(theme)

    def marked(self, page: str, path: str, theme: Mapping[str, Any]) -> str:
        """The page and its article have its language. The theme's words keep the site's."""
        if not (language := self._unlike_the_site.get(path)):
            return page
        page = re.sub(r'(<html[^>]* lang=")[^"]*', rf"\g<1>{language.code}", page, count=1)
        if "<article" in page:
            page = page.replace("<body", f'<body lang="{self.of_site(theme).code}"', 1)
        return page.replace("<article", f"<article{language_attributes(language)}", 1)


class PageMessages:
    """Remembers what one page holds already."""

    def __init__(self, languages: Languages, md: Markdown) -> None:
        self._languages = languages
        self._md = md
        self._sent: set[str] = set()

    @property
    def language(self) -> Language:
        if _ZENSICAL_CONTEXT not in self._md.preprocessors:
            return self._languages.of_this_page
        context: Any = self._md.preprocessors[_ZENSICAL_CONTEXT]
        theme = context.config["theme"]
        return self._languages.of_page(context.page.path, context.page.meta, theme)

    def added_to(self, markup: str) -> str:
        if (language := self.language) is ENGLISH:
            return markup
        said = {text for kind in set(_WIDGET.findall(markup)) for text in _texts_of(kind)}
        said.update(*OWN_KINDS)  # an author's catalogue may translate the names of their tiles
        for game in games_in(markup):
            said.update(*((piece.name, piece.plural) for piece in game.pieces))
        new = {
            key: text
            for key, text in language.catalogue.items()
            if key not in self._sent and (key == HEADER or said.issuperset(key.split("|")))
        }
        with using_language(language):
            no_loader = escape(_("This cannot be played: its script has not loaded."))
        attributes = f'{language_attributes(language)} data-no-loader="{no_loader}"'
        markup = _WIDGET.sub(lambda widget: widget[0] + attributes, markup)
        if not new:
            return markup
        styles = ["site/static/translated.css"] if HEADER in new else []
        if styles and language.is_right_to_left:
            styles.append("site/static/right-to-left.css")
        self._sent.update(new)
        packed = json.dumps(new, ensure_ascii=False, separators=(",", ":"))
        packed = escape(packed, quote=False).replace("'", "&#39;")
        return f"<style data-lt-messages='{packed}'>{stylesheet(styles)}</style>{markup}"


def language_attributes(language: Language) -> str:
    return f' lang="{language.code}" dir="{"rtl" if language.is_right_to_left else "ltr"}"'


@functools.cache
def _texts_of(kind: str) -> set[str]:
    """Every string in the widget's code and the loader's, and so every message of theirs."""
    widget = WIDGETS[kind]
    texts = set(re.findall(r'\b_\("(.+?)"\)', (STATIC / "boot.js").read_text("utf-8")))
    for source in bundle.sources_for(widget.module, *widget.shows_words_of).values():
        texts |= _strings_in(source)
    return texts


@functools.cache
def _strings_in(source: str) -> set[str]:
    if "lasttile.core.messages" not in source:
        return set()
    constants = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)]
    return {node.value for node in constants if isinstance(node.value, str)}
