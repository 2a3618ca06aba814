"""Keeping an answer, at the user's wish, as a model's words."""

from collections.abc import Sequence

from palazzo.asking.prompt import local_day
from palazzo.asking.records import AskResult
from palazzo.base.authors import printable
from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.editing import adding
from palazzo.editing.steps import Change
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list
from palazzo.store.records import room_number

WING = "Answers"
MODEL_CHARACTERS = 100


def save(store: Store, result: AskResult, earlier: Sequence[AskResult] = ()) -> Change:
    """Save the question, the answer and a list of what it cites, in a new room.

    If its evidence, or that of an `earlier` answer that it follows up, has a passage
    that is private now, the room goes to that passage's wing.
    """
    if not result.answer:
        raise InvalidRequest(Message("asking.nothing_to_save"))
    speaker = f"Language model ({printable(result.model or '')[:MODEL_CHARACTERS]})"
    replies = [adding.Reply(speaker, result.answer)]
    if sources := _sources(result):
        replies.append(adding.Reply(speaker, sources, "context", "Sources"))
    sql = f"SELECT w.name FROM rooms r JOIN wings w ON w.id = wing_id WHERE w.private AND r.id IN {LISTED}"
    rooms = {room_number(hit.room_id) for each in (*earlier, result) if each.answer for hit in each.evidence}
    with store.writing():
        private = store.value(sql, id_list(rooms))
        return adding.write(store, result.question, wing=private or WING, replies=replies)


def _sources(result: AskResult) -> str:
    numbers = sorted({mark.number for mark in result.marks if mark.kind == "citation"})
    hits = {number: result.evidence[number - 1] for number in numbers}
    lines = [f"[{number}] {hit.room}: {hit.speaker}, {local_day(hit.authored_at)}" for number, hit in hits.items()]
    doubts = [mark for mark in result.marks if mark.kind != "citation"]
    return "\n\n".join([*lines, *(f"Not in the evidence: {(result.answer or '')[m.start : m.end]}" for m in doubts)])
