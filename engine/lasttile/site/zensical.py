"""Zensical runs Markdown extensions but no plugin, so this writes what the plugin would add."""

import shutil
from dataclasses import replace
from pathlib import Path

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from lasttile.authoring.files import read_text, write_whole
from lasttile.site.assets import collect_assets
from lasttile.site.check import site_needs_the_solver
from lasttile.site.extension import BoardExtension
from lasttile.site.features import FOR_MAPS, generated_pages
from lasttile.site.output import OUR_ASSET, Output

_SIGN = ".lasttile-prepared"  # in a prepared folder that has no record


def prepare(site: MkDocsConfig, lessons: Path, locales: Path, folder: Path) -> None:
    """Fill `folder` with the pages, the boards' files, and an mkdocs.yml that uses them."""
    config_file, docs = Path(site.config_file_path), Path(site.docs_dir)
    solver = site_needs_the_solver(site, lessons)
    assets = collect_assets()
    config = _Config(config_file)
    config.set("docs_dir", "docs")
    config.set("site_dir", "site")
    if site.site_url:
        config.set("site_url", site.site_url)
    config.add("extra_css", assets.stylesheet, first=True)
    config.add("extra_javascript", assets.boot_script)
    if generated_pages(lessons):
        for name in FOR_MAPS:
            config.add("markdown_extensions", {name: {}})
    settings = {"lessons": str(lessons.absolute()), "locales": str(locales.absolute())}
    extension = f"{BoardExtension.__module__}:{BoardExtension.__name__}"
    settings["config_file"] = str(config_file.absolute())
    config.add("markdown_extensions", {extension: settings})

    pages = {path: text.encode() for path, text in generated_pages(lessons).items()}
    files = (assets.files if solver else assets.part(for_the_solver=False)) | pages
    theme = config.theme_folder()

    def is_recognised(name: str) -> bool:
        page = name.removeprefix("docs/")
        source = config_file.parent / name if page == name else docs / page
        return (folder / _SIGN).is_file() and (
            page in pages or source.is_file() or bool(OUR_ASSET.fullmatch(page))
        )

    parts = tuple(filter(None, ("docs", "mkdocs.yml", theme)))
    output = Output(folder, "prepare", is_recognised, parts)
    if not (output.record_file.is_file() or (folder / _SIGN).is_file()):
        replace(output, parts=()).check()  # Zensical will empty `site` in it
    with output.rewritten():
        shutil.rmtree(folder / "docs", ignore_errors=True)
        shutil.copytree(docs, folder / "docs", copy_function=shutil.copyfile)
        write_whole(folder / "mkdocs.yml", config.text())
        if theme:
            shutil.copytree(config_file.parent / theme, folder / theme, dirs_exist_ok=True)
        for path, content in files.items():
            data = content if isinstance(content, bytes) else content.read_bytes()
            write_whole(folder / "docs" / path, data)


class _Config:
    """Edits YAML's nodes and not its values, so that tags such as !ENV come through untouched."""

    def __init__(self, path: Path) -> None:
        self._root = _composed(read_text(path))
        if _value_of(self._root, "INHERIT"):
            raise PluginError(f"{path} uses INHERIT; put its settings in the one file")

    def set(self, key: str, value: object) -> None:
        others = [pair for pair in self._root.value if pair[0].value != key]
        self._root.value = others + _node({key: value}).value

    def add(self, key: str, item: object, first: bool = False) -> None:
        held = _value_of(self._root, key)
        if not isinstance(held, yaml.CollectionNode):
            self.set(key, [item])
        else:
            added = _node(item if isinstance(held, yaml.MappingNode) else [item]).value
            held.value = added + held.value if first else held.value + added

    def theme_folder(self) -> str | None:
        folder = _value_of(_value_of(self._root, "theme"), "custom_dir")
        if folder and (Path(folder.value).is_absolute() or ".." in Path(folder.value).parts):
            raise PluginError("keep the theme's custom_dir in the folder of mkdocs.yml")
        return str(folder.value) if folder else None

    def text(self) -> str:
        return str(yaml.serialize(self._root, allow_unicode=True))


def _node(value: object) -> yaml.Node:
    return _composed(yaml.safe_dump(value))


def _composed(text: str) -> yaml.Node:
    node = yaml.compose(text, yaml.SafeLoader)
    assert node is not None  # MkDocs has already read it
    return node


def _value_of(mapping: yaml.Node | None, key: str) -> yaml.Node | None:
    pairs = mapping.value if isinstance(mapping, yaml.MappingNode) else []
    return next((value for name, value in pairs if name.value == key), None)
