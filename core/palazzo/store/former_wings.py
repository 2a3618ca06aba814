"""A wing's earlier names lead to it, so that nothing brings back a wing that was renamed or merged."""

from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, exact


def filing_wing(db: Connection, name: str) -> int | None:
    """Where an import files what it calls `name`. What went to a private wing still does, whoever took the name."""
    row = db.execute(
        "SELECT id FROM (SELECT id, 1 AS priority FROM wings WHERE name = CAST(?1 AS TEXT) UNION ALL"
        " SELECT w.id, iif(w.private, 0, 2) FROM former_wings f JOIN wings w ON w.id = wing_id"
        " WHERE f.name = CAST(?1 AS TEXT)) ORDER BY priority",
        (exact(name),),
    ).fetchone()
    return int(row[0]) if row else None


def was_private(db: Connection, name: str) -> bool:
    """Whether this name last belonged to a private wing that has been removed."""
    sql = f"SELECT 1 FROM former_wings WHERE name = {EXACT} AND wing_id IS NULL AND private"
    return db.execute(sql, (exact(name),)).fetchone() is not None


def successor(store: Store, name: str) -> int | None:
    """The wing that once had this name, if the audience may see it."""
    sql = f"SELECT w.id FROM former_wings f JOIN visible_wings w ON w.id = wing_id WHERE f.name = {EXACT}"
    number: int | None = store.value(sql, exact(name))
    return number


def current_name(store: Store, name: str) -> str:
    """What the audience calls this wing today. An unknown name is given back."""
    with store.reading():
        if store.value(f"SELECT 1 FROM visible_wings WHERE name = {EXACT}", exact(name)):
            return name
        return str(store.value("SELECT name FROM visible_wings WHERE id = ?", successor(store, name)) or name)


def lead_to(db: Connection, name: str, wing: int) -> None:
    """Record `name` as a former name of the wing. A name that leads to a private wing keeps doing so."""
    db.execute(
        f"INSERT INTO former_wings (name, wing_id) VALUES ({EXACT}, ?) ON CONFLICT DO UPDATE"
        " SET wing_id = excluded.wing_id WHERE NOT EXISTS (SELECT 1 FROM wings w WHERE w.id = wing_id AND w.private)",
        (exact(name), wing),
    )
    own = "SELECT name FROM wings WHERE id = ?1"
    db.execute(f"DELETE FROM former_wings WHERE wing_id = ?1 AND name = ({own})", (wing,))
