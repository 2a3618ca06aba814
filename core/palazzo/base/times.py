"""Times are Unix seconds inside the palace and ISO 8601 outside it. A time with no zone is local time."""

from datetime import UTC, datetime, timedelta

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def to_datetime(seconds: float) -> datetime:
    # Windows' fromtimestamp refuses times before 1970.
    return _EPOCH + timedelta(seconds=seconds)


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
