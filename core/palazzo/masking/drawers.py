"""Masking whole drawers, each in the light of the messages before it."""

from dataclasses import replace

from palazzo.masking import settings
from palazzo.masking.finding import masked
from palazzo.store.audience import Audience
from palazzo.store.database import Store
from palazzo.store.records import Drawer, drawer_number

EARLIER_DRAWERS = 3
EARLIER_CHARACTERS = 4000

# Those in the trash count too: putting a question away must not uncover its answer.
_EARLIER = """
    SELECT iif(e.length > ?1, substr(e.text, 1, ?1 / 2) || char(10) || substr(e.text, -?1 / 2), e.text)
    FROM drawers d JOIN drawers e ON e.room_id = d.room_id AND e.position < d.position AND e.state != 'replaced'
    WHERE d.id = ?2 ORDER BY e.position DESC LIMIT ?3
"""


def applies(store: Store) -> bool:
    """Whether what this store's audience reads is masked. The owner sees everything."""
    return store.audience is not Audience.OWNER and settings.is_on(store)


def earlier_texts(store: Store, drawer: int) -> list[str]:
    """The messages before a drawer, the nearest first. Of a long one, its start and its end."""
    return [text for (text,) in store.rows(_EARLIER, EARLIER_CHARACTERS, drawer, EARLIER_DRAWERS)]


def masked_text(store: Store, drawer: int, text: str) -> str:
    """`text` is the drawer's whole text, or a long start of it."""
    return masked(text, earlier_texts(store, drawer))


def masked_drawer(store: Store, drawer: Drawer) -> Drawer:
    text = masked_text(store, drawer_number(drawer.drawer_id), drawer.text)
    return replace(drawer, text=text, speaker=masked(drawer.speaker), label=drawer.label and masked(drawer.label))


def shown_text(store: Store, drawer: int, text: str) -> str:
    """A drawer's text as the store's audience may read it."""
    return masked_text(store, drawer, text) if applies(store) else text
