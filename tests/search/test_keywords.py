import weakref
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palazzo.base.errors import InvalidRequest
from palazzo.base.resources import resources_folder
from palazzo.editing.adding import add_drawer
from palazzo.search.query import FILTERS, parse_query
from palazzo.search.records import SearchRequest
from tests.exports import chatgpt_chat, chatgpt_node, chatgpt_tree, import_chats


def found(palace, query, **options):
    return [hit.conversation_id for hit in palace.search(query, **options).results]


def at(year, month, day):
    return datetime(year, month, day, 12, tzinfo=UTC)


@pytest.fixture
def household(palace):
    garden = chatgpt_chat(
        "garden", "The drip line leaks by the roses", "Swap the hose.", start=at(2025, 3, 9).timestamp()
    )
    laundry = chatgpt_chat("laundry", "Hang it on the line to drip dry", "Good idea.", start=at(2025, 7, 2).timestamp())
    import_chats(palace, garden, wing="Back garden")
    import_chats(palace, laundry, wing="House")
    return palace


def test_each_of_sixty_codes_finds_its_own_chat_first(palace):
    codes = {f"c{n}": f"ERR-{4100 + n % 8}-{n // 8}X" for n in range(60)}
    import_chats(
        palace, *(chatgpt_chat(key, f"The deploy failed with {code} again", "Retry it.") for key, code in codes.items())
    )
    for key, code in codes.items():
        assert found(palace, code)[0] == key
        assert found(palace, f"why did the deploy fail with {code}?")[0] == key
    assert len(found(palace, "deploy failed", limit=60)) == 60


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("我们明天把新版本部署到服务器上", "部署"),
        ("红烧肉要先炒冰糖", "冰糖"),
        ("红烧肉要先炒冰糖", "糖"),
        ("红烧肉要先炒冰糖再加水", '"先炒冰糖"'),
        ("用Docker部署nginx服务", "docker 部署"),
        ("用Docker部署nginx服务", "nginx"),
        ("来週の会議は東京で行います", "会議"),
        ("ラーメンのスープを作る", "ｽｰﾌﾟ"),
        ("서울에서 김치를 먹었어요", "김치"),
        ("ฉันชอบกินข้าวผัดมาก", "ข้าวผัด"),
        ("मुझे किताब पसंद है", "किताब"),
        ("Un café crème🥐s'il vous plaît", "CREME"),
    ],
)
def test_words_of_any_script_are_found_and_highlighted(palace, text, query):
    import_chats(palace, chatgpt_chat("wanted", text), chatgpt_chat("other", "今天天气很好 and nothing else"))
    answer = palace.search(query)
    assert [hit.conversation_id for hit in answer.results] == ["wanted"]
    assert answer.results[0].highlights and not answer.weak


@pytest.mark.parametrize(
    "query", ["don't", "a/b", "x:", '"', "OR", "C++", "", " ", "-", '""', "NEAR(a", "*", "wing:", "\0"]
)
def test_no_query_is_a_syntax_error(household, query):
    assert household.search(query).query == query


@given(st.text(st.characters() | st.sampled_from('"-: 上周\ud83d'), max_size=30))
def test_any_text_can_be_searched(household, query):
    assert household.search(query).mode == "keyword"


def test_an_empty_palace_and_nonsense_match_nothing(palace):
    assert palace.search("anything last week").results == []
    import_chats(palace, chatgpt_chat("a", "Plant the tulips in autumn"))
    answer = palace.search("xqzvk blorfing")
    assert answer.weak and answer.results == []


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("drip line", {"garden", "laundry"}),
        ('"drip line"', {"garden"}),
        ("drip -roses", {"laundry"}),
        ('drip -"drip dry"', {"garden"}),
        ('drip wing:"back garden"', {"garden"}),
        ("drip wing:nowhere", set()),
        ("drip before:2025-06", {"garden"}),
        ("drip after:2025-06-01", {"laundry"}),
        ("hose from:me", set()),
        ("hose from:chatgpt", {"garden"}),
        ("drip source:claude", set()),
        ("wing:house", {"laundry"}),
    ],
)
def test_operators_narrow_the_search(household, query, expected):
    assert set(found(household, query)) == expected


def test_arguments_narrow_the_search(household):
    assert found(household, "drip", wing="house") == ["laundry"]
    assert found(household, "drip", room="Chat garden") == ["garden"]
    assert found(household, "drip", since="2025-04-01") == ["laundry"]
    assert found(household, "drip", before=at(2025, 4, 1)) == ["garden"]
    with pytest.raises(InvalidRequest):
        household.search("drip", since="whenever")


def test_a_guessed_wing_boosts_and_never_hides(household):
    assert found(household, "drip in the house") == ["laundry", "garden"]
    assert found(household, "drip in the back garden") == ["garden", "laundry"]


def test_dates_count_from_when_it_was_written(palace):
    months = {"april": 4, "may": 5, "june": 6}
    import_chats(
        palace,
        *(
            chatgpt_chat(k, f"I decided on option {m}", title="Plans", start=at(2025, m, 10).timestamp())
            for k, m in months.items()
        ),
    )
    answer = palace.search("what did I decide last month", now=at(2025, 6, 20))
    assert answer.results[0].conversation_id == "may"
    assert len(answer.results) == 3 and not answer.weak
    assert "Written around “last month”" in answer.results[0].why
    assert found(palace, "上个月", now=at(2025, 5, 20)) == ["april"]


def test_titles_are_searched(palace):
    import_chats(palace, chatgpt_chat("a", "Help me choose", title="Kitchen worktop"), chatgpt_chat("b", "Help me"))
    (hit,) = palace.search("worktop").results
    assert (hit.conversation_id, hit.why) == ("a", ["The title matches"])


@pytest.mark.parametrize("query", ["sourdouhg", "sordough", "sourd", "sourdough startre"])
def test_typos_and_unfinished_words_are_forgiven(palace, query):
    import_chats(palace, chatgpt_chat("bread", "Feed the sourdough starter"), chatgpt_chat("cat", "Feed the cat"))
    assert found(palace, query) == ["bread"]


def test_near_duplicates_fold_and_similar_messages_do_not(palace):
    said = ["The ferry leaves at nine.", "the ferry  leaves at nine!", "The ferry leaves at ten."]
    import_chats(palace, *(chatgpt_chat(str(number), text) for number, text in enumerate(said)))
    hits = palace.search("ferry").results
    assert sorted(("nine" in hit.text, len(hit.duplicates)) for hit in hits) == [(False, 0), (True, 1)]


def test_the_last_line_of_a_long_message_is_found_as_an_exact_substring(palace):
    text = "Filler about nothing much.\r\n" * 8000 + "The key is under the flowerpot."
    import_chats(palace, chatgpt_chat("long", text))
    (hit,) = palace.search("flowerpot").results
    assert text[hit.start :].startswith(hit.text) and len(hit.text) < 2000
    assert [hit.text[start:end] for start, end in hit.highlights] == ["flowerpot"]


def test_an_abandoned_branch_is_searchable_and_per_drawer_gives_both(palace):
    nodes = [
        chatgpt_node("old", "root", "user", "Trains to Ghent"),
        chatgpt_node("new", "root", "user", "Trains to Lille"),
    ]
    import_chats(palace, chatgpt_tree("trip", nodes, "new"))
    assert [(hit.message_id, hit.current) for hit in palace.search("trains", per="drawer").results] == [
        ("new", True),
        ("old", False),
    ]
    assert len(palace.search("trains").results) == 1


def test_search_follows_later_writes(household):
    assert found(household, "gutter") == []
    import_chats(household, chatgpt_chat("roof", "Clear the gutter"))
    assert found(household, "gutter") == ["roof"]


def test_operators_know_their_place_in_the_text():
    text = 'wing:garden "drip line" -hose x-ray before:soon'
    query = parse_query(text)
    assert query.words == "drip line x-ray before:soon"
    assert [(o.name, text[o.start : o.end]) for o in query.operators] == [
        ("wing", "wing:garden"),
        ("phrase", '"drip line"'),
        ("without", "-hose"),
    ]


@pytest.mark.parametrize("name", FILTERS)
def test_the_manual_covers_every_filter(name):
    assert f"`{name}:" in (resources_folder() / "dev/ranking.md").read_text(encoding="utf-8")


def test_a_phrase_that_nothing_has_is_said_so(household):
    assert found(household, '"line drip"') == []
    answer = household.search('roses "line drip"')
    assert answer.weak and answer.notices and answer.results[0].conversation_id == "garden"


@pytest.mark.parametrize("query", ["young", "howling", "bread", "barking"])
def test_a_real_word_is_not_taken_for_a_distant_one(palace, query):
    import_chats(palace, chatgpt_chat("a", "How do you read in the dark?"))
    assert found(palace, query) == []


def test_a_note_is_found_by_the_file_that_it_names(palace):
    for name in ("plan.md", "diary.md"):
        add_drawer(palace.store, "Home", name, f"Paint the shed, says {name}", speaker="Claude", label=name)
    assert [hit.room for hit in palace.searches.run(SearchRequest("shed", source_file="plan.md")).results] == [
        "plan.md"
    ]


def test_a_named_person_lifts_the_chats_that_they_are_in(palace):
    add_drawer(palace.store, "Friends", "With Mark", "Hello there", speaker="Mark")
    add_drawer(palace.store, "Friends", "With Mark", "So you bought a new kayak for the lake", speaker="Ana")
    add_drawer(palace.store, "Hobbies", "Boats", "A kayak", speaker="Ana")
    assert [hit.room for hit in palace.search("Which kayak has Mark?").results] == ["With Mark", "Boats"]
    assert [hit.room for hit in palace.search("mark a kayak").results] == ["Boats", "With Mark"]


def test_hits_are_sorted_by_time_within_the_filters(palace):
    chats = [
        chatgpt_chat(key, text, f"Tulips, answer {key}.", start=at(year, 1, 1).timestamp())
        for key, year, text in (("b", 2024, "Tulips"), ("c", 2025, "Water the tulips"), ("a", 2023, "Buy red tulips"))
    ]
    import_chats(palace, *chats)
    add_drawer(palace.store, "Notes", "Garden", "A note on tulips", speaker="Ana")
    filters = {"speaker": "me", "source": "chatgpt"}
    assert found(palace, "tulips", sort="oldest", **filters) == ["a", "b", "c"]
    assert found(palace, "tulips", sort="newest", **filters) == ["c", "b", "a"]
    assert {hit.role for hit in palace.search("tulips", sort="newest", per="drawer", **filters).results} == {"user"}
    assert found(palace, "tulips", sort="oldest") == ["a", "b", "c", None]
    assert found(palace, "tulips", sort="oldest", source="chatgpt") == ["a", "b", "c"]
    with pytest.raises(InvalidRequest, match="“sort” must be one of: relevance, newest, oldest"):
        palace.search("tulips", sort="best")


def test_released_memory_is_freed_while_a_page_holds_the_searches(palace):
    import_chats(palace, chatgpt_chat("a", "Plant the tulips"))
    held, found = palace.searches, palace.search("tulips")
    searcher = weakref.ref(held._searcher)
    palace.release_memory()
    assert searcher() is None and palace.search("tulips").results == found.results
