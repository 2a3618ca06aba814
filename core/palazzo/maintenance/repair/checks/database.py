"""Whether the database itself is whole. What is wrong here cannot be rebuilt, only salvaged."""

from palazzo.store import copying, origins
from palazzo.store.database import Store

WITNESSES = ("origin", "message_id", "kind", "length", "text")
# A wiped page at the end of a long text breaks none of SQLite's rules.
_WIPED = "\0" * 8


def faults(store: Store) -> str:
    with store.reading() as db:
        if not copying.is_sound(db):
            return "Parts of the file could not be read."
        if not all(is_whole(*row) for row in db.execute(f"SELECT {', '.join(WITNESSES)} FROM drawers")):
            return "Some text was not as it was saved."
        if store.rows("SELECT 1 FROM settings WHERE NOT json_valid(json)"):
            return "Some settings could not be read."
    return ""


def is_whole(origin: str, message_id: str | None, kind: str, length: int, text: str) -> bool:
    """SQLite keeps no checksums. But where the source gave a message an id, the drawer's origin is one."""
    if origins.is_checksum(origin, message_id) or text.endswith(_WIPED):
        return origins.fits(origin, kind, text)
    return len(text) == length
