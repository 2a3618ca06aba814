"""Cutting an export into rooms, with each known message under the origin that it already has."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from palazzo.importing.conversation import ChatMessage, ChatWithoutIds, Conversation
from palazzo.importing.matching import known
from palazzo.importing.matching.alignment import Pair
from palazzo.importing.matching.candidates import SEPARATOR, room_origin
from palazzo.importing.matching.incoming import Frame, Incoming
from palazzo.importing.matching.known import DAY, SOURCE, KnownDay


def as_written(chat: ChatWithoutIds, key: str) -> list[Conversation]:
    """The rooms of a chat that is new to the palace."""
    days: dict[str, list[ChatMessage]] = {}
    for line in chat.lines:
        line.message.key = known.message_key(line.minute, line.message.parts[0].text)
        days.setdefault(chat.readings[0][line.date], []).append(line.message)
    if chat.heading:
        next(iter(days.values())).insert(0, chat.heading)
    return [_room(chat, key, day, messages) for day, messages in days.items()]


def aligned(
    incoming: Incoming, key: str, pairs: dict[int, Pair], days: list[KnownDay], *, bring_back: bool
) -> list[Conversation]:
    """The rooms of a chat that is partly known. New messages keep to the clock of their nearest known neighbour."""
    chat = incoming.chat
    rooms: dict[str, Conversation] = {}
    taken = {origin for day in days for origin in day.messages}
    repeats: Counter[tuple[str, str]] = Counter()
    for index, neighbours in enumerate(_neighbours(len(incoming.lines), pairs)):
        message = incoming.lines[index].message
        part = message.parts[0]
        origin, moment = _place(incoming, index, key, [(other, pairs[other]) for other in neighbours])
        if origin not in rooms:
            rooms[origin] = _room(chat, key, incoming.day_name(moment // DAY), [])
            rooms[origin].matched_room = origin
        wording = _known_wording(incoming, index, pairs[index], bring_back) if index in pairs else None
        if wording is None:
            message_key = known.message_key(moment % DAY, part.text)
            while True:
                repeats[origin, message_key] += 1
                if (own := known.message_origin(origin, message_key, repeats[origin, message_key])) not in taken:
                    break
            wording = own + incoming.hashes[index], True
        time = _time(incoming, index, [(other, pairs[other]) for other in neighbours])
        parts = [replace(part, origin=wording[0])]
        rooms[origin].messages.append(replace(message, parts=parts, authored_at=time, current=wording[1], key=""))
    if chat.heading and not any(known.text_hash("context", chat.heading.parts[0].text) in d.by_text for d in days):
        next(iter(rooms.values())).messages.insert(0, chat.heading)
    return list(rooms.values())


def _room(chat: ChatWithoutIds, key: str, day: str, messages: list[ChatMessage]) -> Conversation:
    return Conversation(SOURCE, f"{key}\0{day}", chat.name, messages, f"{chat.name}{SEPARATOR}{day}")


def _neighbours(count: int, pairs: dict[int, Pair]) -> Iterator[list[int]]:
    """For each message, itself if it is paired, or else the paired ones before and after it."""
    paired = sorted(pairs)
    passed = 0
    for index in range(count):
        if index in pairs:
            passed += 1
            yield [index]
        else:
            yield paired[max(passed - 1, 0) : passed + 1]


def _place(incoming: Incoming, index: int, key: str, neighbours: list[tuple[int, Pair]]) -> tuple[str, int]:
    """The origin of a message's room, and its moment by that room's clock."""
    for _, pair in neighbours:
        if (moment := incoming.moment(index, pair.frame)) // DAY == pair.day.day:
            return pair.day.origin, moment
    moment = incoming.moment(index, _frame(incoming, neighbours))
    return room_origin(key, incoming.day_name(moment // DAY)), moment


def _frame(incoming: Incoming, neighbours: list[tuple[int, Pair]]) -> Frame:
    if not neighbours:
        return Frame()
    frame = neighbours[0][1].frame
    return frame if incoming.chat.is_order_open else Frame(0, frame.shift)


def _time(incoming: Incoming, index: int, neighbours: list[tuple[int, Pair]]) -> float | None:
    time = incoming.lines[index].message.authored_at
    if time is None or not neighbours:
        return time
    other, pair = neighbours[0]
    frame = (
        pair.frame if _place(incoming, index, "", neighbours)[0] == pair.day.origin else _frame(incoming, neighbours)
    )
    shift = pair.frame.shift
    stored, exported = pair.message.authored_at, incoming.lines[other].message.authored_at
    if stored is not None and exported is not None:
        # The computer's zone may have changed as well as the phone's.
        days_misread = incoming.moment(other, Frame(pair.frame.reading)) - incoming.moment(other, Frame())
        if not days_misread:
            shift = round((stored - exported) / 60 / known.ZONE_STEP) * known.ZONE_STEP
    return time + 60 * (incoming.moment(index, Frame(frame.reading)) - incoming.moment(index, Frame()) + shift)


def _known_wording(incoming: Incoming, index: int, pair: Pair, bring_back: bool) -> tuple[str, bool] | None:
    """The origin of a paired message's drawer, and whether it is the wording to show."""
    message, wording = pair.message, incoming.wordings[index]
    own = message.origin + incoming.hashes[index]
    if message.erased and own not in message.wordings:
        if not bring_back:
            return (own if own in message.erased else message.erased[0]), True
        return (own, True) if own in message.erased or message.wordings else None
    if not wording.words or any(stored.words == wording.words for stored in message.wordings.values()):
        return message.current or own, True
    return own, wording.edited or not any(stored.edited for stored in message.wordings.values())
