from datetime import UTC, datetime

import pytest

from palazzo import Palace
from palazzo.editing.adding import add_drawer
from palazzo.search.records import SearchRequest
from tests.exports import chatgpt_chat, import_chats, write

NOW = "2026-12-25T12:00:00+00:00"


def at(month, day=10):
    return datetime(2026, month, day, 12, tzinfo=UTC).timestamp()


CHATS = [
    chatgpt_chat("hi", "hi", "Hello! How can I help?", start=at(1)),
    chatgpt_chat("world", "Hello, world!", start=at(1)),
    chatgpt_chat("film", "Which films has Morgan Freeman narrated?", "March of the Penguins.", start=at(2)),
    chatgpt_chat("trip", "I decided on Tallinn in August", "Pack a raincoat.", title="Summer trip", start=at(3)),
    chatgpt_chat("rates", "Should we fix our mortgage for five years?", "It depends.", title="Rates", start=at(4)),
    chatgpt_chat("sugar", "Is sugar bad?", "It raises blood glucose, and the risk of type 2 diabetes.", start=at(5)),
    chatgpt_chat("cover", "Draft a cover letter for a job working with children", "Dear Sir, …", start=at(6)),
    chatgpt_chat("bread", "Bread recipe with rye flour", "Rye bread needs a long prove.", title="Rye", start=at(7)),
    chatgpt_chat(
        "boiler",
        "Write a note to my landlord: the boiler has been broken for a week and the flat is freezing",
        "Dear Mr Hale, the boiler has been out of order since Monday. Please send an engineer.",
        title="Note to landlord",
        start=at(8),
    ),
    chatgpt_chat("worktop", "Halvorsen cancelled, so we are taking granite", "Seal it yearly.", start=at(11, 3)),
    chatgpt_chat("loaf", "My bread came out flat", "Use fresher yeast.", title="Flat loaf", start=at(11, 20)),
]


@pytest.fixture
def indexed(palace, model):
    import_chats(palace, *CHATS)
    palace.wait_until_indexed()
    return palace


def close(palace, query, **options):
    answer = palace.search(query, now=NOW, **options)
    marks, scores = [hit.close for hit in answer.results], [hit.score for hit in answer.results]
    assert marks == sorted(marks, reverse=True) and answer.weak == (not any(marks))
    assert "sort" in options or scores == sorted(scores, reverse=True)
    return [hit.conversation_id for hit in answer.results if hit.close]


def test_only_what_is_worth_showing_is_close(indexed):
    assert close(indexed, "Halvorsen") == ["worktop"]
    assert len(indexed.search("Halvorsen").results) > 1
    assert close(indexed, "letter about the heating not working")[0] == "boiler"
    assert close(indexed, "the chat about the freezing flat") == ["boiler"]
    for never_said in ("what is my blood type", "hamster cage", "how do I renew my passport"):
        assert close(indexed, never_said) == []


def test_a_short_note_answers_its_question(indexed):
    add_drawer(indexed.store, "Me", "Facts", "I moved to Porto", speaker="Claude")
    indexed.wait_until_indexed()
    first = indexed.search("where did I move to").results[0]
    assert (first.text, first.close) == ("I moved to Porto", True)


def test_a_typo_is_corrected_and_said_to_be(indexed):
    assert close(indexed, "morgage") == ["rates"]
    assert indexed.search("Morgage after:2026").suggestion == "mortgage after:2026"
    assert indexed.search("mortgage").suggestion is None
    assert (close(indexed, "mortg"), indexed.search("mortg").suggestion) == (["rates"], None)


@pytest.mark.parametrize("mode", ["hybrid", "keyword"])
def test_a_time_in_the_query_puts_that_time_first(indexed, mode):
    for query in ("what did I decide last month", "what did we talk about in November?", "上个月我们聊了什么"):
        assert sorted(close(indexed, query, mode=mode)) == ["loaf", "worktop"]
    assert close(indexed, "bread last month", mode=mode) == ["loaf", "bread"]
    assert close(indexed, "Tallinn last month", mode=mode) == ["trip"]


def test_close_hits_are_sorted_by_time_and_the_rest_follow(indexed):
    assert close(indexed, "bread", sort="newest") == ["loaf", "bread"]
    assert close(indexed, "bread", sort="oldest") == ["bread", "loaf"]


def test_every_mention_is_counted_and_the_oldest_is_found_among_thousands(palace):
    chats = [chatgpt_chat(f"c{n}", f"tea {n}", f"More tea, tea, tea {n}", start=at(1) + n * 60) for n in range(900)]
    import_chats(palace, chatgpt_chat("first", "A long story " * 40 + "with tea", start=at(1) - 60), *chats)
    assert close(palace, "tea", sort="oldest", limit=2) == ["first", "c0"]
    assert close(palace, "tea", sort="newest", limit=2) == ["c899", "c898"]
    answer = palace.searches.run(SearchRequest("more tea", 2000, per="drawer", only_mentions=True))
    assert answer.mentions == sum(1 + len(hit.duplicates) for hit in answer.results) == 900
    assert palace.search("tea").mentions == 1801


def test_a_long_chat_of_many_subjects_is_still_found_by_one_message(indexed, tmp_path):
    lines = [f"Match {n} ended {n % 5} to {n % 3}, and the referee was dreadful again as usual" for n in range(800)]
    lines[400] = "The vet says that our cat needs her teeth taken out"
    chat = "".join(f"13/01/2026, {n // 60:02}:{n % 60:02} - Noor: {line}\n" for n, line in enumerate(lines))
    indexed.import_paths([write(tmp_path / "WhatsApp Chat with Noor.txt", chat)])
    indexed.wait_until_indexed()
    first = indexed.search("kitten dental surgery").results[0]
    assert first.text == lines[400]


def test_a_room_is_found_by_its_new_title_and_not_by_its_old(indexed):
    room = indexed.search("Halvorsen").results[0].room_id
    indexed.rooms.rename({room: "Kitchen renovation"})
    index = indexed.wait_until_indexed().index
    assert index.rooms_done == index.rooms_total == len(CHATS)
    assert close(indexed, "remodelling the kitchen", mode="semantic") == ["worktop"]
    indexed.rooms.rename({room: "Gravestone"})
    indexed.wait_until_indexed()
    assert close(indexed, "remodelling the kitchen", mode="semantic") == []


def test_a_query_that_the_model_cannot_read_names_one_that_can(indexed):
    for query in ("给房东写的信", "Brief wegen der kaputten Heizung"):
        assert [notice.code for notice in indexed.search(query).notices] == ["search.other_language"]
    for query in ("hamster cage", "morgage", "Halvorsen granite worktop"):
        assert indexed.search(query).notices == []


def test_words_of_unspaced_script_need_not_stand_together(palace):
    import_chats(palace, chatgpt_chat("gift", "妈妈下个月过六十岁生日，我应该送什么礼物？"), *CHATS)
    assert close(palace, "妈妈生日礼物") == ["gift"]


def test_an_unknown_wing_gets_the_nearest_names_that_may_be_seen(palace):
    import_chats(palace, CHATS[0], wing="Garden")
    import_chats(palace, CHATS[1], wing="Gardening secrets")
    palace.wings.set_private(["Gardening secrets"], True)
    assert "Gardening secrets" in palace.search("hi", wing="Gardn").notices[0]
    with Palace.open(palace.folder, as_assistant=True) as assistant:
        for answer in (assistant.search("hi", wing="Gardn"), assistant.search("hi wing:Gardn")):
            assert answer.notices == ["There is no wing called “Gardn”. The nearest names: “Garden”."]


def test_a_suggestion_never_spells_out_a_masked_secret(palace):
    import_chats(palace, chatgpt_chat("key", "My wifi password is: marmaladesky", title="Router"))
    assert palace.search("marmaladeskx").suggestion == "marmaladesky"
    with Palace.open(palace.folder, as_assistant=True) as assistant:
        assert assistant.search("marmaladeskx").suggestion is None
        assert assistant.search("marmaladesky").mentions == 0
