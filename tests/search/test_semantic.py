import pytest
from hypothesis import given
from hypothesis import strategies as st

from palazzo.indexing import passages
from tests.exports import chatgpt_chat, import_chats

CHATS = [
    chatgpt_chat("pet", "Our puppy keeps chewing the sofa", "Give him a rope toy and more walks."),
    chatgpt_chat("tax", "When is the self assessment deadline?", "The end of January."),
    chatgpt_chat("bread", "My sourdough comes out flat", "Let it prove for longer."),
]


@pytest.fixture
def indexed(palace, model):
    import_chats(palace, *CHATS)
    palace.wait_until_indexed()
    return palace


def test_meaning_finds_a_paraphrase_and_knows_nonsense(indexed):
    for mode in ("hybrid", "semantic"):
        answer = indexed.search("young dog destroying furniture", mode=mode)
        assert (answer.mode, answer.weak, answer.results[0].conversation_id) == (mode, False, "pet")
    assert indexed.search("young dog destroying furniture", mode="keyword").results == []
    for nonsense in ("xqzvk blorfing wubzle", "asdfghjkl", "quantum chromodynamics lattice"):
        assert indexed.search(nonsense).weak


def test_what_is_not_embedded_yet_is_ranked_fairly(indexed):
    indexed.index.set_paused(True)
    import_chats(indexed, chatgpt_chat("new", "The puppy had his vaccination"))
    answer = indexed.search("puppy vaccination date")
    assert (answer.mode, answer.results[0].conversation_id) == ("hybrid", "new")
    index = indexed.status().index
    assert (index.state, index.done, index.total) == ("paused", 6, 7)


def test_one_text_is_embedded_once(indexed):
    import_chats(indexed, chatgpt_chat("again", "Our puppy keeps chewing the sofa"))
    assert indexed.wait_until_indexed().index.done == 7
    assert indexed.store.value("SELECT count(*) FROM vectors") == 6


def test_without_a_model_search_is_by_keyword_and_starts_nothing(palace, home):
    import_chats(palace, *CHATS)
    answer = palace.search("sourdough")
    assert (answer.mode, answer.results[0].conversation_id) == ("keyword", "bread")
    assert palace.status().index.state == "needs_model"
    assert palace.service.running() is None and not list(home.rglob("*.onnx"))


@given(
    st.lists(st.sampled_from(["word", " ", "\n", "\n\n", ". ", "部署。", "x" * 300, "\ud83d"]), max_size=400),
    st.booleans(),
)
def test_passages_cover_every_visible_character_and_fit(pieces, by_person):
    text = "".join(pieces)
    spans = list(passages.cut(text, by_person, lambda piece: len(piece) <= 250))
    covered = {index for start, end in spans for index in range(start, end)}
    assert all(index in covered or character.isspace() for index, character in enumerate(text))
    assert all(0 < end - start <= 250 for start, end in spans)


def test_one_stray_word_does_not_beat_a_paraphrase(indexed):
    import_chats(indexed, chatgpt_chat("wine", "How young should a Beaujolais be drunk?"))
    indexed.wait_until_indexed()
    assert indexed.search("young dog destroying furniture").results[0].conversation_id == "pet"
