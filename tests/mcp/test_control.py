"""What the user sets in the window applies to a running server at once."""

from contextlib import suppress

from palazzo.editing import trash
from palazzo.integrations.activity import Activity
from palazzo.integrations.permissions import Permissions
from palazzo.maintenance.erase.erasing import erase
from tests.exports import chatgpt_chat, import_chats, write
from tests.maintenance.erase.scanning import SECRET, TITLE, holders


def test_read_only_and_essential(ask, shared):
    note = {"wing": "Home", "room": "notes", "content": "Feed the cat."}
    permissions = Permissions(shared.store)
    permissions.set_access("codex", read_only=True)
    assert "Assistants page" in ask.error("add_drawer", **note)
    assert all(tool.annotations.read_only_hint for tool in ask.tools().values())
    permissions.set_access("codex", read_only=False, essential=True)
    assert len(ask.tools()) == 12
    ask("kg_add", subject="Boat", predicate="moored_at", object="Leith")
    assert ask("kg_supersede", subject="Boat", predicate="moored_at", old_object="Leith", new_object="Oban")["success"]
    assert ask("add_drawer", **note)["success"]
    assert "essential" in ask.error("kg_stats")
    permissions.set_access("codex", essential=False)


def test_the_user_sees_what_was_received_and_can_restore_what_was_deleted(ask, shared):
    drawer = ask("add_drawer", wing="Boat", room="hull", content="Caulk the seams.")["drawer_id"]
    ask("search", query="caulk")
    [entry] = Activity(shared.store).entries(limit=1)
    assert (entry.client, entry.tool, entry.asked) == ("codex", "search", "caulk")
    assert [(item.drawer_id, item.title) for item in entry.received] == [(drawer, "hull")]
    assert "_received" not in ask("scan_closets", wing="Boat")
    assert [item.title for item in Activity(shared.store).entries(limit=1)[0].received] == ["hull"]
    ask("delete_drawer", drawer_id=drawer)
    assert [(item.id, item.by) for item in trash.contents(shared.store)] == [(drawer, "codex")]
    trash.restore(shared.store, [drawer])
    assert ask("get_drawer", drawer_id=drawer)["content"] == "Caulk the seams."


def test_what_an_assistant_wrote_found_and_deleted_is_erased_under_its_running_server(ask, shared):
    drawer = ask("add_drawer", wing=TITLE, room=TITLE, content=f"The code is {SECRET}.")["drawer_id"]
    ask("kg_add", subject="Safe", predicate="opens_to", object=SECRET, source_drawer_id=drawer)
    ask("search", query=SECRET)
    ask("kg_query", entity=SECRET)
    ask("update_drawer", drawer_id=drawer, content=f"The code was {SECRET}.")
    step = ask("delete_drawer", drawer_id=drawer)["step_id"]
    assert holders(shared.store.folder, SECRET)
    assert erase(shared.store, [item.id for item in trash.contents(shared.store)], from_trash=True).is_finished
    assert holders(shared.store.folder, SECRET, TITLE) == []
    assert "no drawer" in ask.error("get_drawer", drawer_id=drawer)
    assert "cannot be undone" in ask.error("undo", step_id=step)


def test_imports_stay_inside_allowed_folders(ask, shared, tmp_path):
    inside, outside = write(tmp_path / "open/a.txt", "Apples."), write(tmp_path / "shut/b.txt", "Quinces.")
    assert "none yet" in ask.error("mine", source=str(inside))
    assert "any folder" in ask.error("sync")
    Permissions(shared.store).allow_folder(inside.parent)
    with suppress(OSError):  # Windows needs a privilege for links, and Wine makes none.
        (inside.parent / "link.txt").symlink_to(outside)
    linked = [inside.parent / "link.txt", inside.parent] if (inside.parent / "link.txt").is_symlink() else []
    for source in (outside, inside.parent / "../shut", *linked):
        assert "outside" in ask.error("mine", source=str(source), mode="convos")
    assert "outside" in ask.error("mine", source=str(inside.parent), include_ignored=["../shut/b.txt"])
    assert "outside" in ask.error("sync", project_dir=str(outside.parent))
    assert ask("mine", source=str(inside.parent))["added"] == 1
    assert (len(shared.search("apples").results), shared.search("quinces").results) == (1, [])


def test_a_forgotten_conversation_is_out_of_sight_until_that_is_undone(ask, shared):
    chats = (
        chatgpt_chat("party", "Plan a surprise for the regatta", "Hire a piper.", title="Surprise regatta"),
        chatgpt_chat("sails", "Which sails suit the regatta?", title="Sails"),
    )
    import_chats(shared, *chats, wing="Club")
    room_id = ask("search", query="piper")["results"][0]["room_id"]
    forgotten = ask("forget_conversation", room_id=room_id)
    assert forgotten["deleted"] == 2
    told = [ask(name, wing="Club") for name in ("list_rooms", "list_drawers", "scan_closets", "wake_up")]
    told += [ask("search", query="regatta", wing="Club"), ask("status"), ask("get_taxonomy")]
    assert [reply for reply in told if "Sails" not in str(reply) or "urprise" in str(reply)] == []
    ask("undo", step_id=forgotten["step_id"])
    assert len(ask("read_conversation", room_id=room_id)["drawers"]) == 2
