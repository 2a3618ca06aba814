"""Text that survives every boundary. Exports hold lone surrogates and NULs, and both are stored as they came."""

import dataclasses
import json
import re
from datetime import datetime
from pathlib import PurePath
from typing import Any

_SURROGATE = re.compile("[\ud800-\udfff]")


# Controls, and the noncharacters that QTextDocument uses to mark its frames.
_UNSHOWABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ufdd0-\ufdef]")


def exact_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def well_formed(text: str) -> str:
    """A copy of the same length for libraries that refuse lone surrogates. Never store it in a drawer."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def to_json(value: object, indent: int | None = None) -> bytes:
    """Valid UTF-8 JSON that reads back to exactly the same strings."""
    return json.dumps(value, ensure_ascii=False, indent=indent, default=_plain).encode("utf-8", "backslashreplace")


def _plain(value: Any) -> object:
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, PurePath):
        return str(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")


def counted(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def showable(text: str) -> str:
    """Replace the characters that Qt would drop or stop at, keeping the length."""
    return _UNSHOWABLE.sub("\ufffd", well_formed(text))
