"""A case is one history and the questions asked of it. Only the history reaches the palace."""

import gzip
import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Turn:
    id: str
    role: str
    speaker: str
    text: str


@dataclass(frozen=True)
class Chat:
    id: str
    start: datetime | None
    turns: list[Turn]
    title: str = "—"


@dataclass(frozen=True)
class Question:
    id: str
    type: str
    text: str
    now: datetime | None
    gold_chats: frozenset[str]
    gold_turns: frozenset[str] = frozenset()
    answer: str = ""


@dataclass(frozen=True)
class Case:
    name: str
    chats: list[Chat]
    questions: list[Question]
    for_tuning: bool = False


def opaque(*identity: object) -> str:
    """Make an id that reveals nothing, since some data sets name their evidence `answer_…`."""
    return sha256(repr(identity).encode()).hexdigest()[:16]


def load_json(path: Path) -> Any:
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        return json.load(file)


def write_history(path: Path, chats: Iterable[Chat]) -> Path:
    """Write the chats as Palazzo's JSONL, in one wing."""
    with path.open("w", encoding="utf-8") as file:
        for chat in chats:
            time = chat.start.isoformat() if chat.start else None
            common = {"authored_at": time, "kind": "speech", "current": True}
            drawers = [
                {"drawer_id": t.id, "message_id": t.id, "role": t.role, "speaker": t.speaker, "text": t.text, **common}
                for t in chat.turns
            ]
            room = {"room_id": chat.id, "room": chat.title, "wing": "—", "conversation_id": chat.id, "drawers": drawers}
            file.write(json.dumps(room) + "\n")
    return path
