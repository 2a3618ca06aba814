"""Invented chats and notes, each with words of its own, and the audit of a palace against them."""

import json
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from random import Random

from palazzo.api.palace import Palace
from palazzo.indexing.backends.chroma import ChromaBackend
from palazzo.indexing.spaces import serving_space
from palazzo.indexing.vector_table import stored_vectors
from palazzo.maintenance.repair import doctor
from palazzo.maintenance.repair.row_recovery import DAMAGED_ROOM
from palazzo.store.database import Store

Counts = Counter[str]

WORDS = """anchor apricot badger bakery banjo beacon bicycle blanket bridge cabbage camel candle canyon carpet castle
cellar chimney compass copper coral cricket dentist desert dolphin engine falcon ferry fiddle forest fossil garlic
glacier granite hammer harbour helmet honey island jacket kettle ladder lantern lemon library lizard magnet marble
meadow mirror museum mustard needle nurse oyster orchard otter paddle parrot pencil pepper piano pillow plumber pottery
puzzle quarry rabbit radio ribbon river rocket saddle sailor salmon scissors shovel spider statue tailor teapot theatre
thunder tiger tomato tractor trumpet tulip tunnel turtle umbrella valley velvet violin volcano wagon walnut whistle
window wizard zebra""".split()  # noqa: SIM905


def sentence(name: str) -> str:
    return "The {} and the {} left a {} by the {} with {}, {} and {}.".format(*Random(name).sample(WORDS, 7))


def chat_texts(name: str) -> list[str]:
    """Invent a question, an answer, and a tool's output that spans several database pages and needs no vector."""
    return [sentence(f"{name} asks"), sentence(f"{name} answers"), " ".join(Random(name).choices(WORDS, k=1200))]


def write_export(folder: Path, batch: str, chats: int) -> tuple[Path, list[str]]:
    """Write a ChatGPT export. Returns its path and every text in it."""
    conversations, texts = [], []
    for name in (f"{batch}-{number}" for number in range(chats)):
        said = chat_texts(name)
        mapping = {
            f"{name}.{turn}": {
                "id": f"{name}.{turn}",
                "parent": f"{name}.{turn - 1}" if turn else None,
                "message": {
                    "id": f"{name}.{turn}",
                    "author": {"role": role},
                    "create_time": 1.75e9 + turn,
                    "content": {"content_type": "text", "parts": [text]},
                },
            }
            for turn, (role, text) in enumerate(zip(("user", "assistant", "tool"), said, strict=True))
        }
        conversations.append({"id": name, "title": name, "current_node": f"{name}.2", "mapping": mapping})
        texts += said
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{batch}.json"
    path.write_text(json.dumps(conversations), encoding="utf-8")
    return path, texts


def stored_texts(folder: Path) -> Counts:
    with closing(Store(folder)) as store:
        sql = "SELECT text FROM visible_drawers JOIN rooms r ON r.id = room_id WHERE title != ?"
        return Counter(text for (text,) in store.rows(sql, DAMAGED_ROOM))


def audit_texts(folder: Path, acknowledged: Iterable[str]) -> Counts:
    stored = stored_texts(folder)
    return Counter(
        {
            "FAULT acknowledged texts lost": len(set(acknowledged) - stored.keys()),
            "FAULT duplicates": stored.total() - len(stored),
        }
    )


def audit_meaning(folder: Path) -> Counts:
    """Search for every spoken text by meaning, and look for every vector in ChromaDB, without repairing first."""
    counts: Counts = Counter()
    with Palace.open(folder) as palace:
        palace.wait_until_indexed()
        for drawer, text in palace._store.rows("SELECT 'd' || id, text FROM drawers WHERE kind = 'speech'"):
            answer = palace.search(text, 5, per="drawer", mode="semantic")
            is_found = answer.mode == "semantic" and drawer in [hit.drawer_id for hit in answer.results]
            counts["passages searched for by meaning"] += 1
            counts["FAULT passages not found by meaning"] += not is_found
        palace._service.stop()
        counts["FAULT faults found by doctor afterwards"] += not doctor.examine(folder).healthy
        space = serving_space(palace._store) or 0
        with closing(ChromaBackend(folder / "index" / f"chroma-{space}")) as chroma:
            for ids, vectors in stored_vectors(palace._store, space, 0):
                missed = sum(own not in chroma.nearest(vector, 100) for own, vector in zip(ids, vectors, strict=True))
                counts["FAULT vectors not found in ChromaDB"] += missed
    return counts
