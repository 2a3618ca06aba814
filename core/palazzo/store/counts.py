"""How many drawers there are, from the counts that each room keeps."""

from palazzo.store.audience import Audience
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.records import SHORTEST_EMBEDDED_ATTACHMENT

EMBEDDABLE = f"(kind = 'speech' OR (kind = 'attachment' AND length >= {SHORTEST_EMBEDDED_ATTACHMENT}))"
# Drawers that are nothing but Palazzo's own output. There are few, so the join starts from them.
ONLY_ECHOES = "echoes CROSS JOIN drawers d ON d.id = drawer_id WHERE own_words IS NULL"

_ROOMS_COUNTS = (
    "(all_drawers, active_drawers, embeddable_drawers)",
    f"(SELECT count(*), total(state = 'active'), total({EMBEDDABLE}) FROM drawers WHERE room_id = rooms.id)",
)
_SPACES_COUNT = "embedded_drawers", "(SELECT count(*) FROM embedded WHERE space_id = spaces.id)"


def sized_rooms(store: Store) -> str:
    """SQL for the visible rooms, each with the number of its visible `drawers`."""
    if store.audience is Audience.OWNER:
        return "(SELECT *, active_drawers AS drawers FROM visible_rooms)"
    hidden = f"SELECT room_id, count(*) AS echoed FROM {ONLY_ECHOES} AND state = 'active' GROUP BY 1"
    return (
        f"(SELECT r.*, active_drawers - ifnull(echoed, 0) AS drawers FROM visible_rooms r"
        f" LEFT JOIN ({hidden}) ON room_id = r.id)"
    )


def recount(db: Connection) -> None:
    """Correct the counts, after rows were written without their triggers."""
    for table, (kept, counted) in {"rooms": _ROOMS_COUNTS, "spaces": _SPACES_COUNT}.items():
        db.execute(f"UPDATE {table} SET {kept} = {counted} WHERE {kept} != {counted}")
