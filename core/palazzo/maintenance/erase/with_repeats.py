"""Erasing rooms and drawers together with the places that repeat them."""

from collections.abc import Sequence

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.knowledge.repeats.finding import Repeat
from palazzo.maintenance.erase import erasing
from palazzo.maintenance.erase.erasing import Erased
from palazzo.store import browsing
from palazzo.store.audience import Audience
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, exact


def erase(store: Store, ids: Sequence[str], *, from_trash: bool = False, including: Sequence[Repeat] = ()) -> Erased:
    """Erase rooms and drawers by public id, with those of their repeats that the user chose.

    If an id is unknown, nothing is erased. With `from_trash`, nothing is erased either if one has been restored since
    the user was asked. Call it outside any transaction.
    """
    if not (ids and including) or store.audience is not Audience.OWNER:
        return erasing.erase(store, ids, from_trash=from_trash)
    drawers = [repeat.id for repeat in including if repeat.kind != "fact"]
    with store.writing() as db:
        for drawer in drawers:
            browsing.drawer(store, drawer)
        for one in ids:
            state = (browsing.drawer if one.startswith("d") else browsing.room)(store, one).state
            if from_trash and state != "trashed":
                raise InvalidRequest(Message("erase.left_trash"))
        # An erasure deletes every removed fact.
        facts = [(exact(repeat.id),) for repeat in including if repeat.kind == "fact"]
        db.executemany(f"UPDATE facts SET removed = 1 WHERE id = {EXACT}", facts)
    return erasing.erase(store, [*ids, *drawers])
