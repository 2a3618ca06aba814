"""The owner's latest searches in the window. Every erasure clears them."""

from palazzo.base.text import well_formed
from palazzo.store.audience import Audience
from palazzo.store.database import Store

KEPT = 10
LONGEST_CHARACTERS = 300


def recent_searches(store: Store) -> list[str]:
    """The newest first. Only the owner sees them."""
    if store.audience is not Audience.OWNER:
        return []
    return [query for (query,) in store.rows("SELECT query FROM recent_searches ORDER BY id DESC")]


def remember_search(store: Store, query: str) -> None:
    if 0 < len(query := " ".join(well_formed(query).split())) <= LONGEST_CHARACTERS:
        with store.writing(durable=False) as db:
            db.execute("REPLACE INTO recent_searches (query) VALUES (?)", (query,))
            kept = "SELECT id FROM recent_searches ORDER BY id DESC LIMIT ?"
            db.execute(f"DELETE FROM recent_searches WHERE id NOT IN ({kept})", (KEPT,))


def clear_searches(store: Store) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM recent_searches")
