"""Reading a sentence-transformers model's description: which files it needs, and whether it is safe to load.

A model is only ever weights and settings. Files that can hold code are never copied, and settings that name code
are refused.
"""

import json
import re
from collections.abc import Callable, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message

MAX_SETTINGS_BYTES = 4 * 2**20
ONNX, WEIGHTS = "onnx/model.onnx", "model.safetensors"
# Passages are short, and a longer limit would only cost memory.
MOST_TOKENS = 512

_MODULE = re.compile(r"sentence_transformers\.(?:\w+\.)+(Transformer|Pooling|Dense|Normalize)")
_MODULE_FOLDER = re.compile(r"\w{0,40}", re.ASCII)
_ACTIVATION = re.compile(r"torch\.nn\.modules\.(activation|linear)\.\w+")
_SETTINGS = ("config.json", "sentence_bert_config.json", "tokenizer_config.json")
_VOCABULARY = ("tokenizer.json", "special_tokens_map.json")
_NAMES_CODE = ("auto_map", "trust_remote_code", "tokenizer_name_or_path", "quantization_config", "transformers_weights")
# The prompts that these families were trained with, for a question and for a passage. Their files often omit them.
_FAMILY_PROMPTS = {
    r"embeddinggemma": ("task: search result | query: ", "title: none | text: "),
    r"nomic-embed-text": ("search_query: ", "search_document: "),
    r"\be5-(small|base|large)(?!-instruct)": ("query: ", "passage: "),
}

Read = Callable[[str], bytes]


@dataclass(frozen=True, slots=True)
class NeededFiles:
    paths: tuple[str, ...]
    onnx: str
    max_tokens: int


def needed_files(paths: Set[str], read: Read, *, prefer_onnx: bool) -> NeededFiles:
    """Which of the files in `paths` the model needs. Raises if it is unsafe or unsupported."""
    if "modules.json" not in paths:
        raise _refusal(Message("models.no_modules"))
    try:
        return _needed_files(paths, lambda path: json.loads(read(path)) if path in paths else {}, prefer_onnx)
    except InvalidRequest:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise _refusal(Message("models.bad_settings")) from error


def read_settings(path: Path) -> bytes:
    with path.open("rb") as stream:
        return stream.read(MAX_SETTINGS_BYTES)


def prompts_of(name: str, folder: Path | None = None) -> tuple[str, str]:
    """What goes before a question, and before a passage."""
    path = folder and folder / "config_sentence_transformers.json"
    given = (json.loads(read_settings(path)).get("prompts") if path and path.exists() else None) or {}
    query, passage = str(given.get("query") or ""), str(given.get("document") or given.get("passage") or "")
    if query or passage:
        return query, passage
    return next((pair for family, pair in _FAMILY_PROMPTS.items() if re.search(family, name.lower())), ("", ""))


def takes_first_token(folder: Path) -> bool:
    path = folder / "1_Pooling" / "config.json"
    return path.exists() and _pooling(json.loads(read_settings(path))) == "cls"


def _needed_files(paths: Set[str], settings: Callable[[str], Any], prefer_onnx: bool) -> NeededFiles:
    modules = [_module(module) for module in settings("modules.json")]
    if modules[:2] != [("Transformer", ""), ("Pooling", "1_Pooling")] or len(modules) > 8:
        raise _refusal(Message("models.unsupported"))
    described = [*_SETTINGS, "config_sentence_transformers.json", *(f"{at}/config.json" for _, at in modules[1:])]
    found = {path: settings(path) for path in described}
    if _names_code(list(found.values())):
        raise _refusal(Message("models.own_code"))
    if "tokenizer.json" not in paths:
        raise _refusal(Message("models.no_tokenizer"))
    dense = [f"{folder}/{WEIGHTS}" for kind, folder in modules if kind == "Dense"]
    has_weights = all(path in paths for path in (WEIGHTS, *dense))
    suits_onnx = ONNX in paths and not dense and _pooling(found["1_Pooling/config.json"]) in ("mean", "cls")
    if suits_onnx and (prefer_onnx or not has_weights):
        weights, onnx = [ONNX, f"{ONNX}_data"], ONNX
    elif has_weights:
        weights, onnx = [WEIGHTS, *dense], ""
    else:
        raise _refusal(Message("models.no_safe_weights"))
    limit = found["sentence_bert_config.json"].get("max_seq_length") or found["tokenizer_config.json"].get(
        "model_max_length", 256
    )
    needed = tuple(path for path in ("modules.json", *described, *_VOCABULARY, *weights) if path in paths)
    return NeededFiles(needed, onnx, max(32, min(int(limit), MOST_TOKENS)))


def _module(module: dict[str, str]) -> tuple[str, str]:
    kind = _MODULE.fullmatch(module["type"])
    if kind is None or not _MODULE_FOLDER.fullmatch(module["path"]):
        raise _refusal(Message("models.own_code"))
    return kind[1], module["path"]


def _pooling(config: dict[str, Any]) -> str:
    if not config.get("include_prompt", True):
        return "other"
    modes = [key for key, is_on in config.items() if key.startswith("pooling_mode_") and is_on]
    older = {"pooling_mode_mean_tokens": "mean", "pooling_mode_cls_token": "cls"}
    return str(config.get("pooling_mode") or (older.get(modes[0], "other") if len(modes) == 1 else "other"))


def _names_code(value: object) -> bool:
    if isinstance(value, list):
        return any(map(_names_code, value))
    if not isinstance(value, dict):
        return False
    return (
        any(value.get(key) for key in _NAMES_CODE)
        or any(key.endswith("_implementation") and "/" in str(named) for key, named in value.items())
        or ("in_features" in value and not _ACTIVATION.fullmatch(value["activation_function"]))
        or _names_code(list(value.values()))
    )


def _refusal(cause: Message) -> InvalidRequest:
    return InvalidRequest(cause, Message("models.choose_another"))
