import ast
import shutil
from xml.etree import ElementTree

import pytest

from installers.translations.catalogue import CATALOGUE, ROOT, compile_to, fill, lacking, update


@pytest.fixture
def copy(tmp_path):
    return shutil.copy(CATALOGUE, tmp_path / CATALOGUE.name)


def asked_for(node, context=""):
    """The context and string of each call that asks for a translation. lupdate misses some, as within an f-string."""
    match node:
        case ast.ClassDef(name):
            context = name
        case ast.Call(ast.Attribute(_, "tr"), [text]):
            yield context, ast.literal_eval(text)
        case ast.Call(ast.Attribute(_, "translate"), [ast.Constant(name), ast.Constant(text)]):
            yield name, text
    for child in ast.iter_child_nodes(node):
        yield from asked_for(child, context)


def test_every_string_is_found_and_translated(copy):
    update(copy)
    assert lacking(copy) == {}, "Run python -m installers.translations"
    contexts = ElementTree.parse(copy).iter("context")
    found = {(context.findtext("name"), source.text) for context in contexts for source in context.iter("source")}
    asked = {pair for module in (ROOT / "app").rglob("*.py") for pair in asked_for(ast.parse(module.read_bytes()))}
    assert asked
    assert asked - found == set()


def test_the_compiled_translation_is_up_to_date(tmp_path):
    compile_to(CATALOGUE, tmp_path / "fresh.qm")
    assert (tmp_path / "fresh.qm").read_bytes() == CATALOGUE.with_suffix(".qm").read_bytes(), (
        "Run python -m installers.translations"
    )


def test_wrong_placeholders_and_unknown_strings_are_reported(copy):
    wrong = {"TrayMenu|Importing: {0}%": "正在导入", "IndexPanel|{0:,} of {1:,} messages.": "{0:,} / {1"}
    assert fill(copy, wrong | {"Never said": "从未"}) == ["Never said"]
    assert lacking(copy) == wrong
