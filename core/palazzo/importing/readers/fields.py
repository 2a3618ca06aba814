"""Typed access to exported data. A missing or null field is empty; one of the wrong type is damage, never silence."""

import json
import re
import unicodedata
from datetime import UTC, datetime
from typing import Any

from palazzo.base.errors import OverLimit, UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.readers import limits

Record = dict[str, Any]

_LATEST_SECONDS = 32_503_680_000  # The year 3000. A larger number counts finer units.
_NUMBER = re.compile(r"[0-9]{9,19}(\.[0-9]+)?")


def as_record(value: Any) -> Record:
    if isinstance(value, dict):
        return value
    if value is None or value in ("", []):
        return {}
    raise UnreadableInput(Message("reading.not_a_record"))


def as_list(value: Any) -> list[Any]:
    if isinstance(value, list):
        return value
    if value is None or value in ("", {}):
        return []
    raise UnreadableInput(Message("reading.not_a_list"))


def as_records(value: Any) -> list[Record]:
    return [as_record(item) for item in as_list(value)]


def as_text(value: Any) -> str:
    """Text as it is, and anything else as JSON, so that content of an unknown shape is still kept."""
    if value is None or isinstance(value, str):
        return value or ""
    try:
        return json.dumps(value, ensure_ascii=False)
    except RecursionError:
        raise OverLimit(Message("reading.nested_too_deep", limit=limits.MAX_JSON_DEPTH)) from None


def as_keyword(value: Any) -> str:
    """A role or a type, normalised so that it can be compared."""
    return unicodedata.normalize("NFKC", as_text(value)).strip().removesuffix(".").lower()


def as_id(value: Any) -> str | None:
    return str(value) if isinstance(value, str | int) and value != "" else None


def as_time(value: Any) -> float | None:
    """Unix seconds from seconds, milliseconds, ISO 8601 (UTC if it has no zone) or MongoDB's `$date`; else None."""
    for key in ("$date", "$numberLong"):
        if isinstance(value, dict):
            value = value.get(key)
    if isinstance(value, str):
        value = float(value) if _NUMBER.fullmatch(value.strip()) else _iso_seconds(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value < 1e20:
        return None
    while value >= _LATEST_SECONDS:
        value /= 1000
    return float(value)


def _iso_seconds(text: str) -> float | None:
    try:
        moment = datetime.fromisoformat(text.strip().upper().replace("/", "-").removesuffix(" UTC"))
    except ValueError:
        return None
    seconds = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    return seconds if seconds < _LATEST_SECONDS else None
