"""Numbered, append-only migrations: the files `NNN_name.sql` in this folder. A released one never changes."""

from collections.abc import Iterator
from pathlib import Path

from palazzo.base import authors
from palazzo.base.errors import NewerPalace, StorageError
from palazzo.base.messages import Message
from palazzo.store import keywords
from palazzo.store.connection import Connection, sqlite
from palazzo.store.layout import PLACEHOLDER_FORMAT

APPLICATION_ID = 0x504C5A4F  # "PLZO"
_MARKS_ECHOES = 7  # The first format in which Palazzo's own output is marked.
_SPELLS_AS_NOW = 8  # The first format whose keyword index spells words as `keywords` does.


def scripts() -> list[Path]:
    return sorted(Path(__file__).parent.glob("*.sql"))


def checked_version(db: Connection) -> int:
    """The palace's format version, if this Palazzo can open it. Only reads."""
    version, application, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version == PLACEHOLDER_FORMAT:
        raise StorageError(Message("lock.files_missing"))
    if version > len(scripts()):
        raise NewerPalace(Message("store.newer"))
    if tables and application != APPLICATION_ID:
        raise StorageError(Message("store.foreign"))
    return int(version)


def apply(db: Connection, up_to: int | None = None, on_progress: keywords.OnProgress | None = None) -> None:
    """Run the migrations that the database lacks, in the caller's transaction. It makes no backup."""
    version = checked_version(db)
    db.create_function("signature", 4, _signature)
    for number, script in enumerate(scripts()[version:up_to], start=version + 1):
        for statement in _statements(script.read_text(encoding="utf-8")):
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {number:d}")
    if 0 < version < _SPELLS_AS_NOW <= len(scripts()[:up_to]):
        keywords.rebuild(db, on_progress)
    if 0 < version < _MARKS_ECHOES <= len(scripts()[:up_to]):
        from palazzo.store.echoes.marking import mark_stored  # Slow to import, and seldom needed.

        mark_stored(db)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID:d}")


def _signature(client: bytes, speaker: bytes, in_diary: int, may_be_own: int) -> bytes:
    """The signature for what a client stored under a speaker's name. They are bytes, since a name may be ill-formed."""
    actor, name = (each.decode("utf-8", "surrogatepass") for each in (client, speaker))
    is_kept = in_diary or (
        (may_be_own or name.lower() == actor.lower()) and name != actor and not authors.is_users_name(name)
    )
    return authors.signature(actor, name if is_kept else None).encode("utf-8", "surrogatepass")


def _statements(script: str) -> Iterator[str]:
    # `executescript` would commit the transaction that makes a migration atomic.
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite.complete_statement(statement):
            yield statement
            statement = ""
