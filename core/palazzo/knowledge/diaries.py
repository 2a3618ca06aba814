"""Each agent's diary: ordinary drawers in the room `diary` of `wing_<agent>`, which search finds and others read."""

from dataclasses import dataclass, replace

from palazzo.base.authors import given_name, printable
from palazzo.base.times import to_iso
from palazzo.editing.adding import add_drawer
from palazzo.editing.named_places import DIARY
from palazzo.knowledge.private_diaries import private_diary
from palazzo.masking.drawers import shown_text
from palazzo.store.database import Store
from palazzo.store.former_wings import current_name
from palazzo.store.parameters import EXACT, LISTED, exact, id_list
from palazzo.store.records import Page, drawer_number, page_of
from palazzo.store.writing import checked_name

GENERAL_TOPIC = "general"


@dataclass(frozen=True, slots=True)
class DiaryEntry:
    entry_id: str  # A drawer's.
    room_id: str
    agent: str
    topic: str
    timestamp: str | None
    date: str | None
    content: str
    speaker: str  # Who really wrote it, which need not be the agent whose diary it is in.


@dataclass(frozen=True, slots=True)
class Writer:
    agent: str
    entries: int
    latest: str | None


class Diaries:
    def __init__(self, store: Store) -> None:
        self._store = store

    def write(
        self, agent: str, entry: str, topic: str = GENERAL_TOPIC, wing: str | None = None, *, client: str | None = None
    ) -> DiaryEntry:
        """Add an entry to an agent's diary, even if it repeats one. `wing` files it under a project instead.

        An entry that continues a private diary is private, and the answer is the same.
        """
        agent, topic = checked_name(agent, "diary's writer"), checked_name(topic.strip() or GENERAL_TOPIC, "topic")
        own_wing = f"wing_{_key(agent)}"
        wing = checked_name((wing or "").strip() or own_wing, "wing")
        with self._store.writing():
            room = private_diary(self._store, agent, wing, own_wing) or DIARY
            added = add_drawer(self._store, wing, room, entry, speaker=agent, label=topic, repeat=True, client=client)
            sql = "SELECT id, room_id, speaker, label, authored_at, text FROM drawers WHERE id = ?"
            return _entry(*self._store.rows(sql, drawer_number(added.drawer_id))[0])

    def writers(self) -> list[Writer]:
        """The agents that keep a diary, the latest first. A chat that happens to be titled “Diary” is nobody's."""
        rows = self._store.rows(
            "SELECT speaker, count(*), max(authored_at) FROM visible_drawers WHERE current AND room_id IN ("
            " SELECT id FROM visible_rooms WHERE ?1 COLLATE NOCASE IN (title, source_title)"
            ") GROUP BY 1 HAVING max(role = 'assistant' AND (label NOTNULL OR room_id NOT IN ("
            " SELECT room_id FROM visible_drawers WHERE role = 'user' AND room_id IN ("
            "  SELECT id FROM visible_rooms WHERE ?1 COLLATE NOCASE IN (title, source_title)"
            ")))) ORDER BY 3 DESC, 1",
            DIARY,
        )
        found: dict[str, Writer] = {}
        for speaker, entries, latest in rows:
            agent = given_name(speaker)
            known = found.get(_folded(agent), Writer(agent, 0, to_iso(latest)))
            found[_folded(agent)] = replace(known, entries=known.entries + entries)
        return list(found.values())

    def read(self, agent: str, wing: str | None = None, *, limit: int = 10, offset: int = 0) -> Page[DiaryEntry]:
        """An agent's entries, newest first, from every wing unless one is named."""
        key = _key(agent)
        with self._store.reading():
            rows = self._store.rows(
                "SELECT id, speaker FROM visible_drawers WHERE current AND room_id IN ("
                " SELECT r.id FROM visible_rooms r JOIN visible_wings w ON w.id = wing_id"
                f" WHERE ? COLLATE NOCASE IN (title, source_title) AND ifnull(w.name = {EXACT}, 1)"
                ") ORDER BY authored_at DESC, id DESC",
                DIARY,
                exact(current_name(self._store, named) if (named := (wing or "").strip()) else None),
            )
            own = {speaker for speaker in {speaker for _, speaker in rows} if _folded(given_name(speaker)) == key}
            page = page_of([number for number, speaker in rows if speaker in own], limit, offset)
            return Page(self._entries(page.items), page.total)

    def _entries(self, drawers: list[int]) -> list[DiaryEntry]:
        rows = self._store.rows(
            "SELECT id, room_id, speaker, label, authored_at, text FROM visible_drawers"
            f" WHERE id IN {LISTED} ORDER BY authored_at DESC, id DESC",
            id_list(drawers),
        )
        return [
            _entry(drawer, room, agent, topic, at, shown_text(self._store, drawer, text))
            for drawer, room, agent, topic, at, text in rows
        ]


def _key(agent: str) -> str:
    return _folded(checked_name(agent, "diary's writer"))


def _folded(agent: str) -> str:
    return "_".join(printable(agent).lower().split())


def _entry(drawer: int, room: int, speaker: str, topic: str | None, written: float | None, text: str) -> DiaryEntry:
    at = to_iso(written)
    return DiaryEntry(
        f"d{drawer}", f"r{room}", given_name(speaker), topic or GENERAL_TOPIC, at, at and at[:10], text, speaker
    )
