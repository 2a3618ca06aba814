"""Every visible fact with its source, gathered by whom or what it names."""

import math
from typing import NamedTuple

from palazzo.knowledge.graph.facts import visible
from palazzo.knowledge.graph.validity import Validity
from palazzo.store.database import Store


class SourcedFact(NamedTuple):
    fact_id: str
    subject: str
    predicate: str  # With spaces.
    object: str
    window: Validity
    room_id: str | None
    drawer_id: str | None
    source: str | None  # The room's title, or else what an assistant named.
    added_by: str | None = None


class Entity(NamedTuple):
    key: str  # Empty for everyone together.
    name: str
    facts: list[SourcedFact]  # The latest start first.


def entities(store: Store) -> list[Entity]:
    """The entities with their facts: first one for everyone, then subjects, then objects, each by number of facts."""
    rows = store.rows(
        "SELECT f.id, subject, replace(predicate, '_', ' '), object, valid_from, valid_to, starts, ends, 'r' || s.id,"
        " 'd' || f.drawer_id, coalesce(s.title, f.source_file, source_closet), added_by, subject_key, object_key"
        " FROM facts f"
        " LEFT JOIN reachable_rooms s"
        " ON s.id = ifnull((SELECT room_id FROM drawers WHERE id = f.drawer_id), f.room_id)"
        f" WHERE {visible(store)} ORDER BY starts DESC, subject_key, predicate, object_key"
    )
    everyone, named, subjects = Entity("", "", []), dict[str, Entity](), set()
    for fact_id, subject, predicate, object_, *window, room, drawer, source, added_by, subject_key, object_key in rows:
        fact = SourcedFact(fact_id, subject, predicate, object_, Validity(*window), room, drawer, source, added_by)
        everyone.facts.append(fact)
        subjects.add(subject_key)
        for key, name in {object_key: object_, subject_key: subject}.items():
            named.setdefault(key, Entity(key, name, [])).facts.append(fact)
    ordered = sorted(named.values(), key=lambda each: (each.key not in subjects, -len(each.facts), each.key))
    return [everyone, *ordered] if rows else []


def span(facts: list[SourcedFact], now: float) -> tuple[float, float]:
    """The earliest and the latest of now and the facts' dates."""
    known = [at for fact in facts for at in (fact.window.starts, fact.window.ends) if math.isfinite(at)]
    return min([now, *known]), max([now, *known])
