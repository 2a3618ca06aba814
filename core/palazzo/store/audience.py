"""Who is reading, and so what they may see. This is the only place that decides it.

Each connection gets temporary views, and every read of content goes through them:

- `visible_wings`, `visible_rooms`, `visible_drawers`: what lists, counts and searches show.
- `reachable_rooms`, `reachable_drawers`: what can be opened by id. That adds the archive, and for the owner the trash
  and replaced text.
- `remembered_drawers`: the visible drawers without Palazzo's own output, for search and all else that is derived.
  Only the owner's other views have that output.
- `standing_drawers`: ids of edited drawers that are visible, or live on in a visible update, part or merger.

Wings' names come from `visible_wings` too, because an assistant may know a wing by an alias.
"""

from enum import StrEnum


class Audience(StrEnum):
    OWNER = "owner"
    ASSISTANT = "assistant"
    REMOTE = "remote"


# A drawer in which a copy was pasted has only its own words here.
WITHOUT_ECHOES = """(
    SELECT id, origin, import_id, message_id, parent_id, role, speaker, authored_at, kind, label,
        ifnull(length(own_words), length) AS length, room_id, position, current, state, ifnull(own_words, text) AS text
    FROM drawers LEFT JOIN echoes ON drawer_id = id WHERE drawer_id IS NULL OR own_words IS NOT NULL
)"""
# An alias holds until a wing that is not private has that name.
_SHARED_WINGS = """(
    SELECT id, private, iif(
        alias IS NULL OR EXISTS (SELECT 1 FROM wings o WHERE o.name = w.alias AND NOT o.private), name, alias
    ) COLLATE NOCASE AS name FROM wings w WHERE NOT private
)"""
_ACTIVE_OR_EMPTY = "(active_drawers OR NOT all_drawers)"
_STANDING = """(
    WITH RECURSIVE lineage (id) AS (
        SELECT drawer_id FROM step_drawers WHERE EXISTS (SELECT 1 FROM visible_drawers d WHERE d.id = drawer_id)
        UNION
        SELECT d.id FROM lineage JOIN step_drawers target ON target.drawer_id = lineage.id
        JOIN step_drawers old ON old.step_id = target.step_id AND (old.was_state IS NULL) != (target.was_state IS NULL)
        JOIN drawers d ON d.id = old.drawer_id AND d.state = 'replaced'
    ) SELECT id FROM lineage
)"""


def source_is_visible(drawer: str) -> str:
    """SQL for what was drawn from the drawer in this column, or from none. Rewording its source does not hide it."""
    return (
        f"({drawer} IS NULL OR EXISTS (SELECT 1 FROM visible_drawers d WHERE d.id = {drawer})"
        f" OR {drawer} IN (SELECT id FROM standing_drawers))"
    )


def views(audience: Audience) -> list[str]:
    wings = "wings" if audience is Audience.OWNER else _SHARED_WINGS
    reachable = "1" if audience is Audience.OWNER else "state IN ('active', 'archived')"
    in_wing = "1" if audience is Audience.OWNER else "EXISTS (SELECT 1 FROM visible_wings w WHERE w.id = wing_id)"
    in_room = "EXISTS (SELECT 1 FROM reachable_rooms r WHERE r.id = room_id AND {})"
    drawers = "drawers" if audience is Audience.OWNER else WITHOUT_ECHOES
    visible = "state = 'active' AND " + in_room.format("r.state = 'active'")
    definitions = {
        "visible_wings": wings,
        "reachable_rooms": f"rooms WHERE {reachable} AND merged_into IS NULL AND {in_wing}",
        "visible_rooms": f"reachable_rooms r WHERE state = 'active' AND {_ACTIVE_OR_EMPTY}",
        "reachable_drawers": f"{drawers} WHERE {reachable} AND {in_room.format(1)}",
        "visible_drawers": f"{drawers} WHERE {visible}",
        "remembered_drawers": f"{WITHOUT_ECHOES} WHERE {visible}",
        "standing_drawers": _STANDING,
    }
    return [f"CREATE TEMP VIEW {name} AS SELECT * FROM {definition}" for name, definition in definitions.items()]
