"""Erasing for good. The request is recorded before deleting, and each stage after it, so that a crash resumes it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from palazzo.base.errors import InvalidRequest, PalaceError
from palazzo.base.messages import Message, os_reason
from palazzo.exporting.saved_files import remove_opened_copies
from palazzo.maintenance import pending_erasure
from palazzo.maintenance.backup.inventory import backups_holding
from palazzo.maintenance.erase import database_rewrite, removal, selection, vector_copies
from palazzo.maintenance.erase.removal import Mention
from palazzo.store import writing
from palazzo.store.audience import Audience
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list
from palazzo.store.records import Thing, drawer_number, not_found, room_number


@dataclass(frozen=True, slots=True)
class Erased:
    rooms: int = 0
    drawers: int = 0
    problem: str | None = None  # Why the palace's files may still hold it.
    servers: list[str] = field(default_factory=list)  # Addresses of vector stores that still hold its vectors.
    backups: list[str] = field(default_factory=list)
    unchecked_backups: list[str] = field(default_factory=list)  # Damaged or out of reach, so they may hold it.
    mentioned_in: list[Mention] = field(default_factory=list)

    @property
    def is_finished(self) -> bool:
        return not (self.problem or self.servers)


def erase(store: Store, ids: Sequence[str], *, from_trash: bool = False) -> Erased:
    """Erase rooms and drawers by public id. If one is unknown, nothing is erased. Call it outside any transaction.

    With `from_trash`, nothing is erased either if one has been restored since the user was asked.
    """
    if store.audience is not Audience.OWNER:
        raise InvalidRequest(Message("erase.owner_only"))
    with store.writing() as db:
        waiting = pending_erasure.read(store)
        drawers = {
            _existing(store, "drawer", drawer_number(one), waiting.drawers) for one in ids if one.startswith("d")
        }
        rooms = {_existing(store, "room", room_number(one), waiting.rooms) for one in ids if not one.startswith("d")}
        for table, numbers in (("rooms", rooms), ("drawers", drawers)):
            restored = f"SELECT 1 FROM {table} WHERE id IN {LISTED} AND state != 'trashed'"
            if from_trash and store.value(restored, id_list(numbers)):
                raise InvalidRequest(Message("erase.left_trash"))
        pending_erasure.update(
            store, rooms=sorted({*waiting.rooms, *rooms}), drawers=sorted({*waiting.drawers, *drawers})
        )
        # Out of sight at once, however long the rest takes.
        writing.update_rooms(db, rooms, state="trashed")
        writing.update_drawers(db, drawers, state="trashed")
    return finish(store)


def finish(store: Store) -> Erased:
    """Do whatever erasures still have to do. What fails is reported, and stays to be done."""
    erased = Erased()
    origins: list[str] = []
    try:
        with pending_erasure.lock(store):
            begun = pending_erasure.read(store)
            erased, origins, drawers = _remove(store, begun)
            if "indexes" not in pending_erasure.read(store).stages:
                vector_copies.retry_servers(store)
            _run_stages(store, None if "database" in begun.stages else drawers)
            _clear_request(store, begun)
    except PalaceError as error:
        erased = replace(erased, problem=error.message)
    except OSError as error:
        erased = replace(erased, problem=Message("erase.file_unchangeable", reason=os_reason(error)))
    # An erasure that was cut short no longer knows what it removed, so backups are searched for all that ever was.
    if origins := origins or [origin for (origin,) in store.rows("SELECT origin FROM tombstones")]:
        found = backups_holding(store.folder, origins)
        holding = [str(backup.path) for backup in found.holding]
        erased = replace(erased, backups=holding, unchecked_backups=list(map(str, found.unchecked)))
    return replace(erased, servers=_waiting_addresses(store))


def outstanding(store: Store) -> Erased:
    """What is still to be done, by any process."""
    problem = Message("erase.work_left") if pending_erasure.read(store).has_local_work else None
    return Erased(problem=problem, servers=_waiting_addresses(store))


def unfinished(store: Store) -> list[str]:
    """What is still to be done, as sentences for the doctor's report."""
    local = [Message("erase.unfinished")] if pending_erasure.read(store).has_local_work else []
    return [*local, *(Message("erase.server_waiting", address=address) for address in _waiting_addresses(store))]


def _existing(store: Store, thing: Thing, number: int, being_erased: tuple[int, ...]) -> int:
    if number not in being_erased and not store.value(f"SELECT 1 FROM reachable_{thing}s WHERE id = ?", number):
        raise not_found(thing, f"{thing[0]}{number}")
    return number


def _remove(store: Store, begun: pending_erasure.Pending) -> tuple[Erased, list[str], Collection[int]]:
    """Delete the requested rows. Returns what was erased, its origins and its drawers."""
    with store.writing() as db:
        chosen = selection.select(db, begun.rooms, begun.drawers)
        if not (chosen.rooms or chosen.drawers):
            return Erased(), [], []
        origins = selection.origins_of(db, chosen)
        mentions = removal.remove(store, chosen)
        pending_erasure.update(store, stages=pending_erasure.STAGES)
    return Erased(len(chosen.rooms), len(chosen.drawers), mentioned_in=mentions), origins, chosen.drawers


def _run_stages(store: Store, drawers: Collection[int] | None) -> None:
    """Run the pending stages. One that fails holds up no other, except that the log waits for the rewrite."""
    try:
        if "indexes" in pending_erasure.read(store).stages:
            remove_opened_copies(store)
            vector_copies.drop_all(store)
            _mark_done(store, "indexes")
    finally:
        if "database" in pending_erasure.read(store).stages:
            database_rewrite.clear_deleted(store, drawers)
            _mark_done(store, "database")
        if "wal" in pending_erasure.read(store).stages:
            database_rewrite.empty_wal(store)
            _mark_done(store, "wal")


def _mark_done(store: Store, stage: pending_erasure.Stage) -> None:
    pending_erasure.update(store, stages=[other for other in pending_erasure.read(store).stages if other != stage])


def _clear_request(store: Store, begun: pending_erasure.Pending) -> None:
    """Take what was erased off the request, which may have grown meanwhile."""
    with store.writing():
        now = pending_erasure.read(store)
        rooms, drawers = {*now.rooms} - {*begun.rooms}, {*now.drawers} - {*begun.drawers}
        pending_erasure.update(store, rooms=sorted(rooms), drawers=sorted(drawers))
    pending_erasure.retry_mark(store).unlink(missing_ok=True)


def _waiting_addresses(store: Store) -> list[str]:
    return sorted({copy.address for copy in pending_erasure.waiting_servers(store)})
