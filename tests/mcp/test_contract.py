"""Tools' names and arguments are promises: one may be added here, never renamed or removed."""

import json

import pytest

from palazzo.mcp.tools import TOOLS
from tests.mcp.clients import connected

ACCEPTED = {tool.name: tool.schema for tool in TOOLS}

# A star marks what is required.
READING = {
    "recall": "question* wing tokens",
    "search": "query* limit wing room source_file since before max_distance candidate_strategy cli_compatible"
    " include_media query_task context per offset",
    "check_duplicate": "content* threshold",
    "read_conversation": "drawer_id before after room_id offset limit from_end",
    "get_drawer": "drawer_id* offset",
    "get_drawers": "drawer_ids* offset",
    "get_picture": "drawer_id* number",
    "list_drawers": "wing room since before limit offset archived",
    "status": "",
    "list_wings": "offset",
    "list_rooms": "wing offset",
    "get_taxonomy": "offset",
    "reconnect": "",
    "wake_up": "wing",
    "scan_closets": "wing since before limit offset",
    "get_aaak_spec": "",
    "kg_query": "entity* as_of direction offset",
    "kg_timeline": "entity limit offset",
    "kg_stats": "",
    "traverse": "start_room* max_hops offset",
    "find_tunnels": "wing_a wing_b offset",
    "follow_tunnels": "wing* room* offset",
    "graph_stats": "",
    "list_tunnels": "wing offset",
    "list_hallways": "wing limit offset",
    "diary_read": "agent_name* last_n wing offset",
    "memories_filed_away": "",
}
WRITING = {
    "add_drawer": "wing* room* content* source_file added_by",
    "checkpoint": "items* diary dedup_threshold added_by",
    "update_drawer": "drawer_id* content wing room",
    "delete_drawer": "drawer_id*",
    "delete_drawers": "drawer_ids*",
    "forget_conversation": "room_id*",
    "archive_drawers": "drawer_ids* archived",
    "split_drawer": "drawer_id* at*",
    "merge_drawers": "drawer_ids* separator",
    "undo": "step_id",
    "kg_add": "subject* predicate* object* valid_from valid_to source_closet source_file source_drawer_id",
    "forget_fact": "fact_id*",
    "kg_invalidate": "subject* predicate* object* ended",
    "kg_supersede": "subject* predicate* old_object* new_object* at",
    "create_tunnel": "source_wing* source_room* target_wing* target_room* label source_drawer_id target_drawer_id",
    "delete_tunnel": "tunnel_id*",
    "delete_hallway": "hallway_id*",
    "diary_write": "agent_name* entry topic wing content",
    "mine": "source* mode wing agent limit dry_run extract include_ignored include_subagents",
    "sync": "project_dir wing apply",
    "delete_by_source": "source_file* dry_run",
    "hook_settings": "silent_save desktop_toast",
}


def test_names_arguments_and_hints(ask):
    signatures = {}
    for name, tool in ask.tools().items():
        name, schema, hints = name.removeprefix("palace_"), tool.input_schema, tool.annotations
        accepted = ACCEPTED[name]["properties"]
        signatures[name] = " ".join(key + "*" * (key in schema["required"]) for key in accepted)
        assert schema["properties"].keys() <= accepted.keys() and "additionalProperties" not in json.dumps(schema)
        assert (hints.read_only_hint, hints.open_world_hint) == (name in READING, False)
        assert None not in (hints.title, hints.destructive_hint, hints.idempotent_hint)
        assert 0 < len(tool.description) < 2000
        assert all("type" in argument for argument in schema["properties"].values())
        assert "$ref" not in json.dumps(schema)
    assert signatures == READING | WRITING


def test_arguments_that_change_nothing_are_accepted_and_not_listed(ask):
    tuning = {"max_distance": 1.5, "candidate_strategy": "union", "cli_compatible": True, "context": "a"}
    assert ask("search", query="x", **tuning)["results"] == []
    assert tuning.keys().isdisjoint(ask.tools()["palace_search"].input_schema["properties"])


def test_flags_rename_and_narrow_the_tools(shared):
    with connected(shared.store.folder, "--mempalace-names", "--read-only") as ask:
        assert set(ask.tools()) == {f"mempalace_{name}" for name in READING}
        assert "mempalace_search" in ask("status")["protocol"]
        assert "only read" in ask.error("add_drawer", wing="Home", room="notes", content="Hello")


@pytest.mark.parametrize(
    ("name", "arguments", "mending"),
    [
        ("search", {}, "query (required)"),
        ("search", {"query": "x", "limit": 0}, ">= 1"),
        ("search", {"query": "x", "wings": "Home"}, "This tool takes"),
        ("search", {"query": "x", "since": "soon"}, "2026-03-14"),
        ("get_drawer", {"drawer_id": "drawer_1"}, "Search or list again"),
        ("add_drawer", {"wing": "", "room": "a", "content": "b"}, "needs a name"),
        ("checkpoint", {"items": [{"wing": "a"}]}, "items[0]"),
        ("diary_write", {"agent_name": "scout"}, "`entry`"),
        ("remember", {}, "List the tools"),
    ],
)
def test_errors_say_how_to_mend_the_call(ask, name, arguments, mending):
    assert mending in ask.error(name, **arguments)
