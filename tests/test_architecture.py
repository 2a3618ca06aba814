import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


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
