"""The words of an attached document, as a drawer of their own just after its message's."""

from pathlib import PurePosixPath

from palazzo.base import media_types
from palazzo.importing.conversation import Conversation, ImportOptions
from palazzo.importing.formats.base import ExportFormat
from palazzo.importing.formats.documents import pdf, plain_text, word
from palazzo.importing.readers import limits
from palazzo.importing.readers.input_files import InputFile
from palazzo.store import origins, writing
from palazzo.store.connection import Connection
from palazzo.store.writing import NewDrawer

_MESSAGE = """
    SELECT origin, room_id, position, text, role, speaker, authored_at, name, message_id, parent_id, current, state
    FROM attachments a JOIN drawers d ON d.id = drawer_id WHERE a.id = ? AND text_drawer_id IS NULL
"""


def read(content: InputFile, name: str, media_type: str) -> str:
    """The text of a PDF, Word or text file, or nothing for any other."""
    ending = PurePosixPath(name).suffix.lower()
    reader: ExportFormat
    if media_type == "application/pdf":
        reader = pdf
    elif media_type == media_types.WORD or (media_type == "application/zip" and ending in word.SUFFIXES):
        reader = word
    elif media_type.startswith("text/") and ending in plain_text.SUFFIXES:
        reader = plain_text
    else:
        return ""
    limits.check_attached_document_size(content.size)
    rooms = [found for found in reader.read(content, ImportOptions()) if isinstance(found, Conversation)]
    parts = [part for room in rooms for message in room.messages for part in message.parts]
    return "\n\n".join(part.text for part in parts if part.text.strip())


def file_beside(db: Connection, attachment: int, text: str, import_id: int | None) -> None:
    if not (found := db.execute(_MESSAGE, (attachment,)).fetchone()):
        return
    beside, room, position, own_text, role, speaker, time, name, *rest = found
    if own_text.strip() == text.strip():
        return
    # Under the conversation's own origin, the next import would take it for a wording that the source has dropped.
    message = origins.room_origin("attached", beside[: origins.ROOM_LENGTH])
    message += beside[origins.ROOM_LENGTH : origins.MESSAGE_LENGTH]
    origin = origins.drawer_origin(message, "attachment", text, 1)
    if not db.execute("SELECT 1 FROM drawers WHERE origin = ?", (origin,)).fetchone():
        drawer = NewDrawer(origin, text, role, speaker, time, "attachment", name, *rest)
        drawer.position = position + 1
        db.execute("DELETE FROM tombstones WHERE origin = ?", (origin,))  # Its message has been brought back.
        writing.shift_positions(db, room, drawer.position, 1)
        writing.insert_drawers(db, room, [drawer], import_id)
    sql = "UPDATE attachments SET text_drawer_id = (SELECT id FROM drawers WHERE origin = ?) WHERE id = ?"
    db.execute(sql, (origin, attachment))
