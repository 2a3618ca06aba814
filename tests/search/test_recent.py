from palazzo import Palace
from palazzo.search.recent import KEPT
from tests.exports import chatgpt_chat, import_chats


def test_the_latest_searches_are_kept_once_each_and_only_for_the_owner(palace):
    for query in [*map(str, range(KEPT + 2)), "Roses", " ", "x" * 1000, "hose", "roses "]:
        palace.searches.remember(query)
    assert palace.searches.recent()[:3] == ["roses", "hose", str(KEPT + 1)]
    assert len(palace.searches.recent()) == KEPT
    with Palace.open(palace.folder, as_assistant=True) as assistant:
        assert assistant.searches.recent() == []


def test_erasure_clears_them(palace):
    import_chats(palace, chatgpt_chat("a", "The quokkafern is wilting"))
    palace.searches.remember("quokkafern")
    room = palace.rooms.list()[0].room_id
    palace.rooms.set_state([room], "trashed")
    palace.trash.erase([room])
    assert palace.searches.recent() == []
    assert not any(b"quokkafern" in path.read_bytes() for path in palace.folder.glob("palace.sqlite3*"))
