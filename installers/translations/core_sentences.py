"""The sentences that the core can say in the window, read from its source as templates."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from palazzo_app.widgets.messages import SENTENCE_GAP

# What speaks only to a terminal, an assistant or a model.
_UNSEEN = (
    "cli/",
    "knowledge/closets/",
    "knowledge/wake_up.py",
    "mcp/",
    "hooks/",
    "integrations/assistant_imports.py",
    "knowledge/graph/tunnels.py",
    "knowledge/graph/traversal.py",
    "maintenance/repair/report.py",
    "importing/structure_report.py",
    "models/calibration.py",
    "models/speed.py",
    "exporting/quoting.py",
    "search/rerank/prompt.py",
)
# Expressions that give more of the core's own words. Any other may be the user's, and is shown as it is.
_OWN_WORDS = re.compile(
    r"counted\(.*|why|reason|thing|part|check|cause|expected|recipient|.*\.(recipient|purpose)|.*strerror.*"
    r"|(self|llm|.*kind|.*server)\.title|_CONTENTS.*|ORDERS.*|doubt"
)
_SENTENCE = re.compile(r"[A-Z“{].*[a-z]{2}.*\.")


def core_sentences(core: Path) -> list[str]:
    modules = [path for path in core.rglob("*.py") if not path.relative_to(core).as_posix().startswith(_UNSEEN)]
    texts = (text for module in modules for text in _texts(ast.parse(module.read_bytes())))
    return sorted({_numbered(part) for text in texts for part in SENTENCE_GAP.split(text) if _is_sentence(part)})


def _texts(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Expr(ast.Constant()) | ast.Call(ast.Attribute(ast.Name("log" | "re"))):
            return
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(values):
            yield "".join(map(_piece, values))
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _texts(child)


def _piece(node: ast.expr) -> str:
    if isinstance(node, ast.FormattedValue):
        return "{:core}" if _OWN_WORDS.fullmatch(ast.unparse(node.value)) else "{}"
    return str(ast.literal_eval(node))


def _is_sentence(text: str) -> bool:
    words = re.sub(r"\{.*?\}", "{", text)
    begins_with_another = re.match(r"\{ [A-Z]", words)
    return bool(_SENTENCE.fullmatch(words)) and " " in words and not begins_with_another


def _numbered(template: str) -> str:
    first, *rest = template.split("{")
    return first + "".join(f"{{{number}{part}" for number, part in enumerate(rest))
