import re
from pathlib import Path

import pytest

from palazzo_app.pages.help.guide import anchor_of

ROOT = Path(__file__).parents[1]
DEV = sorted((ROOT / "resources/dev").glob("*.md"))


def links_in(page):
    return re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))


@pytest.mark.parametrize("page", [ROOT / "README.md", *DEV], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in links_in(page):
        target = page.parent / (name or page.name)
        assert target.is_file(), name
        assert not anchor or anchor in map(anchor_of, re.findall("(?m)^#+ (.*)", target.read_text("utf-8")))


def test_the_readme_lists_every_developers_page_and_help_shows_none():
    assert set(DEV) <= {ROOT / name for name, _ in links_in(ROOT / "README.md")}
    assert [name for page in ROOT.glob("resources/manual/*.md") for name, _ in links_in(page) if "dev/" in name] == []


def test_the_architecture_page_names_every_package_and_only_files_that_exist():
    text = (ROOT / "resources/dev/architecture.md").read_text("utf-8")
    roots = (ROOT / "core/palazzo", ROOT / "app/palazzo_app")
    assert [
        p.parent.name for root in roots for p in root.glob("*/__init__.py") if f"`{p.parent.name}`" not in text
    ] == []
    for name in re.findall(r"`([\w/]+(?:\.py|/))`", text):
        assert any(any(root.rglob(name.rstrip("/"))) for root in roots), name
