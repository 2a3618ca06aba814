"""Whether the database itself is whole. What is wrong here cannot be rebuilt, only salvaged."""

from palazzo.base.messages import Message
from palazzo.store import copying, origins
from palazzo.store.database import Store

CHECKED_COLUMNS = ("origin", "message_id", "kind", "length", "text")
# A wiped page at the end of a long text breaks none of SQLite's rules.
_WIPED = "\0" * 8


def faults(store: Store) -> str:
    with store.reading() as db:
        if not copying.is_sound(db):
            return Message("repair.parts_unreadable")
        if not all(is_whole(*row) for row in db.execute(f"SELECT {', '.join(CHECKED_COLUMNS)} FROM drawers")):
            return Message("repair.text_altered")
        if store.rows("SELECT 1 FROM settings WHERE NOT json_valid(json)"):
            return Message("repair.settings_unreadable")
    return ""


def is_whole(origin: str, message_id: str | None, kind: str, length: int, text: str) -> bool:
    """Whether a drawer's text is as it was saved. Where its source gave the message an id, the origin is a checksum."""
    if origins.is_checksum(origin, message_id) or text.endswith(_WIPED):
        return origins.matches_text(origin, kind, text)
    return len(text) == length
