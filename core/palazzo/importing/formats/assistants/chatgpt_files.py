"""Finding the pictures and files of ChatGPT's messages, in each of the layouts that its export has had."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from palazzo.base.errors import UnreadableInput
from palazzo.importing.conversation import AttachedFile, ChatMessage, Part
from palazzo.importing.formats.citations import listed
from palazzo.importing.readers import attached_files
from palazzo.importing.readers.fields import Record, as_records, as_text
from palazzo.importing.readers.input_files import InputFile

_SANDBOX_LINK = re.compile(r"\(sandbox:/[^()\n]{0,500}?([^/()\n]{1,255})\)")
_GENERATED_NAME = re.compile(r"[0-9a-f-]{36}\.\w+|sanitized\.\w+|\w{0,4}")


class Assets:
    def __init__(self, export: InputFile) -> None:
        self._export = export

    def attach(self, message: ChatMessage, raw: Record, chat_id: str | None) -> None:
        """Give a message its uploads, pictures, recordings and charts, and the files that it made."""
        is_only_words = len(message.parts) == 1 and message.parts[0].kind == "speech" and not raw.get("metadata")
        if is_only_words and not self._library and "sandbox:" not in message.parts[0].text:
            return
        seen: set[str] = set()

        def new_file(pointer: Any, name: str = "", media_type: str = "", fallback: str = "File") -> list[AttachedFile]:
            own_id = as_text(pointer).rpartition("://")[2]
            if own_id in seen:
                return []
            seen.update([own_id] if own_id else [])
            return [self._file(own_id, name, media_type, fallback)] if own_id or name else []

        metadata = raw.get("metadata") or {}
        for upload in as_records(metadata.get("attachments")):
            name, media_type = as_text(upload.get("name")), as_text(upload.get("mime_type") or upload.get("mimeType"))
            message.parts.append(Part(name, "attachment", name, files=new_file(upload.get("id"), name, media_type)))
        for part in message.parts:
            if part.kind == "attachment" and part.label == "Image" and not part.files:
                part.files = new_file(part.text, fallback="Picture")
        loose = [file for pointer, what in _other_pointers(raw) for file in new_file(pointer, fallback=what)]
        for made in self._library.get(message.id or "", ()):
            loose += new_file(made.get("file_id"))
        for name in _SANDBOX_LINK.findall("".join(part.text for part in message.parts if "sandbox:" in part.text)):
            if all(file.name != name for file in loose):
                made_in_chat = self._library.get(f"{chat_id} {name}", [{}])
                loose += new_file(made_in_chat[-1].get("file_id"), name)
        message.parts += map(attached_files.wordless_part, loose)

    def _file(self, own_id: str, name: str, media_type: str, fallback: str) -> AttachedFile:
        content = attached_files.anywhere(self._export, own_id) if own_id else None
        if not name and content:
            given, rest = self._names.get(content.name) or self._names.get(own_id), content.name[len(own_id) + 1 :]
            name = re.split(r"[/\\]", given)[-1] if given else "" if _GENERATED_NAME.fullmatch(rest) else rest
        ending = "" if not content or content.name.endswith(".dat") else content.path.suffix
        media_type = media_type or ("image/*" if fallback == "Picture" and not name else "")
        return AttachedFile(name or fallback + ending, content, media_type or None)

    @cached_property
    def _names(self) -> dict[str, str]:
        """Files' first names, by their name in the export or their id."""
        names = self._side_file("conversation_asset_file_names.json")
        records = [record for records in self._library.values() for record in records]
        given = {as_text(record.get("file_id")): record.get("file_name") for record in records}
        both = given | (names if isinstance(names, dict) else {})
        return {key: name for key, name in both.items() if isinstance(name, str)}

    @cached_property
    def _library(self) -> dict[str, list[Record]]:
        """The library's files by the id of their message, and by that of their chat with their name."""
        found = defaultdict(list)
        for record in listed(self._side_file("library_files.json")):
            kept = {"file_id": record.get("file_id"), "file_name": record.get("file_name")}
            found[as_text(record.get("origination_message_id")) or "no message"].append(kept)
            found[f"{as_text(record.get('origination_thread_id'))} {as_text(record.get('file_name'))}"].append(kept)
        return dict(found)

    def _side_file(self, name: str) -> Any:
        """Its JSON. If it is missing or damaged, files only lack their first names."""
        with suppress(UnreadableInput, ValueError, RecursionError):
            file = attached_files.beside(self._export, name) or attached_files.anywhere(self._export, name)
            return json.loads(file.text()) if file else None
        return None


def _other_pointers(raw: Record) -> Iterator[tuple[Any, str]]:
    """Recordings, frames of video, screenshots and charts, each with a word for it."""
    content, metadata = raw.get("content"), raw.get("metadata") or {}
    for piece in [*listed(content.get("parts")), content.get("screenshot")] if isinstance(content, dict) else ():
        if isinstance(piece, dict):
            nested = listed([piece.get("audio_asset_pointer"), piece.get("video_container_asset_pointer")])
            for pointer in (piece, *nested, *listed(piece.get("frames_asset_pointers"))):
                is_picture = pointer.get("content_type") == "image_asset_pointer"
                yield pointer.get("asset_pointer"), "Picture" if is_picture else "Recording"
    if isinstance(result := metadata.get("aggregate_result"), dict):
        for output in listed(result.get("messages")):
            if "://" in as_text(output.get("image_url")):
                yield output["image_url"], "Picture"
