"""Telegram Desktop's JSON, of one chat or of a whole account."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from palazzo.base.messages import Message
from palazzo.base.times import to_datetime
from palazzo.importing.conversation import AttachedFile, ChatMessage, Finding, ImportOptions, Part, Unreadable
from palazzo.importing.formats.messengers import telegram_rich
from palazzo.importing.formats.messengers.days import Chat, streamed_chat, utc_day
from palazzo.importing.readers import attached_files, leftovers
from palazzo.importing.readers.fields import Record, as_id, as_list, as_record, as_records, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.json_stream import JsonCursor

SOURCE = "Telegram"
_BEFORE_TELEGRAM = 10**9  # Unix seconds.
# A long list of contacts can push the chats out of the outline.
_MESSAGE_SIGNS = ("messages.id", "messages.type", "messages.date", "messages.from", "messages.text")
_READ_OR_NOT_SAID = {
    *("text_entities", "rich_message", "photo", "file", "thumbnail", "reactions", "inline_bot_buttons"),
    *("actor", "saved_from", "contact_vcard"),
}
_ACCOUNT_SIGNS = (
    ("chats.list.messages", "chats.list.type"),
    ("left_chats.list.messages",),
    ("about", "chats.list"),
    ("about", "personal_information.user_id"),
    ("about", "contacts.list.phone_number"),
)


def recognises(file: InputFile) -> bool:
    outline = file.outline
    if _is_account(file) or outline.has("messages.date_unixtime") or outline.has(*_MESSAGE_SIGNS):
        return True
    return outline.has("type", "messages.date") or (
        outline.has("name", "type", "id", "messages") and not outline.has("messages.*")
    )


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    account = _is_account(file)
    cursor = JsonCursor(file)
    for _ in cursor.top_level():
        yield from _account(file, cursor) if account else _rooms(file, cursor, None)


def _is_account(file: InputFile) -> bool:
    return any(file.outline.has(*signs) for signs in _ACCOUNT_SIGNS)


def _account(export: InputFile, cursor: JsonCursor) -> Iterator[Finding]:
    owner, chats = None, 0
    for key in cursor.keys():  # noqa: SIM118
        if key in ("chats", "left_chats") and cursor.peek() == "{":
            for _ in _chat_list(cursor):
                chats += 1
                if cursor.peek() == "{":
                    yield from _rooms(export, cursor, owner)
                elif cursor.value():
                    yield Unreadable(Message("messengers.damaged_chat", number=chats))
        elif isinstance(value := cursor.value(), dict) and key == "personal_information":
            owner = as_id(value.get("user_id"))
    if not chats:
        yield Unreadable(Message("messengers.telegram_empty"))


def _chat_list(cursor: JsonCursor) -> Iterator[None]:
    for key in cursor.keys():  # noqa: SIM118
        if key == "list" and cursor.peek() == "[":
            yield from cursor.elements()
        else:
            cursor.value()


def _rooms(export: InputFile, cursor: JsonCursor, owner: str | None) -> Iterator[Finding]:
    return streamed_chat(cursor, {"type", "id"}, _chat, partial(_message, export, owner))


def _chat(header: Record) -> Chat:
    own_id = as_id(header.get("id"))
    unnamed = "Saved Messages" if header.get("type") == "saved_messages" else f"Telegram chat {own_id or ''}".strip()
    name = as_text(header.get("name")) or unnamed
    return Chat(SOURCE, own_id or name, name, own_id, local_ids=True)


def _message(export: InputFile, owner: str | None, raw: Record) -> tuple[str, ChatMessage]:
    speaker = as_text(raw.get("from") or raw.get("actor")) or "Deleted account"
    parts = [Part(_plain_text(raw.get("text") or raw.get("text_entities"))), *_attachments(raw), *_files(export, raw)]
    if rich := raw.get("rich_message"):
        parts.append(Part(telegram_rich.text_of(rich)))
        parts += [part for block in telegram_rich.blocks_with_files(rich) for part in _files(export, block)]
    if raw.get("action"):
        details = [raw.get("title") or raw.get("new_title"), *as_list(raw.get("members"))]
        notice = [as_text(raw["action"]).replace("_", " "), *map(as_text, details)]
        parts.insert(0, Part(" · ".join(filter(None, notice)), "context"))
    if origin := as_text(raw.get("forwarded_from")):
        parts[0].label = f"Forwarded from {origin}"
    time = as_time(raw.get("date_unixtime"))
    day = utc_day(time)
    if time is None and (written := as_time(raw.get("date"))):
        day, time = utc_day(written), _as_local(written)
    own = owner is not None and as_id(raw.get("from_id")) in (owner, f"user{owner}")
    parts = [part for part in parts if part.text]
    message = ChatMessage("user" if own else "other", speaker, parts, time, as_id(raw.get("id")))
    message.edited_at = _edit_time(raw)
    message.edited = message.edited_at is not None
    leftovers.keep_in_message(raw, message, _READ_OR_NOT_SAID)
    return day, message


def _edit_time(raw: Record) -> float | None:
    """Old exports write 1970 for a message that was never edited."""
    written = as_time(raw.get("edited"))
    time = as_time(raw.get("edited_unixtime")) or (written and _as_local(written))
    return time if time and time > _BEFORE_TELEGRAM else None


def _as_local(written: float) -> float:
    """Read a time in this computer's zone, because old exports give none."""
    try:
        return to_datetime(written).replace(tzinfo=None).timestamp()
    except (OSError, OverflowError):
        return written


def _plain_text(text: Any) -> str:
    if not isinstance(text, list):
        return as_text(text.get("text", text) if isinstance(text, dict) else text)
    return "".join(as_text(piece.get("text") if isinstance(piece, dict) else piece) for piece in text)


def _attachments(raw: Record) -> Iterator[Part]:
    if isinstance(raw.get("text"), list):
        for piece in raw["text"]:
            if isinstance(piece, dict):
                yield Part(as_text(piece.get("href")), "attachment", "Link")
    for key in ("poll", "todo_list"):
        if form := as_record(raw.get(key)):
            answers = [answer.get("text") for answer in as_records(form.get("answers"))]
            yield Part("\n".join(map(_plain_text, [form.get("question") or form.get("title"), *answers])))
    for key, label in (("contact_information", "Contact"), ("location_information", "Location")):
        if details := as_record(raw.get(key)):
            values = [raw.get("place_name"), raw.get("address"), *details.values()]
            yield Part(" ".join(as_text(value) for value in values if value), "attachment", label)


def _files(export: InputFile, raw: Record) -> Iterator[Part]:
    for key in ("photo", "file"):
        if path := as_text(raw.get(key)):
            # Paths are numbered afresh in each export, so they would make a known message look new.
            text = as_text(raw.get("sticker_emoji") or raw.get("file_name") or raw.get("media_type")) or key
            is_left_out = path.startswith("(")  # A notice stands in the path's place.
            name = as_text(raw.get("file_name")) or (text if is_left_out else path.rpartition("/")[2])
            media_type = as_text(raw.get("mime_type")) or ("image/jpeg" if key == "photo" else None)
            file = AttachedFile(name, attached_files.beside(export, path), media_type)
            yield Part(text, "attachment", text, files=[file])
