import pytest

from palazzo.editing.adding import add_drawer
from palazzo.integrations import activity
from palazzo.integrations.activity import Activity
from palazzo.integrations.permissions import Access, Permissions
from palazzo.store import writing
from palazzo.store.database import Store


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "palace")
    yield store
    store.close()


def test_access_is_set_for_one_assistant_and_one_field_at_a_time(store):
    Permissions(store).set_access("Cursor", read_only=True)
    Permissions(store).set_access("cursor", essential=True)
    assert Permissions(store).access("cursor") == Access(read_only=True, essential=True)
    assert Permissions(store).access("codex") == Access()


def test_only_allowed_folders_may_be_imported(store, tmp_path):
    permissions = Permissions(store)
    assert not permissions.may_import(tmp_path / "notes.txt")
    permissions.allow_folder(tmp_path)
    assert permissions.may_import(tmp_path / "notes.txt")
    assert not permissions.may_import(tmp_path / ".." / "notes.txt")
    assert not permissions.may_import(store.path)
    permissions.forbid_folder(tmp_path)
    assert permissions.import_folders() == []


def test_activity_is_bounded_paged_and_forgets_removed_drawers(store, monkeypatch):
    monkeypatch.setattr(activity, "MAX_ENTRIES", 3)
    added = add_drawer(store, "Home", "Trains", "It leaves at nine.", speaker="codex")
    log = Activity(store)
    for number in range(5):
        log.record("codex", "search", f"train {number}", [added.drawer_id])
    assert [entry.asked for entry in log.entries(offset=1)] == ["train 3", "train 2"]
    assert [(r.wing, r.title) for r in log.entries("codex")[0].received] == [("Home", "Trains")]
    with store.writing() as db:
        writing.delete_room(db, int(added.room_id[1:]))
    assert log.entries()[0].received == []
    log.clear()
    assert log.count() == 0
