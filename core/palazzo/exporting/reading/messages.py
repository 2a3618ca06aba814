"""A room's drawers as what its reader sees: messages with their pictures, files and sources, and what is folded."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from palazzo.base import media_types
from palazzo.base.cleaning import WHATSAPP_FILE, readable
from palazzo.base.messages import Message
from palazzo.exporting.markdown import fenced, link_target
from palazzo.exporting.reading import canvases, tool_names
from palazzo.exporting.reading.markdown_html import Form
from palazzo.store import attachments, browsing
from palazzo.store.attachments import Attachment, Source
from palazzo.store.database import Store
from palazzo.store.lineage.ties import MESSENGERS
from palazzo.store.records import Drawer, Role, Room

LONGEST_NAME = 300

_POINTER = re.compile(r"(sediment|file-service)://\S+")
_NUMBERED_MARKER = re.compile(r"(?:\[citation:\d+\]|\[\[\d+\]\])\Z")
_SANDBOX_LINK = re.compile(r"!?\[([^\[\]\n]{0,300})\]\(sandbox:/[^()\n]{0,500}\)")


@dataclass(slots=True)
class Shown:
    """One block of a conversation."""

    drawer: Drawer
    role: Role
    speaker: str
    text: str
    form: Form
    heading: str = ""  # Of a fold, a document or something forwarded.
    is_folded: bool = False
    is_notice: bool = False  # A messenger's own line.
    files: list[Attachment] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    also: list[str] = field(default_factory=list)  # The ids of other drawers that it stands for.


@dataclass(frozen=True, slots=True)
class ShownRoom:
    room: Room
    address: str | None
    drawers: list[Drawer]
    blocks: list[Shown]


def shown_room(store: Store, room_id: str) -> ShownRoom:
    with store.reading():
        room, drawers = browsing.room(store, room_id), browsing.drawers(store, room_id)
        ids = [drawer.drawer_id for drawer in drawers]
        files, sources = attachments.of_drawers(store, ids), attachments.sources_of(store, ids)
        address = browsing.address(store, room_id)
    documents = canvases.versions(drawers)
    inside = {drawer.drawer_id for version in documents.values() for drawer in version.drawers[1:]}
    blocks = [
        _document(version)
        if (version := documents.get(each.drawer_id))
        else _block(room, each, files.get(each.drawer_id, []), sources.get(each.drawer_id, []))
        for each in drawers
        if each.drawer_id not in inside
    ]
    messages = groupby(blocks, lambda block: (block.drawer.message_id or block.drawer.drawer_id, block.drawer.current))
    return ShownRoom(room, address, drawers, [each for _, group in messages for each in _joined(list(group))])


def absence(file: Attachment) -> str:
    """Why the palace lacks a file."""
    return Message("files.not_kept_yet" if file.is_in_export else "files.not_in_export")


def _block(room: Room, drawer: Drawer, files: list[Attachment], sources: list[Source]) -> Shown:
    is_chat = room.source in MESSENGERS
    text = readable(_with_numbers(drawer.text, sources))
    block = Shown(drawer, drawer.role, drawer.speaker, text, "plain", files=files, sources=sources)
    if files and room.source == "WhatsApp":
        block.text = WHATSAPP_FILE.sub("", text, count=1).replace(files[0].name, "").strip("\u200e \n")
    elif drawer.kind == "attachment" and _only_names_a_file(drawer, files):
        block.text, block.files = "", files or [_unknown_file(drawer)]
        if drawer.role == "other" and not is_chat:  # A tool made it, for the assistant.
            block.role, block.speaker = "assistant", room.source
    elif drawer.kind == "speech":
        block.text = _SANDBOX_LINK.sub(r"\1", text) if "sandbox:" in text else text
        block.form, block.heading = "chat" if is_chat else "markdown", (drawer.label or "") * is_chat
    elif is_chat and len(text) <= LONGEST_NAME and (drawer.label in (None, "Link", "Reactions", "Contact", "Location")):
        block.is_notice, block.form = drawer.kind == "context", "plain" if drawer.kind == "context" else "chat"
    else:
        forms: dict[str, Form] = {"reasoning": "markdown", "tool": "code"}
        block.form, block.heading, block.is_folded = forms.get(drawer.kind, "plain"), _heading(drawer), True
    return block


def _only_names_a_file(drawer: Drawer, files: list[Attachment]) -> bool:
    if _POINTER.fullmatch(drawer.text) or drawer.text == drawer.label:
        return True
    return bool(files) and drawer.label is None and len(drawer.text) <= LONGEST_NAME


def _unknown_file(drawer: Drawer) -> Attachment:
    """The file of a drawer that an earlier version imported."""
    if _POINTER.fullmatch(drawer.text):
        return Attachment(Message("files.picture"), "image/*", is_in_export=True)
    return Attachment(drawer.text, media_types.of_name(drawer.text), is_in_export=True)


def _joined(message: list[Shown]) -> Iterator[Shown]:
    """Show a message's files once, with its words."""
    bare = [block for block in message if block.files and not block.text and not block.heading]
    # ChatGPT has both a pointer and a name for one picture.
    named = [block for block in bare if not (_POINTER.fullmatch(block.drawer.text) and block.files[0].sha256 is None)]
    has_names = any(not _POINTER.fullmatch(block.drawer.text) for block in bare)
    host = next((block for block in message if block.drawer.kind == "speech"), bare[0] if bare else None)
    if host and bare:
        own = [] if any(host is block for block in bare) else host.files
        host.files = [*(file for block in (named if has_names else bare) for file in block.files), *own]
        host.also = [block.drawer.drawer_id for block in bare if block is not host]
    return (block for block in message if block is host or all(block is not other for other in bare))


def _with_numbers(text: str, sources: Sequence[Source]) -> str:
    """The text with a link to each source where it is cited."""
    places = sorted((at, number) for number, source in enumerate(sources, start=1) for at in source.cited_at)
    pieces, done = [], 0
    for at, number in places:
        before = text[done:at]
        marker = _NUMBERED_MARKER.search(before, max(len(before) - 30, 0))
        pieces += [
            before[: marker.start()] if marker else before,
            f"[[{number}]]({link_target(sources[number - 1].url)})",
        ]
        done = at
    return "".join([*pieces, text[done:]])


def _heading(drawer: Drawer) -> str:
    if drawer.kind == "tool":
        return tool_names.heading(drawer.label, is_result=drawer.role != "assistant")
    if drawer.kind == "attachment" and drawer.label and "." in drawer.label:
        return Message("tools.text_of", name=drawer.label)
    heading = Message(f"tools.{drawer.kind}")
    return Message("tools.labelled", heading=heading, label=drawer.label) if drawer.label else heading


def _document(version: canvases.Version) -> Shown:
    call, last = version.drawers[0], version.drawers[-1]
    text = readable(version.text) if version.language is None else fenced(version.text, version.language)
    is_earlier, heading = version.number < version.count, version.title
    if version.count > 1:
        code = "tools.earlier_version" if is_earlier else "tools.version"
        heading = Message(code, title=version.title, number=version.number, count=version.count)
    if version.lacks_edits:
        heading = Message("tools.lacks_edits", title=heading)
    whole = replace(last, kind="attachment", text=version.text)
    ids = [drawer.drawer_id for drawer in version.drawers]
    return Shown(whole, call.role, call.speaker, text, "markdown", heading, is_earlier, also=ids)
