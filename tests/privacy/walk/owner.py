"""What the user sees of a palace, and the check that it is what the model says."""

import json
import re
from collections import Counter

from tests.maintenance.erase.scanning import holders
from tests.privacy.walk.model import ERASED, TRASHED

MARKER = re.compile("(?:[bdfgklmnprtvz][aiou]){6}x")
ECHO = "echo"  # In the id of a line that is Palazzo's own output.


def markers_in(text):
    return set(MARKER.findall(text.lower()))


class OwnersView:
    """Every room, private or in the trash, matched to the model's conversations by the markers in it."""

    def __init__(self, palace, model, repeated):
        self._model = model
        self.rooms = [room for room in map(json.loads, palace.exports.jsonl_lines()) if room["room_id"]]
        self.locks = {wing.name: wing.private for wing in palace.wings.list()}
        self.room_of = {}
        self.strays = []
        by_id = {each.chat.key: each for each in model.present if each.chat.source == "session"}
        by_marker = {
            said.marker: each
            for each in model.present
            for said in each.held
            if said.marker not in repeated and each.chat.source != "session"
        }
        for room in self.rooms:
            markers = sorted(marker for drawer in messages(room) for marker in markers_in(drawer["text"]))
            found = [by_id.get(room["conversation_id"]), *map(by_marker.get, markers)]
            for conversation in filter(None, found):
                assert self.room_of.setdefault(conversation, room) is room, f"{conversation} is in two rooms"
            if markers and not any(found):
                self.strays.append((room["room"], markers))

    def conversations_in(self, room):
        return [conversation for conversation, held_in in self.room_of.items() if held_in is room]

    def drawer_id(self, conversation, said):
        return next(d["drawer_id"] for d in messages(self.room_of[conversation]) if said.marker in d["text"])

    def check(self):
        """Each message is there exactly once, word for word, in its conversation and as private as it should be."""
        assert not self.strays, f"Rooms that should not be there: {self.strays}"
        missing = [each for each in self._model.present if each not in self.room_of]
        assert not missing, f"Conversations that are lost: {missing}"
        self._model.see(self.locks, {conversation: room["wing"] for conversation, room in self.room_of.items()})
        for room in self.rooms:
            if conversations := self.conversations_in(room):
                _check_room(room, conversations)


def is_echo(drawer):
    return ECHO in (drawer["message_id"] or "")


def messages(room):
    """A room's messages in their present wording, less Palazzo's own output."""
    return [
        drawer
        for drawer in room["drawers"]
        if drawer["current"] and drawer["state"] != "replaced" and not is_echo(drawer)
    ]


def _check_room(room, conversations):
    first, drawers = conversations[0], messages(room)
    where = f"{conversations} in {room['wing']}/{room['room']}"
    assert len(conversations) == 1 or {each.chat.source for each in conversations} == {"diary"}, f"Merged: {where}"
    expected = Counter(said.marker for each in conversations for said in each.held)
    found = Counter(marker for drawer in drawers for marker in markers_in(drawer["text"]))
    assert found == expected, f"{where} lacks {dict(expected - found)} and has too many of {dict(found - expected)}"
    for conversation in conversations:
        assert room["private"] == conversation.private, f"{where} should have private={conversation.private}"
        assert (room["state"] == TRASHED) == conversation.trashed, f"{where} is {room['state']}"
        for said in conversation.held:
            holding = [drawer for drawer in drawers if said.marker in drawer["text"]]
            assert len({drawer["speaker"] for drawer in holding}) == len(holding), f"{where}: one speaker twice"
            for drawer in holding:
                is_captioned = said.photo and drawer["text"].startswith(said.text)
                assert drawer["text"] == said.text or is_captioned, f"{where}: {drawer['text']!r}, not {said.text!r}"
                assert drawer["state"] == conversation.removed.get(said.id, "active"), f"{where}: {said.id}'s state"
    photos = [drawer for drawer in drawers if drawer["kind"] == "attachment"]
    assert len(photos) <= sum(said.photo for said in first.said.values()), f"{where} has a photo twice"
    assert first.title[1] in (None, room["room"]), f"{where} should be titled {first.title[1]}"


def check_files(folder, model):
    erased = [marker for marker, standings in model.standings().items() if set(standings) == {ERASED}]
    if erased and holders(folder, *erased):
        raise AssertionError(f"Erased, yet on the disk: { {m: f for m in erased if (f := holders(folder, m))} }")
