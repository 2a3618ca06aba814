"""What a restore does not turn back: it sends nothing anywhere, and shows assistants no more than they see now."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

from palazzo.importing.watched_places import Watching
from palazzo.indexing.backends.settings import EXAMPLE_ADDRESSES, VectorStoreSettings, VectorStoreState
from palazzo.indexing.models_folder import Whereabouts
from palazzo.integrations.permissions import AssistantSettings
from palazzo.llm.choice import BUILT_IN, OFF
from palazzo.search.rerank.settings import RerankSettings
from palazzo.store.connection import Connection
from palazzo.store.database import EXACT, exact

SwitchedOff = Literal["reranker", "vector_server", "watching", "import_folders"]
Sections = dict[str, dict[str, Any]]


@dataclass(slots=True)
class Present:
    """What can still be read of the palace that is being replaced."""

    settings: Sections = field(default_factory=dict)
    private_wings: list[str] = field(default_factory=list)
    private_rooms: list[tuple[str, str]] = field(default_factory=list)  # The wing's name, and the room's origin.


def read_present(db: Connection, present: Present) -> None:
    """Fills `present` step by step, so that damage loses only the rest."""
    present.settings = _sections(db)
    present.private_wings = [name for (name,) in db.execute("SELECT name FROM wings WHERE private")]
    sql = "SELECT name, origin FROM wings w JOIN rooms ON wing_id = w.id WHERE private"
    present.private_rooms = db.execute(sql).fetchall()


def withdraw(db: Connection, present: Present) -> list[SwitchedOff]:
    """Changes the unpacked backup in `db`, and returns what the user may want to switch on again."""
    old, now = _sections(db), present.settings
    reranker, server, watching, assistants = (
        old.get(kind.section, {}) for kind in (RerankSettings, VectorStoreSettings, Watching, AssistantSettings)
    )
    # These name this computer's folders, and the collections on servers that the service has yet to remove.
    new = {kind.section: now.get(kind.section, {}) for kind in (Watching, Whereabouts, VectorStoreState)}

    allowed = now.get(AssistantSettings.section, {})
    clients = _mapping(assistants.get("clients")) | _mapping(allowed.get("clients"))
    new[AssistantSettings.section] = allowed | {"clients": clients}

    new[RerankSettings.section] = {"provider": BUILT_IN} if reranker.get("provider") == BUILT_IN else {}
    store_now = now.get(VectorStoreSettings.section, {})
    new[VectorStoreSettings.section] = {
        "backend": "sqlite_exact" if server.get("backend") == "sqlite_exact" else "chroma",
        "palace_id": store_now.get("palace_id", ""),
    }
    db.executemany("REPLACE INTO settings VALUES (?, ?)", [(name, json.dumps(values)) for name, values in new.items()])
    _keep_private(db, present)

    lost: dict[SwitchedOff, object] = {
        "reranker": any(
            chosen.get("provider", OFF) not in (OFF, BUILT_IN)
            for chosen in (reranker, now.get(RerankSettings.section, {}))
        ),
        "vector_server": any(_is_server(chosen.get("backend")) for chosen in (server, store_now)),
        "watching": watching.get("folders") and not new[Watching.section].get("folders"),
        "import_folders": assistants.get("import_folders") and not allowed.get("import_folders"),
    }
    return [name for name, is_lost in lost.items() if is_lost]


def _keep_private(db: Connection, present: Present) -> None:
    for name in present.private_wings:
        db.execute(f"UPDATE wings SET private = 1 WHERE name = {EXACT}", (exact(name),))
    exposed = "origin = ? AND wing_id IN (SELECT id FROM wings WHERE NOT private)"
    for name, origin in present.private_rooms:
        if db.execute(f"SELECT 1 FROM rooms WHERE {exposed}", (origin,)).fetchone():
            db.execute(f"INSERT OR IGNORE INTO wings (name, private) VALUES ({EXACT}, 1)", (exact(name),))
            sql = f"UPDATE rooms SET wing_id = (SELECT id FROM wings WHERE name = {EXACT}) WHERE origin = ?"
            db.execute(sql, (exact(name), origin))


def _sections(db: Connection) -> Sections:
    sql = "SELECT section, json FROM settings WHERE json_valid(json)"
    return {section: _mapping(json.loads(values)) for section, values in db.execute(sql)}


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _is_server(kind: object) -> bool:
    return isinstance(kind, str) and kind in EXAMPLE_ADDRESSES
