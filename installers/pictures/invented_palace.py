"""The palace that the pictures show."""

import io
import json
import zipfile
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from PIL import Image, ImageDraw, ImageFont

from palazzo.api.palace import Palace
from palazzo.base.resources import resources_folder

FIRST_DAY = datetime(2025, 2, 3, 12, tzinfo=UTC)
SKETCH_ID = "file_00000000a1b2c3d4e5f60718"

Chat = tuple[str, str, str]  # A title, a question and its answer.


class Content(msgspec.Struct):
    model: str
    with_sample: bool
    search: str
    question: str
    illustrated: Chat
    trashed: list[Chat]
    facts: list[tuple[str, str, str, str, str]]
    unsorted: list[Chat]
    wings: dict[str, list[Chat]]


def read_content(language: str) -> Content:
    return msgspec.toml.decode(Path(__file__).with_name(f"{language}.toml").read_bytes(), type=Content)


def room_titled(palace: Palace, title: str) -> str:
    return next(room.room_id for room in palace.rooms.list() if room.title == title)


def fill(palace: Palace, content: Content, scratch: Path) -> None:
    """Imports the content as ChatGPT exports, and returns once it can be searched by meaning."""
    palace.models.use(palace.models.named(content.model))
    days = (FIRST_DAY + timedelta(days=9 * number) for number in count())
    for wing, chats in {None: [*content.unsorted, *content.trashed], **content.wings}.items():
        palace.import_paths(_export(scratch, [_conversation(chat, next(days)) for chat in chats]), wing)
    illustrated = _conversation(content.illustrated, next(days), has_sketch=True)
    palace.import_paths(_export(scratch, [illustrated], _sketch()), list(content.wings)[-1])
    if content.with_sample:
        palace.import_paths(resources_folder() / "sample" / "conversations.json", "Home")
    palace.rooms.trash([room_titled(palace, title) for title, *_ in content.trashed])
    for subject, predicate, object_, start, end in content.facts:
        palace.facts.add(subject, predicate, object_, valid_from=start, valid_to=end or None)
    palace.wait_until_indexed()
    palace.search(content.search)  # Loads the model.
    palace.backups.create()


def _export(scratch: Path, conversations: list[dict[str, Any]], sketch: bytes = b"") -> Path:
    with zipfile.ZipFile(path := scratch / "chatgpt-export.zip", "w") as archive:
        archive.writestr("conversations.json", json.dumps(conversations))
        if sketch:
            archive.writestr(f"{SKETCH_ID}.dat", sketch)
    return path


def _conversation(chat: Chat, day: datetime, *, has_sketch: bool = False) -> dict[str, Any]:
    title, question, answer = chat
    key, time = f"invented-{day:%Y%m%d}", day.timestamp()
    pictures = [{"content_type": "image_asset_pointer", "asset_pointer": f"sediment://{SKETCH_ID}"}] * has_sketch

    def node(role: str, parent: str | None, parts: list[Any]) -> dict[str, Any]:
        content = {"content_type": "multimodal_text" if len(parts) > 1 else "text", "parts": parts}
        message = {"id": f"{key}-{role}", "author": {"role": role}, "create_time": time, "content": content}
        return {"id": message["id"], "parent": parent, "message": message}

    nodes = [node("user", None, [*pictures, question]), node("assistant", f"{key}-user", [answer])]
    mapping = {each["id"]: each for each in nodes}
    return {"id": key, "title": title, "create_time": time, "current_node": nodes[-1]["id"], "mapping": mapping}


def _sketch() -> bytes:
    """A roof with its width and height."""
    picture, output = Image.new("RGB", (1280, 480), "#fdf6e3"), io.BytesIO()
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(52)
    pen.polygon([(240, 370), (640, 70), (1040, 370)], "#e8c9a0", "#7a4b21", 10)
    pen.line([(640, 70), (640, 370)], "#7a4b21", 5)
    for place, label in (((840, 420), "1.2 m"), ((730, 290), "0.9 m"), ((890, 190), "?")):
        pen.text(place, label, "#22252a", font, "mm")
    picture.resize((400, 150), Image.Resampling.LANCZOS).save(output, "PNG")
    return output.getvalue()
