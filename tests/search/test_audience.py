import pytest

from palazzo.base.errors import NotFound
from palazzo.store.audience import Audience
from tests.exports import chatgpt_chat, import_chats
from tests.palaces import InternalPalace


def change(palace, sql):
    with palace.store.writing() as db:
        db.execute(sql)


@pytest.mark.parametrize("audience", [Audience.ASSISTANT, Audience.REMOTE])
def test_a_private_wing_is_hidden_before_the_top_hits_are_taken(palace, model, audience):
    import_chats(palace, *(chatgpt_chat(f"s{n}", f"My blood test, result {n}") for n in range(20)), wing="Health")
    import_chats(palace, chatgpt_chat("open", "A driving test is booked"), wing="Car")
    palace.wait_until_indexed()
    secret = palace.search("blood test").results[0]
    with InternalPalace.open_for(audience, palace.store.folder) as outsider:
        assert outsider.search("blood test", limit=1).results[0].wing == "Health"
        change(palace, "UPDATE wings SET private = 1 WHERE name = 'Health'")
        for mode in ("hybrid", "keyword", "semantic"):
            assert [hit.wing for hit in outsider.search("blood test", limit=1, mode=mode).results] == ["Car"]
        status = outsider.status()
        assert (status.wings, status.rooms, status.drawers, status.index.total) == (1, 1, 1, 1)
        with pytest.raises(NotFound):
            outsider.drawers.get(secret.drawer_id)
    assert palace.search("blood test").results[0].wing == "Health"


@pytest.mark.parametrize(("state", "assistant_can_open"), [("archived", True), ("trashed", False)])
def test_the_archive_and_the_trash_are_out_of_search(palace, state, assistant_can_open):
    import_chats(palace, chatgpt_chat("a", "The boiler was serviced"))
    (hit,) = palace.search("boiler").results
    change(palace, f"UPDATE rooms SET state = '{state}'")
    assert palace.search("boiler").results == []
    assert len(palace.rooms.drawers(hit.room_id)) == 1
    with InternalPalace.open_for(Audience.ASSISTANT, palace.store.folder) as assistant:
        assert bool(assistant.rooms.drawers(hit.room_id)) is assistant_can_open
