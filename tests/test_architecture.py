import ast
import pkgutil
import re
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

import palazzo
from palazzo.maintenance.backup import restored_settings
from tests.palaces import settings_sections

ROOT = Path(__file__).parents[1]
SOURCE = [module for folder in ("core", "app") for module in sorted((ROOT / folder).rglob("*.py"))]


def imported_roots(module):
    for node in ast.walk(ast.parse(module.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.split(".")[0]


def test_core_never_imports_qt_or_the_app():
    modules = sorted((ROOT / "core").rglob("*.py"))
    assert modules
    assert [module for module in modules if {"PySide6", "shiboken6", "palazzo_app"} & set(imported_roots(module))] == []


@pytest.mark.parametrize("module", ["palazzo.api.palace", "palazzo.search.searcher", "palazzo_app.shell.launch"])
def test_front_ends_load_no_model_runtime(module):
    program = f"import sys, {module}; print(sorted({{'chromadb', 'onnxruntime', 'torch'}} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "[]\n"


def test_only_the_store_writes_wings_rooms_and_drawers():
    writes = re.compile(r"(INTO|UPDATE|DELETE FROM) +(main\.)?(wings|rooms|drawers)\b")
    writers = [module for module in SOURCE if writes.search(module.read_text("utf-8"))]
    assert writers and all(module.is_relative_to(ROOT / "core/palazzo/store") for module in writers)


def test_only_one_function_opens_sqlite():
    assert [module.name for module in SOURCE if "sqlite.connect(" in module.read_text("utf-8")] == ["connection.py"]


def test_a_restore_asks_every_section_that_has_a_rule_of_its_own():
    for module in pkgutil.walk_packages(palazzo.__path__, "palazzo."):
        if "def restored(" in Path(find_spec(module.name).origin).read_text("utf-8"):
            import_module(module.name)
    assert {kind for kind in settings_sections() if "restored" in vars(kind)} == set(restored_settings.SECTIONS)
