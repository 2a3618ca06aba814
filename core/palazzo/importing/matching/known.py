"""What the palace knows of one day of a chat: its stored messages, and the origins of its erased ones."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import lru_cache

from palazzo.importing.matching.wording import Wording, wording_of
from palazzo.store import origins
from palazzo.store.connection import Connection
from palazzo.store.parameters import LISTED, id_list

SOURCE = "WhatsApp"
DAY = 1440  # In minutes, like every time here.
ZONE_STEP = 15  # Every time zone is a whole number of these from any other.
_SPARE_REPEATS = 2  # Undo can take away the first of several equal messages.


@dataclass(slots=True, eq=False)
class Known:
    """One message, in all the wordings that the palace has had."""

    origin: str
    erased: list[str] = field(default_factory=list)  # Origins.
    wordings: dict[str, Wording] = field(default_factory=dict)  # Of the stored drawers, by origin.
    current: str | None = None  # The origin of the wording that is shown.
    speaker: str | None = None
    authored_at: float | None = None
    minute: int | None = None  # Of the day, as the export wrote it. An erased message has one once it is recognised.


@dataclass(slots=True, eq=False)
class KnownDay:
    origin: str
    day: int  # An ordinal.
    erased: bool
    messages: dict[str, Known]  # In reading order, and the erased ones last.
    by_text: dict[str, list[Known]]  # By the end of each wording's origin.


def message_key(minute: int, text: str) -> str:
    """Not the speaker, whose name changes with the address book; not the seconds, which only iOS gives."""
    return origins.content_key(f"{minute // 60:02}:{minute % 60:02}", text)


def message_origin(room: str, key: str, repeat: int = 1) -> str:
    return origins.message_origin(room, f"{key}\0{repeat}")


def text_hash(kind: str, text: str) -> str:
    """The end of the origin of a drawer with this text, wherever and whenever it was said."""
    return origins.drawer_origin("", kind, text, 1)


def time_hash(moment: int) -> str:
    """The end of the mark that an erased message leaves if its text differs between exports. It holds no words."""
    return text_hash("erased at", str(moment))


@lru_cache(maxsize=4096)
def day_number(name: str) -> int | None:
    try:
        day = date.fromisoformat(name)
    except ValueError:
        return None
    return day.toordinal() if day.isoformat() == name else None


def load_day(db: Connection, origin: str, day: int) -> KnownDay:
    known = KnownDay(origin, day, False, {}, {})

    def message_of(drawer: str) -> Known:
        prefix = drawer[: origins.MESSAGE_LENGTH]
        message = known.messages.get(prefix) or known.messages.setdefault(prefix, Known(prefix))
        known.by_text.setdefault(drawer[origins.MESSAGE_LENGTH :], []).append(message)
        return message

    rows = db.execute(
        "SELECT origin, speaker, authored_at, current, kind, text FROM drawers WHERE origin BETWEEN ? AND ?"
        " ORDER BY authored_at, position",
        origins.span(origin),
    ).fetchall()
    for drawer, speaker, authored_at, current, kind, text in rows:
        message = message_of(drawer)
        message.wordings[drawer] = wording_of(text, kind)
        message.speaker, message.authored_at = speaker, authored_at
        if current or message.current is None:
            message.current = drawer
    for (drawer,) in db.execute("SELECT origin FROM tombstones WHERE origin BETWEEN ? AND ?", origins.span(origin)):
        if drawer == origin:
            known.erased = True
        elif len(drawer) == origins.DRAWER_LENGTH:
            message_of(drawer).erased.append(drawer)
    lag = 0
    for drawer, _, authored_at, _, _, text in rows:
        message = known.messages[drawer[: origins.MESSAGE_LENGTH]]
        if message.minute is None:
            shown = _local_minutes(authored_at)
            guesses = range(DAY) if shown is None else in_every_zone(shown + lag)
            repeats = len(known.by_text[drawer[origins.MESSAGE_LENGTH :]])
            message.minute = written_minute(message.origin, text, guesses, repeats)
            if shown is not None and message.minute is not None:
                lag = message.minute - shown
    return known


def in_every_zone(minute: int) -> Iterator[int]:
    return ((minute + step) % DAY for step in range(0, DAY, ZONE_STEP))


def could_be_at(authored_at: float | None, minute: int) -> bool:
    """Whether a stored time is this minute of the day in some zone. An unknown one may be any."""
    shown = _local_minutes(authored_at)
    return shown is None or (shown - minute) % ZONE_STEP == 0


def written_minute(message: str, text: str, guesses: Iterable[int], repeats: int = 1) -> int | None:
    """The minute that gave a message its origin. A stored time cannot tell, as it depends on the computer's zone."""
    room = message[: origins.ROOM_LENGTH]
    for minute in guesses:
        key = message_key(minute, text)
        if any(message_origin(room, key, repeat) == message for repeat in range(1, repeats + 1 + _SPARE_REPEATS)):
            return minute
    return None


def shortest_shift(minutes: int) -> int:
    return (minutes + DAY // 2) % DAY - DAY // 2


def privacy_known_mark(room: str) -> str:
    """Tells an erased day from one of format 6, which did not record whether it was private."""
    return origins.content_key("privacy known", room)


def erasure_marks(db: Connection, rooms: Iterable[int], drawers: Iterable[int]) -> list[str]:
    """More tombstones for these days, and for the drawers that another export may word differently, such as photos."""
    days = db.execute(f"SELECT origin FROM rooms WHERE id IN {LISTED} AND source = ?", (id_list(rooms), SOURCE))
    marks = [privacy_known_mark(origin) for (origin,) in days]
    rows = db.execute(
        "SELECT d.origin, authored_at, kind, text FROM drawers d JOIN rooms r ON r.origin = substr(d.origin, 1, ?)"
        f" WHERE d.id IN {LISTED} AND r.source = ? AND authored_at NOT NULL",
        (origins.ROOM_LENGTH, id_list(drawers), SOURCE),
    )
    varying = [(origin, time, text) for origin, time, kind, text in rows if wording_of(text, kind).varies]
    repeats = Counter(origin[: origins.ROOM_LENGTH] for origin, _, _ in varying)
    for origin, time, text in varying:
        message, shown = origin[: origins.MESSAGE_LENGTH], _local_minutes(time) or 0
        minute = written_minute(message, text, in_every_zone(shown), repeats[origin[: origins.ROOM_LENGTH]])
        if minute is not None:
            marks.append(message + time_hash(shown + shortest_shift(minute - shown)))
    return marks


def _local_minutes(seconds: float | None) -> int | None:
    if seconds is None:
        return None
    try:
        moment = datetime.fromtimestamp(seconds)  # noqa: DTZ006 - an export's times were read in this zone
    except (OSError, OverflowError, ValueError):
        return None
    return moment.toordinal() * DAY + moment.hour * 60 + moment.minute
