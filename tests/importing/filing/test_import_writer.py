import json

import pytest

from palazzo.base.errors import InvalidRequest
from palazzo.editing import rooms, wings
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.filing import history
from palazzo.store import writing
from tests.exports import chatgpt_chat, import_chats, write


@pytest.fixture
def import_privately(palace, tmp_path):
    def run(*records, wing="Diary"):
        file = write(tmp_path / "private.json", json.dumps(records).encode())
        return palace.imports.run([file], ImportOptions(wing, private=True))

    return run


def wings_of(palace):
    return dict(palace.store.rows("SELECT name, private FROM wings"))


@pytest.mark.parametrize("before", [None, "Diary", "diary", "Renamed"])
def test_the_wing_is_private_before_a_room_enters_it(palace, import_privately, monkeypatch, before):
    if before:
        import_chats(palace, chatgpt_chat("a", "one"), wing="Diary")
        wings.rename(palace.store, "Diary", before)
    insert_room, seen = writing.insert_room, []

    def noting(db, **room):
        seen.extend(db.execute("SELECT private FROM wings WHERE id = ?", (room["wing"],)))
        return insert_room(db, **room)

    monkeypatch.setattr(writing, "insert_room", noting)
    receipt = import_privately(chatgpt_chat("b", "secret"))
    assert (receipt.added, receipt.notices, seen) == (1, [], [(1,)])
    assert wings_of(palace) == {before or "Diary": 1}


def test_importing_the_same_chats_privately_hides_their_wing(palace, import_privately):
    import_chats(palace, chatgpt_chat("a", "one"), wing="Diary")
    receipt = import_privately(chatgpt_chat("a", "one"))
    assert (receipt.unchanged, receipt.notices, wings_of(palace)) == (1, [], {"Diary": 1})


def test_a_private_import_without_a_wing_is_refused_before_any_work(palace, import_privately):
    with pytest.raises(InvalidRequest) as refusal:
        import_privately(chatgpt_chat("a", "one"), wing=None)
    assert refusal.value.code == "importing.private_needs_wing"
    assert (wings_of(palace), history.past_imports(palace.store)) == ({}, [])


def test_the_receipt_counts_conversations_that_stay_in_an_open_wing(palace, import_privately):
    import_chats(palace, *(chatgpt_chat(key, "one") for key in "abc"), wing="Open")
    wings.create(palace.store, "Hidden", private=True)
    rooms.move(palace.store, ["r3"], "Hidden")
    [notice] = import_privately(chatgpt_chat("a", "one", "two"), *(chatgpt_chat(key, "one") for key in "bcd")).notices
    assert (notice.code, notice.params) == ("importing.not_hidden", {"count": 2})
    assert palace.store.rows("SELECT name, private FROM rooms r JOIN wings w ON w.id = wing_id ORDER BY r.id") == [
        ("Open", 0),
        ("Open", 0),
        ("Hidden", 1),
        ("Diary", 1),
    ]


def test_the_receipt_counts_facts_that_no_wing_hides(import_privately):
    fact = {"subject": "Ana", "predicate": "likes", "object": "tea"}
    room = {"room": "Tea", "wing": "Home", "drawers": [{"text": "one"}], "facts": [fact], "other_facts": [fact]}
    notice = import_privately(room).notices[-1]
    assert (notice.code, notice.params) == ("importing.facts_not_hidden", {"count": 1})
