"""What a restore does not turn back: it sends nothing anywhere, and shows assistants no more than they see now."""

import json
from dataclasses import dataclass, field

from palazzo.asking.settings import AskSettings
from palazzo.base.settings import SwitchedOff, Values
from palazzo.importing.watched_places import Watching
from palazzo.indexing.backends.settings import VectorStoreSettings, VectorStoreState
from palazzo.indexing.models_folder import ModelsFolderSettings
from palazzo.integrations.permissions import AssistantSettings
from palazzo.masking.settings import MaskingSettings
from palazzo.search.rerank.settings import RerankSettings
from palazzo.store import writing
from palazzo.store.connection import Connection
from palazzo.store.parameters import EXACT, exact

# Those that override `Section.restored`. Any other comes back as the backup has it.
SECTIONS = (
    RerankSettings,
    AskSettings,
    VectorStoreSettings,
    VectorStoreState,
    Watching,
    AssistantSettings,
    ModelsFolderSettings,
    MaskingSettings,
)

Sections = dict[str, Values]


@dataclass(slots=True)
class Present:
    """What can still be read of the palace that is being replaced."""

    settings: Sections = field(default_factory=dict)
    private_wings: list[str] = field(default_factory=list)
    private_rooms: list[tuple[str, str]] = field(default_factory=list)  # The wing's name, and the room's origin.


def read_present(db: Connection, present: Present) -> None:
    """Fill `present` step by step, so that damage loses only the rest."""
    present.settings = _sections(db)
    present.private_wings = [name for (name,) in db.execute("SELECT name FROM wings WHERE private")]
    sql = "SELECT name, origin FROM wings w JOIN rooms ON wing_id = w.id WHERE private"
    present.private_rooms = db.execute(sql).fetchall()


def apply_present(db: Connection, present: Present) -> list[SwitchedOff]:
    """Apply today's privacy choices to the unpacked backup. Returns what the user may want to switch on again."""
    old = _sections(db)
    restored = {
        kind.section: kind.restored(old.get(kind.section, {}), present.settings.get(kind.section, {}))
        for kind in SECTIONS
    }
    db.executemany(
        "REPLACE INTO settings VALUES (?, ?)", [(name, json.dumps(new.values)) for name, new in restored.items()]
    )
    _keep_private(db, present)
    return [new.switched_off for new in restored.values() if new.switched_off]


def _keep_private(db: Connection, present: Present) -> None:
    def wing_named(name: str) -> int | None:
        row = db.execute(f"SELECT id FROM wings WHERE name = {EXACT}", (exact(name),)).fetchone()
        return row[0] if row else None

    for wing in filter(None, map(wing_named, present.private_wings)):
        writing.update_wing(db, wing, private=True)
    exposed = "SELECT id FROM rooms WHERE origin = ? AND wing_id IN (SELECT id FROM wings WHERE NOT private)"
    for name, origin in present.private_rooms:
        if room := db.execute(exposed, (origin,)).fetchone():
            writing.update_rooms(db, room, wing_id=wing_named(name) or writing.insert_wing(db, name, private=True))


def _sections(db: Connection) -> Sections:
    sql = "SELECT section, json FROM settings WHERE iif(json_valid(json), json_type(json) = 'object', 0)"
    return {section: json.loads(values) for section, values in db.execute(sql)}
