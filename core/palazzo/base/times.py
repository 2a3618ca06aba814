"""Times are Unix seconds inside the palace and ISO 8601 outside it. A time with no zone is local time."""

from datetime import UTC, datetime, timedelta

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_EARLIEST, _LATEST = ((datetime(*day, tzinfo=UTC) - _EPOCH).total_seconds() for day in ((1, 1, 3), (9999, 12, 29)))


def to_datetime(seconds: float) -> datetime:
    """A time beyond the calendar's ends becomes the nearest that every time zone can show."""
    # Windows' fromtimestamp refuses times before 1970.
    return _EPOCH + timedelta(seconds=min(max(seconds, _EARLIEST), _LATEST))


def to_iso(seconds: float | None) -> str | None:
    return None if seconds is None else to_datetime(seconds).isoformat()


def parse_moment(moment: str | datetime) -> datetime:
    """A time that a person or script gave: ISO 8601, or just a year or a month."""
    try:
        if isinstance(moment, str):
            text = moment.strip().replace("/", "-")
            moment = datetime.fromisoformat(text + {4: "-01-01", 7: "-01"}.get(len(text), ""))
        return moment if moment.tzinfo else moment.astimezone()
    except (ValueError, OverflowError, OSError):
        raise InvalidRequest(Message("base.not_a_date", text=moment)) from None
