"""Finding every regular expression of the source, and texts that are likely to make one backtrack."""

import ast
import importlib
import pkgutil
import re
import sys
from contextlib import suppress
from pathlib import Path
from re import _parser

import regex

import palazzo
import palazzo_app

SCANS = {"search", "finditer", "findall", "sub", "subn", "split"}
ANCHORED = {"match", "fullmatch"}
OF_CATEGORY = {"DIGIT": "01", "SPACE": " \n", "WORD": "aB_1"}
ANY = "a _1<-.\n中"


def every_pattern():
    """Name, pattern and method. A pattern counts as searched for unless its module only ever anchors it."""
    found, trees = {}, {}
    for package in (palazzo, palazzo_app):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            with suppress(AssertionError, ImportError):  # For another system, or of an extra.
                if not module.name.endswith("__main__"):
                    trees[module.name] = ast.parse(Path(importlib.import_module(module.name).__file__).read_bytes())
    uses = _uses(trees)
    for name, tree in trees.items():
        for key, value in vars(sys.modules[name]).items():
            for pattern in _patterns_in(value):
                methods = uses.get((name, key)) if value is pattern else None
                if methods == {"pattern"}:
                    continue  # It is only a part of another.
                for method in methods & ANCHORED if methods and methods <= {"pattern", *ANCHORED} else {"findall"}:
                    found.setdefault((pattern, method), f"{name}.{key}")
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            match call:
                case ast.Call(ast.Attribute(ast.Name("re"), method), [ast.Constant(text), *_]) if (
                    method in SCANS | ANCHORED
                ):
                    found.setdefault(
                        (re.compile(text), method if method in ANCHORED else "findall"), f"{name}:{call.lineno}"
                    )
    return [(name, pattern, method) for (pattern, method), name in found.items()]


def _uses(trees):
    """By module and name: the methods called on it there, and None if it is handed on."""
    uses = {}
    for module, tree in trees.items():
        called = {id(node.value): node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                uses.setdefault((module, node.id), set()).add(called.get(id(node)))
    return uses


def _patterns_in(value, depth=3):
    if isinstance(value, re.Pattern | regex.Pattern):
        yield value
    elif depth and isinstance(value, tuple | list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _patterns_in(part, depth - 1)
    elif depth and type(value).__module__.startswith("palazzo") and hasattr(value, "__dict__"):
        yield from _patterns_in(vars(value), depth - 1)


def near_misses(pattern, chance, count):
    """Starts and repeated middles, taken from texts that nearly match."""
    source = pattern.pattern if isinstance(pattern.pattern, str) else pattern.pattern.decode("latin-1")
    try:
        parsed = _parser.parse(source, pattern.flags & (re.VERBOSE | re.IGNORECASE))
    except re.error:  # The syntax of `regex`.
        parsed = _parser.parse(".+")
    shapes = {("", letter) for letter in ANY}
    for _ in range(count):
        text = _sample(parsed, chance) or "a"
        start = chance.randrange(len(text))
        end = chance.randint(start + 1, min(len(text), start + chance.choice([1, 2, 4, 40])))
        shapes |= {(text[:start], text[start:end]), ("", text[:end])}
    return sorted(shapes)


def _sample(parsed, chance):
    return "".join(_sample_of(str(kind), value, chance) for kind, value in parsed)


def _sample_of(kind, value, chance):
    match kind:
        case "LITERAL":
            return chr(value)
        case "RANGE":
            return chr(chance.choice(value))
        case "CATEGORY":
            return chance.choice(OF_CATEGORY.get(str(value).removeprefix("CATEGORY_"), ANY))
        case "IN":
            return chance.choice(ANY) if str(value[0][0]) == "NEGATE" else _sample([chance.choice(value)], chance)
        case "BRANCH":
            return _sample(chance.choice(value[1]), chance)
        case "SUBPATTERN" | "ATOMIC_GROUP":
            return _sample(value[-1] if kind == "SUBPATTERN" else value, chance)
        case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
            least, most, repeated = value
            return "".join(_sample(repeated, chance) for _ in range(min(most, least + chance.randrange(3))))
    return chance.choice(ANY) if kind in ("ANY", "NOT_LITERAL") else ""
