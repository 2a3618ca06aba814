"""Slack's workspace export: a folder for each channel, with a file for each day."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from palazzo.importing.conversation import ChatMessage, Finding, ImportOptions, Notice, Part
from palazzo.importing.formats.messengers.days import UNDATED, rooms_by_day, utc_day
from palazzo.importing.formats.messengers.slack_workspace import Workspace, folder_of, is_listed, workspace_of
from palazzo.importing.readers import attached_files, leftovers
from palazzo.importing.readers.fields import Record, as_id, as_list, as_record, as_records, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import json_records

_DAY_FILE = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2})\.json", re.IGNORECASE)
_NOTICE = re.compile(r"(channel|group)_\w+|bot_(add|remove|enable|disable)|(un)?pinned_item|reminder_add|tombstone")
_MARKUP = re.compile(r"<([@#!]|(?=(?:https?|mailto|tel):))([^<>|]*)(?:\|([^<>]*))?>|&(amp|lt|gt);")
_ESCAPES = {"amp": "&", "lt": "<", "gt": ">"}
_FILE_TOKEN = re.compile(r"[?&](?:t|token)=xox[a-z]-[\w.-]+")
_DEEPEST_BLOCK = 20
_READ_IN_BLOCK = {"text", "fields", "elements", "style", "confirm", "placeholder", "slack_file", "call"}
_READ_OR_NOT_SAID = {
    *(".text", "blocks", "message_blocks", "files", "user_profile", "bot_profile", "root", "fallback", "footer"),
    *(f"attachments.{key}" for key in ("pretext", "title", "text", "fields", "author_name", "author_subname")),
}


def recognises(file: InputFile) -> bool:
    if _is_channel_list(file) or (_DAY_FILE.fullmatch(file.name) and is_listed(file)):
        return True
    return file.outline.has("ts", "type", "text") and any(map(file.outline.has, ("user", "bot_id", "subtype")))


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    if _is_channel_list(file):
        yield from _empty_channels(file)
        return
    workspace, named = workspace_of(file, 1), _DAY_FILE.fullmatch(file.name)
    yield from map(Notice, workspace.problems)
    parse = partial(_message, file, workspace, named[1] if named else None)
    channel = folder_of(file) if named else file.path.stem
    yield from rooms_by_day(workspace.chat(channel), json_records(file, "ts"), parse)


def _is_channel_list(file: InputFile) -> bool:
    return file.outline.has("id", "name", "creator", "is_archived", "is_general") and len(file.bundle.files) > 1


def _empty_channels(file: InputFile) -> Iterator[Finding]:
    workspace = workspace_of(file, 0)
    folders = {path.parent.name for path in file.bundle.files}
    for folder in workspace.chats.keys() - folders:
        yield workspace.chat(folder).room(UNDATED, [])


def _message(export: InputFile, workspace: Workspace, day: str | None, raw: Record) -> tuple[str, ChatMessage]:
    # Exports that keep the history of edits put each wording one level down.
    body = as_record(raw.get("message")) or raw
    text = _as_typed(as_text(body.get("text")), workspace)
    # Blocks repeat what a person typed. A bot's hold its message, and its text is a mere summary.
    blocks = [block for block in as_records(body.get("blocks")) if not text or block.get("type") != "rich_text"]
    shown = [_as_typed(_block_text(block), workspace) for block in blocks]
    kind_of_notice = _NOTICE.fullmatch(as_text(raw.get("subtype")))
    parts = [Part(text, "context" if kind_of_notice else "speech")]
    parts.append(Part("\n".join(words for words in shown if words and words != text)))
    said = any(part.text for part in parts)
    for card in as_records(body.get("attachments")):
        words = _as_typed(_card_text(card), workspace)
        parts.append(Part(words, "attachment" if said else "speech", _forwarded_from(card, workspace)))
        parts += [_upload(export, upload) for upload in as_records(card.get("files"))]
    parts += [_upload(export, upload) for upload in as_records(body.get("files"))]
    time = as_time(raw.get("ts"))
    parts = [part for part in parts if part.text]
    message = ChatMessage("other", _speaker(body, workspace), list(parts), time, as_id(raw.get("ts")))
    leftovers.keep_in_message(body, message, _READ_OR_NOT_SAID)
    for part in message.parts[len(parts) :]:
        part.text = _as_typed(part.text, workspace)
    return day or utc_day(time), message


def _upload(export: InputFile, upload: Record) -> Part:
    """Slack's own export has no files. slackdump's has them under their ids."""
    name, own_id = as_text(upload.get("name") or upload.get("title")), as_id(upload.get("id"))
    text = _FILE_TOKEN.sub("", as_text(upload.get("plain_text") or upload.get("preview")))
    content = attached_files.anywhere(export, own_id) if own_id else None
    return attached_files.named_part(name, content, as_text(upload.get("mimetype")), text)


def _forwarded_from(card: Record, workspace: Workspace) -> str | None:
    author = as_text(card.get("author_name")) or workspace.people.get(as_text(card.get("author_id")))
    return f"Forwarded from {author}" if author and (card.get("is_share") or card.get("is_msg_unfurl")) else None


def _speaker(raw: Record, workspace: Workspace) -> str:
    user = as_text(raw.get("user"))
    name = as_record(raw.get("user_profile")).get("real_name") or workspace.people.get(user) or raw.get("username")
    bot = as_text(raw.get("bot_id"))
    name = name or as_record(raw.get("bot_profile")).get("name") or workspace.people.get(bot)
    return as_text(name) or user or (f"Bot {bot}" if bot else "Unknown")


def _as_typed(text: str, workspace: Workspace) -> str:
    """Undo the codes that Slack puts for mentions, links and three characters, and drop file links' access tokens."""

    def typed(match: re.Match[str]) -> str:
        if match[4]:
            return _ESCAPES[match[4]]
        sign, target, label = match[1], _MARKUP.sub(typed, match[2]), _MARKUP.sub(typed, match[3] or "")
        if not sign:
            if label and target.partition(":")[2].removeprefix("//") == label:
                return label
            return target if label in ("", target) else f"{label} ({target})"
        if sign == "!":
            return label or f"@{target}"
        return sign + (label or (workspace.people if sign == "@" else workspace.channels).get(target, target))

    return _FILE_TOKEN.sub("", _MARKUP.sub(typed, text))


def _card_text(card: Record) -> str:
    lines = [card.get("pretext"), card.get("title"), card.get("text")]
    for field in as_records(card.get("fields")):
        lines += [field.get("title"), field.get("value")]
    lines.append(_block_text(card.get("blocks")))
    if not any(lines):
        lines += [
            _block_text(as_record(each.get("message")).get("blocks")) for each in as_records(card.get("message_blocks"))
        ]
    return "\n".join(as_text(line) for line in lines if line) or as_text(card.get("fallback"))


def _block_text(block: Any, depth: int = 0) -> str:
    if not isinstance(block, dict | list) or depth > _DEEPEST_BLOCK:
        return as_text(block)
    if isinstance(block, list):
        return "\n".join(filter(None, (_block_text(item, depth + 1) for item in block)))
    if block.get("type") in ("user", "channel"):
        return f"<@{as_text(block['user_id'])}>" if "user_id" in block else f"<#{as_text(block.get('channel_id'))}>"
    if block.get("type") == "emoji":
        return f":{as_text(block.get('name'))}:"
    if block.get("type") in ("rich_text_section", "rich_text_quote", "rich_text_preformatted"):
        return "".join(_block_text(item, depth + 1) for item in as_records(block.get("elements")))
    if block.get("type") == "table":
        rows = ([_block_text(cell, depth + 1) for cell in as_list(row)] for row in as_list(block.get("rows")))
        return "\n".join(" | ".join(cells) for cells in rows)
    known = [block.get("text") or block.get("url"), block.get("fields"), block.get("elements")]
    others = [
        value
        for key, value in block.items()
        if key == "alt_text" or (isinstance(value, dict | list) and key not in _READ_IN_BLOCK)
    ]
    return _block_text([*known, *others], depth + 1)
