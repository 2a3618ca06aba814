"""Turning a conversation's messages into drawers, each with its origin."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from palazzo.importing.conversation import AttachedFile, ChatMessage, Conversation, Part
from palazzo.importing.readers import limits
from palazzo.store import origins
from palazzo.store.writing import NewDrawer


def drawers_of(conversation: Conversation) -> tuple[list[NewDrawer], list[tuple[NewDrawer, Part]]]:
    """All its drawers, and those that have files or sources, with their parts."""
    room = conversation.room_origin
    drawers: dict[str, NewDrawer] = {}
    with_extras = []
    keys: Counter[str] = Counter()
    for message in conversation.messages:
        key = message.id or message.key
        if key is None:
            key = origins.content_key(message.authored_at, message.speaker, message.identifying_texts)
        keys[key] += 1
        # A repeated key is another message: "ok" twice in a minute, or a source that reuses ids.
        for drawer, part in _drawers_of_message(message, origins.message_origin(room, f"{key}\0{keys[key]}")):
            drawers[drawer.origin] = drawer
            if part.files or part.sources:
                with_extras.append((drawer, part))
    return list(drawers.values()), with_extras


def _drawers_of_message(message: ChatMessage, origin: str) -> Iterator[tuple[NewDrawer, Part]]:
    repeats: dict[tuple[str, str], int] = {}
    for part in _stored_parts(message.parts):
        limits.check_message_size(len(part.text))
        occurrence = repeats[part.kind, part.text] = repeats.get((part.kind, part.text), 0) + 1
        drawer = NewDrawer(
            origin=part.origin or origins.drawer_origin(origin, part.kind, part.text, occurrence),
            text=part.text,
            role=message.role,
            speaker=message.speaker,
            authored_at=message.authored_at,
            kind=part.kind,
            label=part.label,
            message_id=message.id,
            parent_id=message.parent_id,
            current=message.current,
            state=part.state,
        )
        yield drawer, part


def _stored_parts(parts: list[Part]) -> list[Part]:
    """The parts that have text. Files without any go to the first speech, or else get a drawer under their name."""
    stored: list[Part] = []
    loose: list[AttachedFile] = []
    for part in parts:
        if part.origin or (part.text and not part.text.isspace()):
            stored.append(part)
        elif part.files:
            loose += part.files
    if not loose:
        return stored
    if not stored:
        return [Part(loose[0].name, "attachment", loose[0].name, files=loose)]
    first = next((index for index, part in enumerate(stored) if part.kind == "speech"), 0)
    stored[first] = replace(stored[first], files=[*stored[first].files, *loose])
    return stored
