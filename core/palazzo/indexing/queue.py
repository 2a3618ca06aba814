"""Which rooms and drawers still need vectors. The queue is derived from the store, so it survives any crash."""

from dataclasses import dataclass
from typing import Literal

from palazzo.base.settings import Section
from palazzo.indexing.passages import RULES_VERSION
from palazzo.store.audience import Audience
from palazzo.store.counts import EMBEDDABLE, ONLY_ECHOES
from palazzo.store.database import Store

BY_PERSON = "(role != 'assistant' AND kind = 'speech')"
# Tool output, reasoning, context and bare file names are found by keyword only, and Palazzo's own output never.
_HAS_MEANING = f"{EMBEDDABLE} AND NOT EXISTS (SELECT 1 FROM echoes WHERE drawer_id = d.id AND own_words IS NULL)"
_IS_EMBEDDED = "EXISTS (SELECT 1 FROM embedded WHERE drawer_id = d.id AND space_id = ?)"
ROOM_IS_EMBEDDED = (
    f"NOT EXISTS (SELECT 1 FROM drawers d WHERE room_id = r.id AND {_HAS_MEANING} AND NOT {_IS_EMBEDDED})"
)
_ROOM_HAS = "EXISTS (SELECT 1 FROM room_vectors WHERE room_id = r.id AND space_id = ? AND part = ?)"

IndexState = Literal["needs_model", "downloading", "waiting", "indexing", "paused", "ready", "failed"]


class IndexingSettings(Section, frozen=True):
    """A palace setting."""

    section = "indexing"
    paused: bool = False
    on_battery: bool = False  # Index a large backlog on battery too.


@dataclass(frozen=True, slots=True)
class IndexStatus:
    """How far the chosen `model` has got, in drawers. While `is_switching`, the one before it still answers searches.

    `waiting` means that there is work, and no service running to do it.
    """

    done: int
    total: int
    state: IndexState
    error: str | None = None
    downloaded_bytes: int = 0
    download_bytes: int = 0
    model: str = ""
    is_switching: bool = False
    rooms_done: int = 0  # Conversations that can be found by meaning as a whole.
    rooms_total: int = 0
    waits_for_power: bool = False  # Why it is paused.
    seconds_left: int | None = None
    needs_full_edition: bool = False  # Why it failed.


def space_name(model: str) -> str:
    return f"{model}/{RULES_VERSION}"


def find_space(store: Store, model: str) -> int | None:
    return store.value("SELECT id FROM spaces WHERE name = ?", space_name(model))  # type: ignore[no-any-return]


def ensure_space(store: Store, model: str) -> int:
    with store.writing() as db:
        known = find_space(store, model)
        return known or db.execute("INSERT INTO spaces (name) VALUES (?)", (space_name(model),)).lastrowid or 0


def progress(store: Store, model: str) -> tuple[int, int]:
    """Drawers done, and in all."""
    sql = f"SELECT ifnull(sum({_IS_EMBEDDED}), 0), count(*) FROM reachable_drawers d WHERE {_HAS_MEANING}"
    if store.audience is Audience.OWNER:  # The kept counts include what others may not see.
        sql = (
            "SELECT ifnull((SELECT embedded_drawers FROM spaces WHERE id = ?), 0),"
            f" ifnull(sum(embeddable_drawers), 0) - (SELECT count(*) FROM {ONLY_ECHOES} AND {EMBEDDABLE}) FROM rooms"
        )
    done, total = store.rows(sql, find_space(store, model))[0]
    return min(done, total), total


def room_progress(store: Store, model: str, part: str = "opening") -> tuple[int, int]:
    """Rooms that have a vector for this part, and rooms in all."""
    sql = f"SELECT ifnull(sum({_ROOM_HAS}), 0), count(*) FROM visible_rooms r"
    done, total = store.rows(sql, find_space(store, model), part)[0]
    return done, total


def pending_rooms(store: Store, space: int, part: str, after: int = 0) -> list[tuple[float, int]]:
    """Time and id of the rooms that lack a vector for this part, with an id above `after`."""
    sql = f"SELECT ifnull(ended_at, 0), id FROM visible_rooms r WHERE id > ? AND NOT {_ROOM_HAS}"
    return store.rows(sql, after, space, part)


def is_empty(store: Store, space: int) -> bool:
    return not (pending(store, space, 0) or any(pending_rooms(store, space, part) for part in ("opening", "content")))


def pending(store: Store, space: int, after: int) -> list[tuple[bool, float, int, int]]:
    """Priority (a person's own words, then time), id and length of the drawers that wait, with an id above `after`."""
    waiting = f"{_HAS_MEANING} AND NOT {_IS_EMBEDDED}"
    columns = f"SELECT {BY_PERSON}, ifnull(authored_at, 0), d.id, length"
    if after:
        return store.rows(f"{columns} FROM drawers d WHERE id > ? AND {waiting}", after, space)
    # A room has the vector of its content only while all of its drawers have theirs.
    sql = f"{columns} FROM rooms r CROSS JOIN drawers d ON room_id = r.id WHERE NOT {_ROOM_HAS} AND {waiting}"
    return store.rows(sql, space, "content", space)
