"""Whether the database itself is whole. What is wrong here cannot be rebuilt, only salvaged."""

from palazzo.store import origins
from palazzo.store.database import Store

WITNESSES = ("origin", "message_id", "kind", "length", "text")
# A wiped page at the end of a long text breaks none of SQLite's rules.
_WIPED = "\0" * 8
# A message may hold the same part many times, and each has its own origin. This bounds the search for it.
_CHARACTERS_HASHED = 10**8


def faults(store: Store) -> str:
    with store.reading() as db:
        if db.execute("PRAGMA main.integrity_check(1)").fetchone()[0] != "ok":
            return "Parts of the file could not be read."
        if not all(is_whole(*row) for row in db.execute(f"SELECT {', '.join(WITNESSES)} FROM drawers")):
            return "Some text was not as it was saved."
        if store.rows("SELECT 1 FROM settings WHERE NOT json_valid(json)"):
            return "Some settings could not be read."
    return ""


def is_whole(origin: str, message_id: str | None, kind: str, length: int, text: str) -> bool:
    """SQLite keeps no checksums. But where the source gave a message an id, the drawer's origin is one."""
    message = origin[: origins.MESSAGE_LENGTH]
    if message == origins.message_origin(origin[: origins.ROOM_LENGTH], f"{message_id}\0{1}") or text.endswith(_WIPED):
        occurrences = range(1, 10 + _CHARACTERS_HASHED // (len(text) + 1000))
        return any(origin == origins.drawer_origin(message, kind, text, occurrence) for occurrence in occurrences)
    return len(text) == length
