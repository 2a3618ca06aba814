import pytest
from hypothesis import given
from hypothesis import strategies as st

from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.editing import drawers, steps, trash
from palazzo.editing.adding import add_drawer
from palazzo.editing.named_places import set_private
from palazzo.importing.filing import history
from palazzo.store.audience import Audience
from tests.exports import chatgpt_chat, import_chats, write
from tests.palaces import InternalPalace

CHAT = chatgpt_chat("trip", "Book the train. Then the hotel.", "Done.", "And a taxi.", "Booked.", title="Trip")
CHANGES = {
    "update": lambda store: drawers.update_drawer(store, "d1", text="Book the ferry."),
    "move": lambda store: drawers.update_drawer(store, "d1", wing="Travel"),
    "update and move": lambda store: drawers.update_drawer(store, "d1", text="Book the ferry.", room="Plans"),
    "trash": lambda store: trash.trash(store, ["d1", "d2", "d3", "d4"]),
    "archive": lambda store: drawers.archive(store, ["d2"]),
    "split": lambda store: drawers.split(store, "d1", ["Then"]),
    "merge": lambda store: drawers.merge(store, ["d1", "d3"], "\n"),
}


def shown(palace):
    rooms = {(room.wing, room.title): palace.rooms.drawers(room.room_id) for room in palace.rooms.list()}
    return {place: [drawer.text for drawer in held] for place, held in rooms.items() if held}


@pytest.mark.parametrize("name", CHANGES)
def test_a_change_outlives_a_reimport_and_can_be_undone(palace, name):
    import_chats(palace, CHAT)
    before = shown(palace)
    change = CHANGES[name](palace.store)
    after = shown(palace)
    assert after != before
    assert import_chats(palace, CHAT).unchanged == 1
    assert shown(palace) == after
    steps.undo(palace.store, change.step_id)
    assert shown(palace) == before


def test_an_updated_document_stays_updated_after_a_reimport(palace, tmp_path):
    file = write(tmp_path / "plan.txt", "The first plan.")
    palace.import_paths(file)
    drawers.update_drawer(palace.store, "d1", text="The better plan.")
    palace.import_paths(file)
    assert list(shown(palace).values()) == [["The better plan."]]


@given(parts=st.lists(st.text(st.characters(), max_size=8).map("x{}".format), min_size=2, max_size=5))
def test_split_and_merge_keep_every_character(palace, parts):
    whole = add_drawer(palace.store, "Home", "Notes", "".join(parts), speaker="codex", repeat=True)
    offsets = [len("".join(parts[:count])) for count in range(1, len(parts))]
    pieces = drawers.split(palace.store, whole.drawer_id, offsets).drawer_ids
    assert [palace.drawers.get(piece).text for piece in pieces] == parts
    [merged] = drawers.merge(palace.store, pieces).drawer_ids
    assert palace.drawers.get(merged).text == "".join(parts)
    assert steps.current_drawers(palace.store, whole.drawer_id) == [int(merged[1:])]


def test_an_old_id_follows_updates_and_their_undoing(palace):
    import_chats(palace, CHAT)
    first = drawers.update_drawer(palace.store, "d1", text="Book the ferry.", actor="codex")
    second = drawers.update_drawer(palace.store, "d1", text="Book the bus.", actor="codex")
    assert steps.current_drawers(palace.store, "d1") == [6]
    assert (palace.drawers.get("d1").state, palace.drawers.get("d6").speaker) == ("replaced", "codex")
    with pytest.raises(InvalidRequest, match="later steps"):
        steps.undo(palace.store, first.step_id, actor="codex")
    with pytest.raises(NotFound):
        steps.undo(palace.store, second.step_id, actor="cursor")
    steps.undo(palace.store, actor="codex")
    steps.undo(palace.store, actor="codex")
    assert steps.current_drawers(palace.store, "d6") == [1]


def test_a_step_whose_original_is_gone_is_not_undone(palace):
    import_chats(palace, CHAT)
    drawers.update_drawer(palace.store, "d1", text="Book the ferry.")
    history.undo(palace.store, history.newest_id(palace.store))
    with pytest.raises(InvalidRequest, match="removed"):
        steps.undo(palace.store)
    assert list(shown(palace).values()) == [["Book the ferry."]]


@pytest.mark.parametrize("at", [[], [0], [5, 3], [-2], [999], ["nowhere"]])
def test_a_split_at_no_real_place_is_refused(palace, at):
    import_chats(palace, CHAT)
    with pytest.raises(InvalidRequest):
        drawers.split(palace.store, "d1", at)


def test_words_of_two_speakers_are_not_merged(palace):
    import_chats(palace, CHAT)
    with pytest.raises(InvalidRequest, match="speaker"):
        drawers.merge(palace.store, ["d1", "d2"])


def test_the_trash_is_listed_and_restored(palace):
    import_chats(palace, CHAT)
    before = shown(palace)
    trash.trash(palace.store, ["d1", "d2", "d3", "d4"], actor="cursor")
    assert (palace.status().rooms, len(trash.contents(palace.store))) == (0, 4)
    listed = trash.contents(palace.store)
    assert (listed[1].title, listed[1].preview, listed[1].by) == ("Trip", "Done.", "cursor")
    trash.restore(palace.store, [item.id for item in listed])
    assert shown(palace) == before


def test_an_assistant_that_names_a_private_wing_gets_its_own(palace):
    import_chats(palace, CHAT, wing="Health")
    set_private(palace.store, "Health", True)
    with InternalPalace.open_for(Audience.ASSISTANT, palace.store.folder) as assistant:
        for text in ("Walk daily.", "Sleep early."):
            add_drawer(assistant.store, "health", "Trip", text, speaker="codex")
        assert shown(assistant) == {("health", "Trip"): ["Walk daily.", "Sleep early."]}
        assert assistant.search("walk", wing="HEALTH").results[0].wing == "health"
        set_private(palace.store, "Health", False)
        assert [wing.name for wing in assistant.wings.list()] == ["Health", "health (assistants)"]
