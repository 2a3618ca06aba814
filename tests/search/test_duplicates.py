import pytest

from palazzo.search.duplicates import occurrences
from palazzo.store.audience import Audience
from tests.exports import START, chatgpt_chat, import_chats
from tests.palaces import InternalPalace

SAID = "My sourdough starter is called Clint and lives in the fridge."


def repeat(palace, times, wing="Home"):
    chats = [chatgpt_chat(f"{wing}{n}", SAID, f"Answer {n}.", start=START + 1000 * n) for n in range(times)]
    import_chats(palace, *chats, wing=wing)


def test_seven_times_shows_once_even_when_other_rooms_rank_between_them(palace):
    repeat(palace, 5)
    twice = chatgpt_chat("best", SAID, "Sourdough!", f"Hi! {SAID.upper()}", title="Sourdough starter")
    between = [chatgpt_chat(f"o{n}", f"A sourdough starter fact, number {n}", title="Sourdough") for n in range(30)]
    import_chats(palace, twice, *between)
    (hit,) = palace.search("sourdough starter", limit=1).results
    assert len(set(hit.duplicates) - {hit.drawer_id}) == len(hit.duplicates) == 6
    found = occurrences(palace.store, [hit.drawer_id, *hit.duplicates])
    assert len({each.room.room_id for each in found}) == 6
    assert {each.drawer.text for each in found} == {SAID, f"Hi! {SAID.upper()}"}


def test_occurrences_respect_the_audience(palace):
    repeat(palace, 2)
    repeat(palace, 5, wing="Secret")
    with palace.store.writing() as db:
        db.execute("UPDATE wings SET private = 1 WHERE name = 'Secret'")
    (own,) = palace.search("Clint").results
    assert len(own.duplicates) == 6
    with InternalPalace.open_for(Audience.ASSISTANT, palace.store.folder) as assistant:
        (hit,) = assistant.search("Clint").results
        assert len(hit.duplicates) == 1
        seen = occurrences(assistant.store, [own.drawer_id, *own.duplicates])
        assert [each.room.wing for each in seen] == ["Home", "Home"]


@pytest.mark.usefixtures("model")
def test_identical_text_is_embedded_once_and_every_copy_is_found_by_meaning(palace):
    import_chats(palace, chatgpt_chat("first", SAID))
    palace.wait_until_indexed()
    vectors = palace.store.rows("SELECT id FROM vectors")
    import_chats(palace, *(chatgpt_chat(f"again{n}", SAID) for n in range(6)))
    palace.wait_until_indexed()
    assert palace.store.rows("SELECT id FROM vectors") == vectors
    assert palace.store.value("SELECT count(*) FROM passages") == 7 * len(vectors)
    (hit,) = palace.search("name of my bread culture", mode="semantic").results
    assert len(hit.duplicates) == 6
