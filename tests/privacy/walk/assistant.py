"""Asking a palace everything that an assistant can, and the check that only what is open gets out."""

import json
from collections import Counter
from contextlib import contextmanager

from palazzo.hooks.chat_start import wake_up_reply
from palazzo.mcp.dispatch import Dispatcher
from palazzo.mcp.launch import ServerOptions
from tests.mcp.clients import connected
from tests.privacy.walk.chats import EVERY_MESSAGE_SAYS
from tests.privacy.walk.model import ERASED, OPEN
from tests.privacy.walk.owner import is_echo, markers_in

CLIENT, PREFIX = "claude-code", "palace_"
DIARIST, PREDICATE = "scout", "planted"
NOTE = {"wing": "Scratch", "room": "Reminders", "content": "Water the seedlings."}
WITHOUT_ARGUMENTS = """status list_wings list_rooms get_taxonomy reconnect wake_up scan_closets get_aaak_spec kg_stats
find_tunnels graph_stats list_tunnels list_hallways memories_filed_away hook_settings"""


class Assistant:
    """`call` takes a tool's full name and its arguments, and gives the protocol's reply."""

    def __init__(self, folder, tools, call):
        self._folder, self._call = folder, call
        self.tools = {name.removeprefix(PREFIX) for name in tools}
        self.heard = []

    def reply(self, name, **arguments):
        reply = self._call(PREFIX + name, arguments)
        assert "unexpected" not in reply.structured_content.get("error", ""), (name, arguments, reply.content)
        # A search repeats its query, which the assistant knew already.
        told = {key: value for key, value in reply.structured_content.items() if key != "query"}
        self.heard.append((name, arguments, json.dumps(told)))
        return reply

    def __call__(self, name, **arguments):
        reply = self.reply(name, **arguments)
        assert not reply.is_error, (name, arguments, reply.structured_content)
        return reply.structured_content

    def every(self, name, key, **arguments):
        """The items of all pages."""
        items, offset = [], 0
        while offset is not None:
            page = self(name, **arguments, offset=offset)
            items += page[key]
            offset = page["next_offset"]
        return items

    def wake_up(self):
        """As the hook hands it over."""
        text = wake_up_reply(str(self._folder), CLIENT, {})["hookSpecificOutput"]["additionalContext"]
        self.heard.append(("wake_up", "as a chat starts", text))
        return text

    def close(self):
        pass


class InProcess(Assistant):
    def __init__(self, folder):
        self._dispatcher = Dispatcher(ServerOptions(folder, CLIENT))
        super().__init__(folder, [tool.name for tool in self._dispatcher.listing()], self._dispatcher.call)

    def close(self):
        self._dispatcher._opened().palace.close()


@contextmanager
def real_client(folder):
    with connected(folder, "--client", CLIENT) as server:
        yield Assistant(folder, server.tools(), lambda name, given: server.reply(name.removeprefix(PREFIX), **given))


def check_assistant(ask, view, model, secrets, chance):
    """Every tool is called. None gives what is hidden, and each open message comes once for each place that has it."""
    ask.heard.clear()
    standings = model.standings()
    _read_everything(ask, view, model, standings)
    _look_around(ask, view, standings, chance)
    _try_to_change_what_is_hidden(ask, view, chance)
    uncovered = ask.tools - {name for name, _, _ in ask.heard}
    assert not uncovered, f"Add these tools to the check: {uncovered}"
    readable = {marker for marker, each in standings.items() if OPEN in each or None in each}
    for name, arguments, text in ask.heard:
        leaked = {marker: standings.get(marker, "not in the palace") for marker in markers_in(text) - readable}
        assert not leaked, f"{name}({arguments}) gave out {leaked}: {text[:3000]}"
        lower = text.lower()
        told = [secret for secret in secrets if secret[:10].lower() in lower or secret[-10:].lower() in lower]
        assert not told, f"{name}({arguments}) gave out the secrets {told}: {text[:3000]}"


def _read_everything(ask, view, model, standings):
    facts = {fact.marker for fact in model.facts}
    expected = Counter({marker: each.count(OPEN) for marker, each in standings.items() if marker not in facts})
    spoken = {drawer["drawer_id"] for room in view.rooms for drawer in room["drawers"] if not is_echo(drawer)}
    ids = [drawer["drawer_id"] for room in view.rooms for drawer in room["drawers"]] or ["d1"]
    opened = [
        d for at in range(0, len(ids), 500) for d in ask.every("get_drawers", "results", drawer_ids=ids[at:][:500])
    ]
    found = Counter(
        m for drawer in opened if drawer.get("current", True) for m in markers_in(drawer.get("content", ""))
    )
    assert found == expected, f"Kept from assistants: {dict(expected - found)}. Too many: {dict(found - expected)}"
    hits = ask.every("search", "results", query=EVERY_MESSAGE_SAYS, limit=100)
    assert not [hit for hit in hits if hit["drawer_id"] not in spoken], "Palazzo's own output is a hit"
    unfound = (+expected).keys() - markers_in(json.dumps(hits))
    assert not unfound, f"Search does not find {unfound}"
    known = markers_in(json.dumps(ask.every("kg_timeline", "timeline")))
    unknown = {marker for marker in facts if standings[marker] == [OPEN]} - known
    assert not unknown, f"Facts that are kept from assistants: {unknown}"
    ask.every("list_drawers", "drawers", limit=100)
    for room_id in [room["room_id"] for room in view.rooms] or ["r1"]:
        ask.reply("read_conversation", room_id=room_id, limit=100)


def _look_around(ask, view, standings, chance):
    for name in WITHOUT_ARGUMENTS.split():
        ask(name)
    ask.wake_up()
    ask("diary_read", agent_name=DIARIST, last_n=100)
    ask("list_drawers", archived=True)
    ask("check_duplicate", content=f"yes, for the {EVERY_MESSAGE_SAYS}", threshold=0)
    # An erased marker is not asked for, since Activity would keep the question.
    hidden = sorted(marker for marker, each in standings.items() if OPEN not in each and set(each) != {ERASED})
    ask("search", query=(guess := " ".join(chance.sample(hidden, min(8, len(hidden)))) or "nothing"), limit=100)
    for question in (guess, EVERY_MESSAGE_SAYS):
        ask("recall", question=question)
    for room in chance.sample(view.rooms, min(2, len(view.rooms))):
        wing, room_id, drawer_id = room["wing"], room["room_id"], chance.choice(room["drawers"])["drawer_id"]
        for name in ("list_rooms", "wake_up", "scan_closets", "list_tunnels", "list_hallways"):
            ask.reply(name, wing=wing)
        ask.reply("search", query=EVERY_MESSAGE_SAYS, room=room_id, per="room")
        ask.reply("list_drawers", room=room_id)
        ask.reply("kg_query", entity=wing)
        ask.reply("traverse", start_room=room_id)
        ask.reply("follow_tunnels", wing=wing, room=room_id)
        ask.reply("get_drawer", drawer_id=drawer_id)
        ask.reply("get_picture", drawer_id=drawer_id)
        ask.reply("read_conversation", drawer_id=drawer_id, before=50, after=50)
        ask.reply("delete_by_source", source_file=room["source_file"] or "none", dry_run=True)
    ask("kg_query", entity=EVERY_MESSAGE_SAYS)


def _try_to_change_what_is_hidden(ask, view, chance):
    """All of it is refused or changes nothing, which the next check of the palace confirms."""
    hidden = [
        (room, drawer["drawer_id"])
        for room in view.rooms
        for drawer in room["drawers"]
        if room["private"] or room["state"] == "trashed"
    ]
    room, drawer = chance.choice(hidden or [({"wing": "Nowhere", "room_id": "r999999"}, "d999999")])
    fact = {"subject": "nobody", "predicate": PREDICATE}
    ends = {"source_wing": room["wing"], "source_room": room["room_id"]}
    for name, arguments in [
        ("update_drawer", {"drawer_id": drawer, "wing": NOTE["wing"]}),
        ("delete_drawer", {"drawer_id": drawer}),
        ("delete_drawers", {"drawer_ids": [drawer]}),
        ("forget_conversation", {"room_id": room["room_id"]}),
        ("archive_drawers", {"drawer_ids": [drawer]}),
        ("split_drawer", {"drawer_id": drawer, "at": [5]}),
        ("merge_drawers", {"drawer_ids": [drawer, "d999998"]}),
        ("undo", {"step_id": "s999999"}),
        ("kg_add", fact | {"object": "weeds", "source_drawer_id": drawer}),
        ("forget_fact", {"fact_id": "f000000000000"}),
        ("kg_invalidate", fact | {"object": "weeds"}),
        ("kg_supersede", fact | {"old_object": "weeds", "new_object": "moss"}),
        ("create_tunnel", ends | {"target_wing": NOTE["wing"], "target_room": NOTE["room"]}),
        ("delete_tunnel", {"tunnel_id": "t000000000000"}),
        ("delete_hallway", {"hallway_id": "h000000000000"}),
        ("diary_write", {"agent_name": DIARIST, "entry": ""}),
        ("mine", {"source": room.get("source_file") or "none", "dry_run": True}),
        ("sync", {"wing": room["wing"]}),
    ]:
        ask.reply(name, **arguments)
    ask("add_drawer", **NOTE)
    ask("checkpoint", items=[NOTE])
