"""Listing everyone who speaks in the palace, for any audience."""

from palazzo.store.connection import Connection

# It leaps from name to name in the index, where DISTINCT would read every drawer's entry.
_EVERY_NAME = """
    WITH RECURSIVE names (name) AS (
        SELECT min(speaker) FROM drawers
        UNION ALL SELECT (SELECT min(speaker) FROM drawers WHERE speaker > name) FROM names WHERE name NOTNULL
    ) SELECT name FROM names WHERE name NOTNULL
"""


def all_speakers(db: Connection) -> list[str]:
    return [name for (name,) in db.execute(_EVERY_NAME)]
