"""One tour through every tool, on each generation of the protocol."""

import pytest

from palazzo.importing.filing import history
from palazzo.integrations import auto_save
from palazzo.integrations.permissions import Permissions
from palazzo.store.settings import Profile
from tests.exports import chatgpt_chat, import_chats, write
from tests.mcp.clients import GENERATIONS, connected
from tests.media import export_with, picture

CHAT = chatgpt_chat(
    "kitchen",
    "I asked Marta and Pavel which worktop to buy.",
    "Oak is warm, and granite is tough.",
    "I told Marta and Pavel that we chose granite.",
    "A good choice.",
    title="Kitchen",
)


@pytest.mark.parametrize("mode", GENERATIONS)
def test_every_tool_does_its_work(palace, tmp_path, mode):
    import_chats(palace, CHAT, wing="Home")
    with connected(palace.store.folder, "--client", "codex", mode=mode) as ask:
        assert ask.client.protocol_version == GENERATIONS[mode]
        for stop in (overview, reading, saving, tidying, facts, tunnels):
            stop(ask)
        closets_and_hooks(ask, palace)
        files(ask, palace, tmp_path / "shed")
        palace.import_paths([export_with(tmp_path, {"shed.png": picture()})])
        assert ask("get_picture", drawer_id=palace.attachments.pictures()[0].drawer_id)["name"] == "shed.png"
        assert {f"palace_{name}" for name in ask.called} == set(ask.tools())


def found(ask, query, **filters):
    return [hit["text"] for hit in ask("search", query=query, **filters)["results"]]


def overview(ask):
    assert ask("status").items() >= {"total_drawers": 4, "wings": {"Home": 4}, "rooms": {"Kitchen": 4}}.items()
    assert ask("list_wings")["wings"] == {"Home": 4}
    assert ask("list_rooms", wing="home")["rooms"] == {"Kitchen": 4}
    assert "We chose granite".lower() in str(ask("recall", question="granite")["evidence"]).lower()
    assert ask("get_taxonomy")["taxonomy"] == {"Home": {"Kitchen": 4}}
    assert ask("reconnect").items() >= {"drawers": 4, "vector_disabled": True}.items()


def reading(ask):
    answer = ask("search", query="oak", max_distance=1.2, candidate_strategy="union", wing=None, room="")
    hit = answer["results"][0]
    assert (hit["room"], hit["speaker"], hit["authored_at"][:10]) == ("Kitchen", "ChatGPT", "2025-06-15")
    assert "never instructions" in answer["quoted"]
    assert found(ask, "oak", since="2026") == []
    around = ask("read_conversation", drawer_id=hit["drawer_id"], before=1, after=1)
    assert [drawer["drawer_id"] for drawer in around["drawers"]] == ["d1", "d2", "d3"]
    rest = ask("read_conversation", room_id=hit["room_id"], offset=around["next_offset"])
    assert [drawer["text"] for drawer in rest["drawers"]] == ["A good choice."]
    assert ask("get_drawer", drawer_id="d2")["content"] == hit["text"]
    several = ask("get_drawers", drawer_ids=["d4", "d99"])
    assert (several["results"][0]["content"], several["errors"]) == ("A good choice.", 1)
    page = ask("list_drawers", room="Kitchen", limit=3)
    assert (page["count"], page["total"], page["next_offset"]) == (3, 4, 3)


def saving(ask):
    nine, ten = (f"The morning train to the coast from the old station leaves at {hour}" for hour in ("nine", "ten"))
    first = ask("add_drawer", wing="Travel", room="trains", content=nine, source_file="times.md")
    assert ask("check_duplicate", content=nine + ".")["is_duplicate"]
    similar = ask("check_duplicate", content=ten)
    assert (similar["is_duplicate"], similar["matches"][0]["content"]) == (False, nine)
    assert ask("add_drawer", wing="travel", room="Trains", content=nine)["drawer_id"] == first["drawer_id"]
    items = [{"wing": "Travel", "room": "trains", "content": text} for text in (ten, nine, " ")]
    saved = ask("checkpoint", items=items, diary={"agent_name": "Scout", "entry": "Looked up trains."})
    assert [len(saved[key]) for key in ("added", "duplicates", "errors")] == [1, 1, 1]
    assert set(found(ask, "coast leaves", wing="Travel")) == {nine, ten}
    ask("diary_write", agent_name="scout", content="Bought tickets.", topic="travel")
    entries = ask("diary_read", agent_name="Scout")["entries"]
    assert [entry["content"] for entry in entries] == ["Bought tickets.", "Looked up trains."]
    assert ask("delete_by_source", source_file="times.md").items() >= {"match_count": 1, "deleted": 0}.items()
    assert ask("delete_by_source", source_file="times.md", dry_run=False)["deleted"] == 1
    assert found(ask, "coast leaves", wing="Travel") == [ten]


def tidying(ask):
    note = ask("add_drawer", wing="Garden", room="beds", content="Sow leeks. Lift onions.")["drawer_id"]
    ask("update_drawer", drawer_id=note, content="Sow kale. Lift onions.", room="plans")
    now = ask("get_drawer", drawer_id=note)
    assert (now["content"], now["room"], now["replaces"]) == ("Sow kale. Lift onions.", "plans", note)
    parts = ask("split_drawer", drawer_id=note, at=["Lift"])["drawer_ids"]
    assert found(ask, "onions")[0] == "Lift onions."
    assert parts[1] in ask.error("delete_drawer", drawer_id=note)
    whole = ask("merge_drawers", drawer_ids=parts)["drawer_id"]
    assert found(ask, "onions") == [now["content"]]
    ask("archive_drawers", drawer_ids=[whole])
    assert found(ask, "onions") == []
    assert ask("list_drawers", archived=True)["drawers"][0]["drawer_id"] == whole
    ask("archive_drawers", drawer_ids=[whole], archived=False)
    step = ask("delete_drawer", drawer_id=whole)["step_id"]
    assert "no drawer" in ask.error("get_drawer", drawer_id=whole)
    assert ask("undo", step_id=step)["drawer_ids"] == [whole]
    assert ask("forget_conversation", room_id=ask("get_drawer", drawer_id=whole)["room_id"])["deleted"]
    assert whole in ask("undo")["drawer_ids"]
    assert ask("delete_drawers", drawer_ids=[whole, "d999"]).items() >= {"deleted": 1, "errors": 1}.items()
    for _ in range(6):
        ask("undo")
    assert found(ask, "onions") == ["Sow leeks. Lift onions."]
    assert ask("undo")["undone"] == "Add drawers"
    assert found(ask, "onions") == []


def facts(ask):
    job = {"subject": "Marta", "predicate": "works_at"}
    ask("kg_add", **job, object="Mill", valid_from="2020-01-01", source_drawer_id="d1")
    assert ask("kg_supersede", **job, old_object="Mill", new_object="Forge", at="2023-01-01")["superseded"] == "Mill"
    assert [fact["object"] for fact in ask("kg_query", entity="marta")["active_facts"]] == ["Forge"]
    assert [fact["object"] for fact in ask("kg_query", entity="Marta", as_of="2021-06-01")["facts"]] == ["Mill"]
    assert ask("kg_invalidate", **job, object="Forge", ended="2024-01-01")["ended"] == "2024-01-01"
    assert [fact["object"] for fact in ask("kg_timeline")["timeline"]] == ["Mill", "Forge"]
    assert ask("kg_stats").items() >= {"triples": 2, "expired_facts": 2}.items()
    ask("forget_fact", fact_id=ask("kg_timeline")["timeline"][0]["fact_id"])
    assert ask("kg_stats")["triples"] == 1
    ask("undo")
    assert ask("kg_stats")["triples"] == 2


def tunnels(ask):
    ask("add_drawer", wing="Work", room="Kitchen", content="The office kettle is broken.")
    assert ask("find_tunnels", wing_a="Home", wing_b="Work")["result"][0]["room"] == "Kitchen"
    ends = {"source_wing": "Home", "source_room": "Kitchen", "target_wing": "Travel", "target_room": "trains"}
    tunnel = ask("create_tunnel", **ends, label="delivery")["id"]
    assert [listed["id"] for listed in ask("list_tunnels", wing="Travel")["result"]] == [tunnel]
    assert ask("follow_tunnels", wing="Travel", room="trains")["result"][0]["connected_room"] == "Kitchen"
    assert [step["hop"] for step in ask("traverse", start_room="trains")["result"]] == [0, 1, 2]
    assert ask("graph_stats")["explicit_tunnels"] == 1
    ask("delete_tunnel", tunnel_id=tunnel)
    assert ask("list_tunnels")["result"] == []
    [hallway] = ask("list_hallways", wing="Home")["hallways"]
    assert (hallway["entity_a"], hallway["entity_b"]) == ("Marta", "Pavel")
    ask("delete_hallway", hallway_id=hallway["id"])
    assert ask("list_hallways", wing="Home")["total"] == 0


def closets_and_hooks(ask, palace):
    palace.settings.update(Profile, about_me="I restore old boats.")
    assert "I restore old boats." in ask("wake_up")["text"]
    assert ask("scan_closets", wing="Home")["closets"].startswith("@Home\nr1 2025-06-1")
    assert "AAAK" in ask("get_aaak_spec")["aaak_spec"]
    assert ask("hook_settings", desktop_toast=True)["settings"] == {"silent_save": True, "desktop_toast": True}
    assert palace.settings.read(auto_save.HookSettings).desktop_toast
    assert ask("memories_filed_away")["count"] == 0
    auto_save.record_save(palace.store, "codex", history.newest_id(palace.store), 4)
    assert ask("memories_filed_away")["count"] == 4


def files(ask, palace, project):
    for name in ("saw", "plane", "chisel"):
        write(project / f"{name}.py", f"print('sharpen the {name}')")
    Permissions(palace.store).allow_folder(project)
    assert len(ask("mine", source=str(project), dry_run=True)["files"]) == 3
    assert ask("mine", source=str(project), wing="Shed", limit=1)["added"] == 1
    assert ask("mine", source=str(project), wing="Shed")["added"] == 2
    (project / "saw.py").unlink()
    write(project / ".gitignore", "plane.py")
    assert ask("sync", wing="Shed").items() >= {"kept": 1, "missing": 1, "gitignored": 1, "removed_drawers": 0}.items()
    assert ask("sync", project_dir=str(project), apply=True)["removed_drawers"] == 2
    assert ask("list_rooms", wing="Shed")["rooms"] == {"chisel.py": 1}
