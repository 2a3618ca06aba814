"""The last masking of a result: every name, title, label and error in it. Drawers are masked as they are read."""

from collections.abc import Iterator
from typing import Any

from palazzo.api.masking import MASK, masked
from palazzo.mcp.session import Session
from palazzo.mcp.tool import Result

NOTICE = (
    f"Each {MASK} stands for a character of a secret, such as a password or key, which the user keeps from assistants."
    " They can read it in Palazzo's window. If you reword a drawer, leave each mask where it is."
)
# These are cut from text that was masked whole. Masking a piece again could hide what is no secret.
_MASKED_BEFORE = {"text", "content", "content_preview", "closets"}
_TITLES = {"room", "connected_room", "label", "connected_via"}
_BY_NAME = {"wings", "rooms", "taxonomy", "by_source", "unresolved_by_source"}


def masked_result(session: Session, result: Result) -> Result:
    if not session.palace.masking.applies():
        return result
    titles = list({text for key, text in strings_in(result) if key in _TITLES})
    shown: Result = _masked(result, "", dict(zip(titles, session.palace.masking.names(titles), strict=True)))
    return shown | {"masked": NOTICE} if any(MASK * 3 in text for _, text in strings_in(shown)) else shown


def unmasked_arguments(session: Session, arguments: dict[str, Any]) -> dict[str, Any]:
    """An assistant names a wing or room as it was shown it."""
    places = {key: value for key, value in arguments.items() if key.endswith(("wing", "room", "wing_a", "wing_b"))}
    named = session.palace.masking.unmasked_name
    return arguments | {key: named(value) for key, value in places.items() if isinstance(value, str)}


def strings_in(value: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Each string of a result, with the key that it stands under."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, list):
        for part in value:
            yield from strings_in(part, key)
    elif isinstance(value, dict):
        for name, part in value.items():
            if key in _BY_NAME:
                yield key, name
            yield from strings_in(part, key if key in _BY_NAME else name)


def _masked(value: object, key: str, titles: dict[str, str]) -> Any:
    if isinstance(value, str):
        return value if key in _MASKED_BEFORE else titles.get(value) or masked(value)
    if isinstance(value, list):
        return [_masked(part, key, titles) for part in value]
    if isinstance(value, dict):
        if key in _BY_NAME:
            return {masked(name): _masked(part, key, titles) for name, part in value.items()}
        return {name: _masked(part, name, titles) for name, part in value.items()}
    return value
