"""Updating, filling and compiling a .ts file with Qt's tools."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import PySide6

from palazzo.base.messages import templates
from palazzo_app.widgets.messages import CONTEXT

ROOT = Path(__file__).resolve().parents[2]
CATALOGUE = ROOT / "resources" / "translations" / "palazzo_zh_CN.ts"


def update(catalogue: Path) -> None:
    """Add the strings that are new in the code, and drop those that have gone."""
    with TemporaryDirectory() as folder:
        core = Path(folder, "core.py")
        lines = [f'QT_TRANSLATE_NOOP("{CONTEXT}", {json.dumps(text, ensure_ascii=False)})\n' for text in _english()]
        core.write_text("".join(lines), "utf-8")
        options = ("-extensions", "py", "-locations", "none", "-no-obsolete", "-disable-heuristic", "similartext")
        _run_qt_tool("lupdate", *options, ROOT / "app", core, "-ts", catalogue)


def compile_to(catalogue: Path, compiled: Path) -> None:
    # On Windows, Qt's tools cannot take a path outside the code page as an argument.
    _run_qt_tool("lrelease", "-nounfinished", catalogue, "-qm", compiled.name, cwd=compiled.parent)


def fill(catalogue: Path, translations: dict[str, str]) -> list[str]:
    """A key is a source string, or `Context|source` for one context alone. Returns the keys that fit nothing."""
    tree = ElementTree.parse(catalogue)
    used = set()
    for context, source, translation in _messages(tree.getroot()):
        for key in (source, f"{context}|{source}"):
            if translations.get(key):
                translation.text = translations[key]
                translation.attrib.pop("type", None)
                used.add(key)
    tree.write(catalogue, "utf-8", xml_declaration=True)
    return [key for key, text in translations.items() if text and key not in used]


def lacking(catalogue: Path) -> dict[str, str]:
    """What is unfinished or has the wrong placeholders, as `fill` takes it, with any translation there is so far."""
    return {
        f"{context}|{source}": translation.text or ""
        for context, source, translation in _messages(ElementTree.parse(catalogue).getroot())
        if translation.get("type") or not translation.text or not _has_same_fields(source, translation.text)
    }


def _english() -> list[str]:
    """The template of every message."""
    areas = sorted(path.stem for path in (ROOT / "resources" / "messages").glob("*.toml"))
    return [template for area in areas for template in templates(area).values()]


def _has_same_fields(source: str, translation: str) -> bool:
    def fields(text: str) -> list[tuple[str, str]]:
        return sorted((name, spec or "") for _, name, spec, _ in Formatter().parse(text) if name is not None)

    try:
        return fields(translation) == fields(source)
    except ValueError:
        return False


def _messages(root: ElementTree.Element) -> Iterator[tuple[str, str, ElementTree.Element]]:
    for context in root.iter("context"):
        for message in context.iter("message"):
            yield context.findtext("name", ""), message.findtext("source", ""), next(message.iter("translation"))


def _run_qt_tool(name: str, *arguments: str | Path, cwd: Path | None = None) -> None:
    subprocess.run([Path(PySide6.__file__).with_name(name), "-silent", *arguments], cwd=cwd, check=True)
