"""Matching a chat that has no ids against the palace, and turning it into the rooms to file."""

from collections import Counter
from dataclasses import dataclass, field

from palazzo.base.messages import Message
from palazzo.importing.conversation import ChatWithoutIds, Conversation, ImportOptions
from palazzo.importing.matching import candidates, homes, rooms, verdict
from palazzo.importing.matching.alignment import Alignment, Pair, align
from palazzo.importing.matching.candidates import Candidate
from palazzo.importing.matching.incoming import Incoming
from palazzo.importing.matching.verdict import Verdict
from palazzo.store import origins
from palazzo.store.connection import Connection
from palazzo.store.database import Store


@dataclass(slots=True)
class Matched:
    rooms: list[Conversation]
    notices: list[str] = field(default_factory=list)
    question: str | None = None


@dataclass(slots=True)
class _Judged:
    key: str  # For the chat's new days.
    same: list[Alignment] = field(default_factory=list)
    unsure: list[Alignment] = field(default_factory=list)
    different: list[Alignment] = field(default_factory=list)
    waiting: Alignment | None = None  # What an earlier import kept apart, when it was unsure too.


def match_chat(store: Store, chat: ChatWithoutIds, options: ImportOptions) -> Matched:
    """Nothing is written, except for an answer to a question and for bringing back what was erased."""
    incoming = Incoming(chat)
    with store.reading() as db:
        if candidates.is_palace_without_chats(db):
            return Matched(rooms.as_written(chat, chat.key), _order_notices(chat, {}))
        judged = _judge_all(db, incoming)
    notices: list[str] = []
    if judged.unsure and options.unsure:
        with store.writing() as db:
            judged = _answer(db, incoming, options.unsure, notices)
    pairs = _pairs(judged, options.bring_back)
    if options.bring_back and (erased := [origin for pair in pairs.values() for origin in pair.message.erased]):
        with store.writing() as db:
            db.executemany("DELETE FROM tombstones WHERE origin = ?", [(origin,) for origin in erased])
    if judged.same or pairs:
        days = [day for each in (*judged.same, *judged.unsure) for day in each.candidate.days]
        made = rooms.aligned(incoming, judged.key, pairs, days, bring_back=options.bring_back)
    else:
        made = rooms.as_written(chat, judged.key)
    with store.reading() as db:
        _choose_wing(db, chat, judged, made)
        question = _question(db, chat, judged.unsure[0].candidate) if judged.unsure else None
    return Matched(made, [*_order_notices(chat, pairs), *notices], question)


def _judge_all(db: Connection, incoming: Incoming) -> _Judged:
    judged = _Judged(incoming.chat.key)
    lists = {"same": judged.same, "unsure": judged.unsure, "different": judged.different}
    for candidate in candidates.find(db, incoming):
        alignment, outcome = _judge(db, incoming, candidate, judged.same)
        lists[outcome].append(alignment)
    # A namesake that merely has the same people yields to a chat that has the same messages.
    if any(each.pairs for each in judged.same):
        judged.different += [each for each in judged.same if not each.pairs and each.candidate.days]
        judged.same = [each for each in judged.same if each.pairs]
    judged.same.sort(key=lambda each: -len(each.pairs))
    judged.waiting = next((each for each in judged.same if each.candidate.awaits_answer), None)
    doubts, judged.unsure = judged.unsure, []
    if judged.same and not judged.waiting:
        doubts = []
    own = (each.candidate for each in judged.same if each.candidate.name == incoming.chat.name)
    key = next((candidate.key for candidate in own if candidate.key), None)
    judged.key = key or _free_key(db, incoming, judged, doubts)
    for other in doubts:
        answer = homes.given_answer(db, judged.key, other.candidate)
        (judged.unsure if answer is None else judged.same if answer == "same" else judged.different).append(other)
    return judged


def _judge(
    db: Connection, incoming: Incoming, candidate: Candidate, same: list[Alignment]
) -> tuple[Alignment, Verdict]:
    chat = incoming.chat
    alignment = align(incoming, candidate)
    evidence = verdict.weigh(incoming, alignment)
    if candidate.name in (chat.name, *chat.former_names.values()):
        if verdict.is_chance(evidence):
            alignment = align(incoming, candidate, as_written=True)
            evidence = verdict.weigh(incoming, alignment)
        speakers, hidden = homes.speakers_of(db, candidate), homes.is_hidden(db, candidate)
        return alignment, verdict.under_one_name(evidence, chat.name, incoming.speakers, speakers, hidden=hidden)
    if candidate.name is None and alignment.pairs:
        [(frame, _)] = Counter(pair.frame for pair in alignment.pairs.values()).most_common(1)
        known = {index for each in (alignment, *same) for index in each.pairs}
        unknown = (index for index in range(len(incoming.lines)) if index not in known)
        candidates.add_quiet_days(db, incoming, candidate, unknown, frame)
        alignment = align(incoming, candidate)
        evidence = verdict.weigh(incoming, alignment)
    outcome = verdict.under_another_name(evidence)
    # A chat that has had several names is known in pieces, and a small piece has the rest to vouch for it.
    known = {index for each in same if not each.candidate.awaits_answer for index in each.pairs}
    if outcome == "unsure" and known and not evidence.conflicts and known.isdisjoint(alignment.pairs):
        outcome = "same"
    return alignment, outcome


def _free_key(db: Connection, incoming: Incoming, judged: _Judged, doubts: list[Alignment]) -> str:
    """The first key of the chat's name under which no other chat is stored or erased."""
    used = {each.candidate.key for each in (*doubts, *judged.different)}
    own = {day.origin for each in judged.same for day in each.candidate.days}
    for key in candidates.keys_for(incoming.chat.key, unsure=bool(doubts)):
        days = (candidates.room_origin(key, day) for day in incoming.possible_days)
        if key not in used and candidates.present(db, days) <= own:
            return key
    return origins.fresh_origin()


def _answer(db: Connection, incoming: Incoming, answer: homes.Answer, notices: list[str]) -> _Judged:
    judged = _judge_all(db, incoming)
    for other in judged.unsure:
        homes.remember(db, answer, judged.key, other.candidate)
        if judged.waiting and answer == "same":
            homes.join(db, judged.waiting, other)
        elif judged.waiting:
            homes.part(db, judged.waiting.candidate, other.candidate)
    if answer == "different" and judged.waiting:
        wing = homes.main_wing(db, judged.waiting.candidate.rooms.values())
        if wing and wing.private:
            notices.append(Message("matching.stays_private", chat=incoming.chat.name, wing=wing.name))
    notices.append(Message(f"matching.answered_{answer}", chat=incoming.chat.name))
    return _judge_all(db, incoming)


def _pairs(judged: _Judged, bring_back: bool) -> dict[int, Pair]:
    """One pair for each known message. While unsure, only what may have been erased counts as known."""
    pairs: dict[int, Pair] = {}
    for alignment in judged.same:
        for index, pair in alignment.pairs.items():
            # Of two copies, a stored one stands for the message, so that bringing back adds no second.
            if index not in pairs or (pair.message.wordings and not pairs[index].message.wordings):
                pairs[index] = pair
    for alignment in () if bring_back else judged.unsure:
        pairs = {index: pair for index, pair in alignment.pairs.items() if pair.message.erased} | pairs
    return pairs


def _choose_wing(db: Connection, chat: ChatWithoutIds, judged: _Judged, made: list[Conversation]) -> None:
    same = [each.candidate for each in judged.same]
    namesakes = [each.candidate for each in judged.unsure if each.candidate.name == chat.name]
    wing = homes.main_wing(db, [room for candidate in same or namesakes for room in candidate.rooms.values()])
    name = wing.name if wing else chat.name
    if not wing and any(each.candidate.name == chat.name and each.candidate.rooms for each in judged.different):
        name = homes.free_wing_name(db, chat.name)
    may_expose = any(homes.is_hidden(db, each.candidate) for each in judged.unsure)
    may_expose |= any(candidate.name is None and homes.may_have_been_private(db, candidate) for candidate in same)
    latest = [candidate.rooms[max(candidate.rooms)] for candidate in same if candidate.rooms]
    erased = [max(gone, key=lambda d: d.day).origin for c in same if (gone := [d for d in c.days if d.erased])]
    for room in made:
        room.wing = name
        room.private = may_expose or bool(wing and wing.private)
        room.continues = [*latest, *erased]


def _question(db: Connection, chat: ChatWithoutIds, other: Candidate) -> str:
    if not other.rooms:
        return Message("matching.same_as_erased", chat=chat.name)
    code = "same_as_namesake" if other.name == chat.name else "same_as_other"
    meanwhile = Message("matching.kept_private" if homes.is_hidden(db, other) else "matching.kept_apart")
    return Message(f"matching.{code}", chat=chat.name, other=other.name, meanwhile=meanwhile)


def _order_notices(chat: ChatWithoutIds, pairs: dict[int, Pair]) -> list[str]:
    if any(pair.frame.reading for pair in pairs.values()):
        return [Message("matching.order_kept" if chat.is_order_open else "matching.order_differs", chat=chat.name)]
    return [chat.order_notice] if chat.order_notice else []
