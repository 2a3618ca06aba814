"""Discord channels, as DiscordChatExporter writes them in JSON."""

from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote

from palazzo.importing.conversation import AttachedFile, ChatMessage, Finding, ImportOptions, Part
from palazzo.importing.formats.messengers.days import Chat, streamed_chat, utc_day
from palazzo.importing.readers import attached_files, leftovers
from palazzo.importing.readers.fields import Record, as_id, as_list, as_record, as_records, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.json_stream import JsonCursor

SOURCE = "Discord"
_NOT_SAID = {"author", "mentions", "reactions", "interaction", "inlineEmojis", "url", "sourceUrl"}
_DIRECT_MESSAGES = "0"
# The exporter writes these kinds' text itself. Any other kind, named or numbered, may hold a person's words.
_NOTICES = {
    "call",
    "channeliconchange",
    "channelnamechange",
    "channelpinnedmessage",
    "guildmemberjoin",
    "pollresult",
    "recipientadd",
    "recipientremove",
    "threadcreated",
}


def recognises(file: InputFile) -> bool:
    outline = file.outline
    return outline.has("channel", "messages") and (outline.has("guild") or outline.has("messages.author.name"))


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    cursor = JsonCursor(file)
    for _ in cursor.top_level():
        yield from streamed_chat(cursor, {"guild", "channel"}, _chat, partial(_message, file))


def _chat(header: Record) -> Chat:
    guild, channel = as_record(header.get("guild")), as_record(header.get("channel"))
    own_id, server = as_id(channel.get("id")), as_text(guild.get("name"))
    name = as_text(channel.get("name")) or SOURCE
    direct = as_id(guild.get("id")) == _DIRECT_MESSAGES or as_text(channel.get("type")).startswith("Direct")
    return Chat(SOURCE, own_id or f"{server}\0{name}", name, own_id, None if direct else server)


def _message(export: InputFile, raw: Record) -> tuple[str, ChatMessage]:
    notice = as_text(raw.get("type")).lower() in _NOTICES
    parts = [Part(as_text(raw.get("content")), "context" if notice else "speech"), *_attachments(export, raw)]
    if forwarded := as_record(raw.get("forwardedMessage")):
        parts += [Part(as_text(forwarded.get("content")), label="Forwarded"), *_attachments(export, forwarded)]
    author, time = as_record(raw.get("author")), as_time(raw.get("timestamp"))
    speaker = as_text(author.get("nickname") or author.get("name")) or "Unknown"
    parts = [part for part in parts if part.text or part.files]
    message = ChatMessage("other", speaker, parts, time, as_id(raw.get("id")))
    if "timestampEdited" in raw:
        message.edited_at = as_time(raw["timestampEdited"])
        message.edited = message.edited_at is not None
    leftovers.keep_in_message(raw, message, _NOT_SAID)
    return utc_day(time), message


def _attachments(export: InputFile, raw: Record) -> Iterator[Part]:
    for embed in as_records(raw.get("embeds")):
        lines = [as_record(embed.get("author")).get("name"), embed.get("title"), embed.get("description")]
        for field in as_records(embed.get("fields")):
            lines += [field.get("name"), field.get("value")]
        lines.append(as_record(embed.get("footer")).get("text"))
        # Beside a message it previews a link. Alone, it is all that a bot said.
        yield Part("\n".join(as_text(line) for line in lines if line), "attachment" if raw.get("content") else "speech")
        pictures = [embed.get("image"), *as_list(embed.get("images"))]
        saved = (_saved(export, picture.get("url")) for picture in pictures if isinstance(picture, dict))
        yield from (
            attached_files.wordless_part(AttachedFile(each.name, each)) for each in dict.fromkeys(saved) if each
        )
    for upload in [*as_records(raw.get("attachments")), *as_records(raw.get("stickers"))]:
        name = as_text(upload.get("fileName") or upload.get("name"))
        yield attached_files.named_part(name, _saved(export, upload.get("url") or upload.get("sourceUrl")))


def _saved(export: InputFile, address: object) -> InputFile | None:
    """The file that the exporter downloaded, if it did."""
    path = as_text(address)
    if path.startswith(("http:", "https:")):
        return None
    return attached_files.at_path(export, path) or attached_files.at_path(export, unquote(path))
