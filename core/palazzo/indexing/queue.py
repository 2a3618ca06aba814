"""Which drawers still need vectors. The queue is derived from the store, so it survives any crash."""

from dataclasses import dataclass
from typing import Literal

from palazzo.base.settings import Section
from palazzo.indexing.passages import RULES_VERSION
from palazzo.store.database import Store

BY_PERSON = "(role != 'assistant' AND kind = 'speech')"
# Tool output, reasoning, context and bare file names are found by keyword only, and Palazzo's own output never.
_HAS_MEANING = (
    "(kind = 'speech' OR (kind = 'attachment' AND length >= 200))"
    " AND NOT EXISTS (SELECT 1 FROM echoes WHERE drawer_id = d.id AND own_words IS NULL)"
)
_IS_EMBEDDED = "EXISTS (SELECT 1 FROM embedded WHERE drawer_id = d.id AND space_id = ?)"

IndexState = Literal["needs_model", "downloading", "waiting", "indexing", "paused", "ready", "failed"]


class IndexingSettings(Section, frozen=True):
    """A palace setting."""

    section = "indexing"
    paused: bool = False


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
    done, total = store.rows(sql, find_space(store, model))[0]
    return done, total


def pending(store: Store, space: int, after: int) -> list[tuple[bool, float, int, int]]:
    """Priority (a person's own words, then time), id and length of the drawers that wait, with an id above `after`."""
    return store.rows(
        f"SELECT {BY_PERSON}, ifnull(authored_at, 0), id, length FROM drawers d"
        f" WHERE id > ? AND {_HAS_MEANING} AND NOT {_IS_EMBEDDED}",
        after,
        space,
    )
