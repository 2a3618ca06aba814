"""Text that was pasted or dropped, kept as a room of one drawer."""

from palazzo.importing.conversation import ChatMessage, Conversation, ImportOptions, Part
from palazzo.importing.filing.import_writer import ImportWriter
from palazzo.importing.receipt import Receipt
from palazzo.store import import_lock
from palazzo.store.database import Store
from palazzo.store.origins import content_key

SOURCE = "Pasted text"
WING = "Notes"


def import_text(
    store: Store, text: str, *, title: str | None = None, wing: str | None = None, bring_back: bool = False
) -> Receipt:
    """Import text, unless it is here already. Without a title, the room is named after its first words."""
    writer = ImportWriter(store, [SOURCE], ImportOptions(wing, bring_back=bring_back))
    # Nothing says who wrote it, or when.
    message = ChatMessage("other", SOURCE, [Part(text)], key="text")
    with import_lock.importing(store.folder):
        writer.file([Conversation(SOURCE, content_key(text), WING, [message], title, replaces=True)], SOURCE)
        writer.close()
    return writer.receipt
