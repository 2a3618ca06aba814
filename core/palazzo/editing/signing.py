"""The one rule of authorship: words that an assistant wrote, reworded or put together are that assistant's."""

import time
from collections.abc import Iterable
from dataclasses import replace

from palazzo.base import authors
from palazzo.store.audience import Audience
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, exact
from palazzo.store.speakers import all_speakers
from palazzo.store.writing import NewDrawer


def acting_assistant(store: Store, actor: str | None) -> str | None:
    """The assistant that is writing, or None for the user. A palace opened for assistants never writes as the user."""
    return authors.UNNAMED_ASSISTANT if actor is None and store.audience is not Audience.OWNER else actor


def signed(drawer: NewDrawer, client: str, *, in_diary: bool) -> NewDrawer:
    """The drawer as this client's. An entry stays in the diary that it was written for."""
    own = authors.signature(client)
    is_note = drawer.role == "assistant" and drawer.message_id is None
    if is_note and authors.signer(drawer.speaker).lower() == own.lower():
        return drawer
    if in_diary and drawer.role == "assistant":
        own = authors.signature(client, authors.given_name(drawer.speaker))
    return replace(drawer, role="assistant", speaker=own, authored_at=time.time())


def is_anothers_name(store: Store, client: str, name: str, assistants: Iterable[str] = ()) -> bool:
    """Whether a name is the user's, another assistant's, or that of a person whom the client can see in the palace."""
    if authors.is_users_name(name):
        return True
    if authors.is_same_name(name, client):
        return False
    with store.reading() as db:
        actors = [actor for (actor,) in db.execute("SELECT DISTINCT actor FROM steps WHERE actor NOTNULL")]
        is_person = f"SELECT 1 FROM visible_drawers WHERE speaker = {EXACT} AND role IN ('user', 'other') LIMIT 1"
        namesakes = [other for other in all_speakers(db) if authors.is_same_name(name, other)]
        people = [other for other in namesakes if store.value(is_person, exact(other))]
    return any(authors.is_same_name(name, other) for other in (*assistants, *actors, *people))
