"""An assistant's edits of text that it reads masked. They may neither lose a secret nor uncover one."""

import re
from collections.abc import Sequence

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.masking.drawers import applies, earlier_texts, masked_text
from palazzo.masking.finding import masked
from palazzo.masking.values import MASK
from palazzo.store.database import Store

_MASKS = re.compile(f"{MASK}{{3,}}")


def with_secrets_restored(store: Store, drawer: int, old: str, new: str) -> str:
    """A drawer's new wording, with each secret back in the place of its mask."""
    if not applies(store) or not (masks := list(_MASKS.finditer(new))):
        return new
    shown = masked_text(store, drawer, old)
    if shown == old:
        return new
    secrets = [old[mask.start() : mask.end()] for mask in _MASKS.finditer(shown)]
    if len(set(secrets)) == 1:
        secrets = secrets[:1] * len(masks)
    if len(secrets) != len(masks):
        raise InvalidRequest(Message("masking.masks_changed"))
    between = _MASKS.split(new)
    pieces = [between[0]]
    for secret, following in zip(secrets, between[1:], strict=True):
        pieces += [secret, following]
    # Models miscount long runs, so a mask's length matters only where it tells two secrets apart.
    lengths, given = [len(secret) for secret in secrets], [len(mask[0]) for mask in masks]
    if lengths != given and sorted(lengths) == sorted(given):
        raise InvalidRequest(Message("masking.masks_changed"))
    expected = "".join(MASK * len(piece) if place % 2 else piece for place, piece in enumerate(pieces))
    _require_masked(expected, masked_text(store, drawer, restored := "".join(pieces)))
    return restored


def check_regrouping(store: Store, olds: Sequence[tuple[int, str]], separator: str, parts: Sequence[str]) -> None:
    """Refuse to split or merge drawers, given with their texts, into parts that would show any of a secret."""
    if applies(store):
        expected = separator.join(masked_text(store, drawer, text) for drawer, text in olds)
        # A part can be moved away from the others, so it must be masked without them.
        earlier = earlier_texts(store, olds[0][0]) if len(parts) == 1 else []
        _require_masked(expected, "".join(masked(part, earlier) for part in parts))


def check_move(store: Store, drawer: int, text: str) -> None:
    """Refuse to move a drawer whose secret is known only by the messages before it."""
    if applies(store):
        _require_masked(masked_text(store, drawer, text), masked(text))


def _require_masked(expected: str, shown: str) -> None:
    if any(shown[mask.start() : mask.end()] != mask[0] for mask in re.finditer(f"{MASK}+", expected)):
        raise InvalidRequest(Message("masking.would_uncover"))
