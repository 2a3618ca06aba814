"""Every tool is asked about a private wing, and must answer as it does where that wing never existed."""

import re

from palazzo.editing import drawers, trash
from palazzo.editing.adding import add_drawer
from palazzo.editing.named_places import set_private
from palazzo.integrations import auto_save
from palazzo.integrations.permissions import Permissions
from palazzo.knowledge.diaries import Diaries
from palazzo.knowledge.graph.facts import Facts
from palazzo.knowledge.graph.hallways import Hallways
from palazzo.knowledge.graph.tunnels import Tunnels
from tests.exports import chatgpt_chat, import_chats, write
from tests.mcp.clients import connected
from tests.palaces import InternalPalace

PUBLIC = chatgpt_chat("public", "I asked Marta about the visit.", "Go early.", title="Visit")
SECRET = chatgpt_chat(
    "secret",
    "I told Marta and Zebulon of the migraine.",
    "Rest.",
    "I met Marta and Zebulon at the visit.",
    title="Visit",
)
FACT = {"subject": "Marta", "predicate": "treats"}
ENDS = {"source_wing": "Home", "source_room": "Visit", "target_wing": "Clinic", "target_room": "Visit"}
# Made afresh by each call: times, random ids, and ids that count up from the last one used.
FRESH = re.compile(r"20\d\d-\d\d-\d\dT[\d:.+]+|\b[ft][0-9a-f]{12}\b")
COUNTED = re.compile(r"(?:\b|(?<=\\n))[drs]\d+\b")


def hide_a_wing(palace, folder):
    store = palace.store
    import_chats(palace, SECRET, wing="Clinic")
    auto_save.record_save(store, "codex", 2, 3)
    palace.import_paths(scan := write(folder / "scan.txt", "The migraine scan."), wing="Clinic")
    scan.unlink()
    Facts(store).add("Marta", "treats", "migraine", source_drawer_id="d3")
    Diaries(store).write("scout", "The migraine is back.", wing="Clinic")
    tunnel = Tunnels(store).create("Home", "Visit", "Clinic", "Visit", "migraine").id
    [hallway] = Hallways(store).page("Clinic").items
    drawers.archive(store, ["d4"])
    step = trash.trash(store, [add_drawer(store, "Clinic", "x", "migraine", speaker="codex").drawer_id], actor="codex")
    set_private(store, "Clinic", True)
    return tunnel, hallway.id, step.step_id


def questions(folder, tunnel, hallway, step):
    """Those that leave the palace as it is."""
    plain = (
        "status list_wings list_rooms get_taxonomy reconnect wake_up scan_closets get_aaak_spec kg_timeline kg_stats"
    )
    plain += (
        " find_tunnels graph_stats list_tunnels list_hallways list_drawers memories_filed_away hook_settings undo sync"
    )
    yield from ((name, {}) for name in plain.split())
    for name in ("list_rooms", "list_drawers", "wake_up", "scan_closets", "list_tunnels", "list_hallways", "sync"):
        yield name, {"wing": "Clinic"}
    for name in ("get_drawer", "get_picture", "read_conversation", "delete_drawer"):
        yield from ((name, {"drawer_id": drawer}) for drawer in ("d3", "d4"))
    for name in ("get_drawers", "delete_drawers", "archive_drawers", "merge_drawers"):
        yield name, {"drawer_ids": ["d3", "d5"]}
    for query in ("migraine", "Marta visit", "visit migraine", "wing:Clinic", "from:scout", '"the migraine" visit'):
        yield "search", {"query": query}
    yield from [
        ("search", {"query": "visit", "wing": "Clinic"}),
        ("search", {"query": "visit", "room": "r2"}),
        ("check_duplicate", {"content": "The migraine is back.", "threshold": 0}),
        ("read_conversation", {"room_id": "r2"}),
        ("read_conversation", {"room_id": "r2", "from_end": True}),
        ("recall", {"question": "migraine"}),
        ("recall", {"question": "migraine", "wing": "Clinic"}),
        ("forget_fact", {"fact_id": "f000000000000"}),
        ("forget_conversation", {"room_id": "r2"}),
        ("list_drawers", {"archived": True}),
        ("update_drawer", {"drawer_id": "d3", "wing": "Home"}),
        ("split_drawer", {"drawer_id": "d3", "at": [5]}),
        ("undo", {"step_id": step}),
        ("kg_query", {"entity": "Marta"}),
        ("kg_add", FACT | {"object": "x", "source_drawer_id": "d3"}),
        ("kg_invalidate", FACT | {"object": "migraine"}),
        ("kg_supersede", FACT | {"old_object": "migraine", "new_object": "x"}),
        ("traverse", {"start_room": "Visit"}),
        ("traverse", {"start_room": "r2"}),
        ("find_tunnels", {"wing_a": "Clinic"}),
        ("follow_tunnels", {"wing": "Home", "room": "Visit"}),
        ("create_tunnel", ENDS),
        ("delete_tunnel", {"tunnel_id": tunnel}),
        ("delete_hallway", {"hallway_id": hallway}),
        ("diary_read", {"agent_name": "scout"}),
        ("delete_by_source", {"source_file": str(folder / "scan.txt"), "dry_run": False}),
        ("sync", {"apply": True}),
    ]


def writes(folder):
    note = {"wing": "Clinic", "room": "Visit", "content": "Rest."}
    return [
        ("add_drawer", note),
        ("checkpoint", {"items": [note | {"content": "Drink water."}]}),
        ("diary_write", {"agent_name": "ranger", "entry": "All well.", "wing": "Clinic"}),
        ("mine", {"source": str(folder), "wing": "Clinic"}),
        ("update_drawer", {"drawer_id": "d2", "wing": "Clinic"}),
        ("kg_add", FACT | {"object": "migraine"}),
        *((name, {"wing": "Clinic"}) for name in ("list_rooms", "list_drawers", "scan_closets")),
        *((name, {}) for name in ("status", "get_taxonomy", "graph_stats")),
    ]


def test_no_tool_tells_of_a_private_wing(palace, tmp_path):
    folder = write(tmp_path / "files/leaflet.txt", "Opening hours.").parent
    with InternalPalace.open(tmp_path / "plain") as plain:
        for each in (palace, plain):
            import_chats(each, PUBLIC, wing="Home")
            Permissions(each.store).allow_folder(folder)
    asked = list(questions(folder, *hide_a_wing(palace, folder)))
    held = palace.rooms.drawers("r2")
    with (
        connected(palace.store.folder, "--client", "codex") as ask,
        connected(plain.store.folder, "--client", "codex") as twin,
    ):
        assert {f"palace_{name}" for name, _ in [*asked, *writes(folder)]} == set(ask.tools())

        def answers(name, arguments):
            return [FRESH.sub("", server.reply(name, **arguments).content[0].text) for server in (ask, twin)]

        for call in asked:
            one, other = answers(*call)
            assert one == other, call
        for call in writes(folder):
            one, other = (COUNTED.sub("", answer) for answer in answers(*call))
            assert one == other and '"error"' not in one, call
    assert palace.rooms.drawers("r2") == held
    assert {(wing.name, wing.private) for wing in palace.wings.list()} >= {
        ("Clinic", True),
        ("Clinic (assistants)", False),
    }
