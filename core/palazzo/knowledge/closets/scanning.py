"""Closets by wing, time and page."""

from contextlib import suppress
from datetime import datetime

from palazzo.base.times import parse_moment, to_datetime
from palazzo.knowledge.closets.aaak import Closet, closet_line
from palazzo.knowledge.closets.cache import gists_of
from palazzo.masking.drawers import applies
from palazzo.masking.finding import brief, masked
from palazzo.masking.names import masked_title
from palazzo.store import browsing
from palazzo.store.database import Store
from palazzo.store.records import Page, check_page


def scan(
    store: Store,
    wing: str | None = None,
    *,
    since: datetime | str | None = None,
    before: datetime | str | None = None,
    limit: int = 100,
    offset: int = 0,
    keep: bool = True,
) -> Page[Closet]:
    """The closets of rooms that were in use between the two times, newest first. `aaak.written` gives the text."""
    check_page(limit, offset)
    conditions: dict[str, float] = {}
    if since:
        conditions["ended_at >= ?"] = parse_moment(since).timestamp()
    if before:
        conditions["started_at < ?"] = parse_moment(before).timestamp()
    with store.reading():
        if wing:
            conditions["wing_id = ?"] = browsing.visible_wing(store, wing)
        chosen = f"FROM visible_rooms r WHERE {' AND '.join(conditions) or 1}"
        total = store.value(f"SELECT count(*) {chosen}", *conditions.values())
        rows = store.rows(
            f"SELECT id, (SELECT name FROM visible_wings WHERE id = r.wing_id), ended_at, title {chosen}"
            " ORDER BY ended_at DESC, id DESC LIMIT ? OFFSET ?",
            *(*conditions.values(), limit, offset),
        )
        if applies(store):
            rows = [(room, masked(name), at, brief(masked_title(store, room, title))) for room, name, at, title in rows]
    gists = gists_of(store, [room for room, *_ in rows], keep=keep)
    closets = [
        Closet(f"r{room}", name, closet_line(f"r{room}", _day(ended), title, gists[room]))
        for room, name, ended, title in rows
    ]
    return Page(closets, total)


def _day(seconds: float | None) -> str | None:
    if seconds is None:
        return None
    moment = to_datetime(seconds)
    with suppress(OSError, OverflowError):  # Windows has no local time before 1970.
        moment = moment.astimezone()
    return moment.date().isoformat()
