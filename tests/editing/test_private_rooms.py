import pytest

from palazzo.api.history import WouldExpose
from palazzo.api.imports import ImportOptions
from palazzo.api.wings import sounds_private
from palazzo.base.errors import NotFound
from palazzo.store.audience import Audience
from tests.editing.chats import contents, soup, trip
from tests.exports import import_chats, write
from tests.palaces import InternalPalace


def readable(palace):
    with InternalPalace.open_for(Audience.ASSISTANT, palace.folder) as assistant:
        return sorted(room.title for room in assistant.rooms.list())


def ids(palace, *titles):
    return [room.room_id for room in palace.rooms.list() if room.title in titles]


def import_days(palace, tmp_path, *days):
    lines = [f"{day}/03/2026, 10:0{n} - {who}: Day {day}" for day in days for n, who in enumerate(("Priya", "Sam"))]
    palace.imports.run([write(tmp_path / "WhatsApp Chat with Priya.txt", "\n".join(lines))], ImportOptions())


def test_one_step_hides_a_room_and_undo_leaves_no_trace(palace):
    import_chats(palace, trip(), soup())
    before = contents(palace), palace.wings.list()
    change = palace.rooms.make_private(ids(palace, "Trip"))
    assert (change.rooms, readable(palace), palace.wings.private_names()) == (1, ["Soup"], {"Private"})
    import_chats(palace, trip("And a hotel."))
    assert readable(palace) == ["Soup"]
    assert palace.rooms.make_private(ids(palace, "Trip")).step_id is None
    with pytest.raises(WouldExpose):
        palace.history.undo(expose=False)
    palace.history.undo()
    assert (contents(palace).keys(), palace.wings.list()) == (before[0].keys(), before[1])


def test_an_open_wing_called_private_is_passed_over(palace):
    import_chats(palace, trip(), soup())
    palace.rooms.move(ids(palace, "Soup"), "private")
    palace.rooms.make_private(ids(palace, "Trip"))
    assert readable(palace) == ["Soup"]
    palace.rooms.make_private(ids(palace, "Soup"))
    assert {room.wing for room in palace.rooms.list()} == palace.wings.private_names() == {"Private 2"}


def test_the_private_wing_is_found_under_a_new_name_and_not_once_it_is_shared(palace):
    import_chats(palace, trip(), soup())
    palace.rooms.make_private(ids(palace, "Trip"))
    palace.wings.rename("Private", "Mine")
    palace.rooms.make_private(ids(palace, "Soup"))
    assert {room.wing for room in palace.rooms.list()} == {"Mine"}
    palace.wings.set_private(["Mine"], False)
    palace.rooms.make_private(ids(palace, "Soup"))
    assert readable(palace) == ["Trip"]


def test_an_unknown_room_changes_nothing(palace):
    import_chats(palace, trip())
    with pytest.raises(NotFound):
        palace.rooms.make_private([*ids(palace, "Trip"), "r99"])
    assert (readable(palace), palace.wings.private_names()) == (["Trip"], set())


def test_sharing_needs_consent_and_leads_back_to_the_last_open_wing(palace):
    import_chats(palace, trip(), soup())
    palace.rooms.move(ids(palace, "Trip"), "Travel")
    palace.rooms.make_private(ids(palace, "Trip"))
    palace.wings.set_private(["ChatGPT"], True)
    with pytest.raises(WouldExpose):
        palace.rooms.share(ids(palace, "Trip"))
    palace.rooms.share(ids(palace, "Trip", "Soup"), expose=True)
    assert set(contents(palace)) == {("Travel", "Trip"), ("ChatGPT (shared)", "Soup")}
    assert readable(palace) == ["Soup", "Trip"]
    palace.history.undo()
    assert readable(palace) == []


def test_a_day_goes_alone_and_all_days_hide_the_contact(palace, tmp_path):
    import_days(palace, tmp_path, 20, 21, 22)
    day = ids(palace, "Priya · 2026-03-21")
    others = palace.rooms.other_days(day)
    palace.rooms.make_private(day)
    assert readable(palace) == ["Priya · 2026-03-20", "Priya · 2026-03-22"]
    palace.rooms.make_private(others)
    import_days(palace, tmp_path, 20, 21, 22, 23)
    assert (readable(palace), len(palace.rooms.list())) == ([], 4)
    assert "Priya" in palace.wings.private_names()


@pytest.mark.parametrize(
    "name", ["Private", "my SECRETS", "Privé", "Persönliches", "Личное", "我的私密对话", "비밀", "🔒"]
)
def test_names_that_promise_privacy(name):
    assert sounds_private(name)


@pytest.mark.parametrize("name", ["Secretary", "Personality", "Work", "Privateer", "工作", "Piano airs", ""])
def test_names_that_do_not(name):
    assert not sounds_private(name)
