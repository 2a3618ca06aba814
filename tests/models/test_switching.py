import shutil
from contextlib import closing

import pytest

from palazzo import PalaceError
from palazzo.indexing import spaces
from palazzo.models.catalogue import DEFAULT_MODEL, MULTILINGUAL_MODEL, default_model
from palazzo.models.server_embedder import PROBE
from tests.exports import chatgpt_chat, import_chats
from tests.models.parts import Embedding
from tests.waiting import wait_for

PARAPHRASE = "dog destroying furniture"


@pytest.fixture
def indexed(palace, english):
    chats = [chatgpt_chat(f"c{n}", f"Invoice number {n} is overdue") for n in range(20)]
    import_chats(palace, chatgpt_chat("pet", "The puppy keeps chewing the sofa"), *chats)
    palace.wait_until_indexed()
    return palace


def widths(palace):
    return {width for (width,) in palace.store.rows("SELECT length(vector) / 2 FROM vectors")}


def add(palace, server, provider="ollama", name="vectors"):
    return palace.models.add_from_server(provider, name, server.choice(provider).address)


@pytest.mark.parametrize("provider", ["ollama", "lm-studio"])
def test_the_old_index_answers_until_the_new_one_is_whole_and_then_goes(indexed, server, provider):
    old = spaces.serving_space(indexed.store)
    indexed.index.set_paused(True)
    model = indexed.models.use(add(indexed, server, provider))
    indexed.service.stop()
    assert indexed.search(PARAPHRASE).results[0].conversation_id == "pet"
    assert indexed.index.status().is_switching and PARAPHRASE not in server.embedded
    with pytest.raises(PalaceError, match="in use"):
        indexed.models.remove(default_model())

    index = indexed.wait_until_indexed().index
    assert (index.model, index.done, index.is_switching) == (model.name, 21, False)
    assert widths(indexed) == {97} and indexed.store.value("SELECT count(*) FROM spaces") == 1
    assert not list((indexed.store.folder / "index").glob(f"chroma-{old}*"))
    assert indexed.search("the puppy chewing", mode="semantic").results[0].conversation_id == "pet"
    assert "the puppy chewing" in server.embedded


def test_the_english_model_leaves_other_scripts_to_keywords(indexed):
    modes = [indexed.search(question).mode for question in ("小狗咬沙发", "счёт", "the word 狗 in Chinese", "café")]
    assert modes == ["keyword", "keyword", "hybrid", "hybrid"]


def test_no_search_fails_or_loses_meaning_while_the_models_change_over(indexed, server):
    def is_answered():
        answer = indexed.search("puppy chewing", mode="semantic")
        return (answer.mode, answer.results[0].conversation_id, answer.notices) == ("semantic", "pet", [])

    server.may_answer.clear()
    indexed.models.use(add(indexed, server))
    wait_for(lambda: any("Invoice" in text for text in server.embedded))
    assert is_answered() and "puppy chewing" not in server.embedded
    server.may_answer.set()
    answered = []
    wait_for(lambda: answered.append(is_answered()) or indexed.index.status().state == "ready")
    assert all(answered) and is_answered() and "puppy chewing" in server.embedded


def test_a_switch_that_cannot_begin_leaves_the_old_model_indexing(indexed, server):
    model = add(indexed, server)
    server.is_down = True
    indexed.models.use(model)
    wait_for(lambda: indexed.index.status().state == "failed")
    import_chats(indexed, chatgpt_chat("car", "The brakes squeal whenever I stop"))
    wait_for(lambda: spaces.drawers_in(indexed.store, DEFAULT_MODEL) == 22)
    server.is_down = False
    assert indexed.wait_until_indexed().index.model == model.name


def test_going_back_drops_the_half_made_index_and_embeds_nothing(indexed, server):
    before = indexed.store.rows("SELECT id FROM vectors")
    indexed.index.set_paused(True)
    indexed.models.use(add(indexed, server))
    indexed.service.call("fetch_model")
    assert indexed.store.value("SELECT count(*) FROM spaces") == 2
    indexed.models.use(default_model())
    indexed.wait_until_indexed()
    assert indexed.store.value("SELECT count(*) FROM spaces") == 1
    assert indexed.store.rows("SELECT id FROM vectors") == before


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda server: setattr(server, "is_down", True), "busy or out of order"),
        (lambda server: setattr(server, "salt", "new weights"), "a different model"),
        (lambda server: setattr(server, "fails", (200, {"embeddings": [[1], "x"]})), "nothing that search can use"),
        (lambda server: server.installed.update({"vectors:latest": {"remote_host": "https://far.test"}}), "cloud"),
    ],
)
def test_when_the_server_changes_search_falls_back_to_keywords_and_says_why(palace, server, change, words):
    palace.models.use(add(palace, server))
    import_chats(palace, chatgpt_chat("pet", "The puppy keeps chewing the sofa"))
    palace.wait_until_indexed()
    change(server)
    answer = palace.search("puppy")
    assert (answer.mode, answer.results[0].conversation_id) == ("keyword", "pet")
    assert words in answer.notices[0]
    assert words != "cloud" or "puppy" not in server.embedded


def test_a_server_that_moves_is_followed_without_indexing_again(palace, server):
    model = palace.models.use(add(palace, server))
    import_chats(palace, chatgpt_chat("pet", "The puppy keeps chewing the sofa"))
    palace.wait_until_indexed()
    server.is_down = True
    with closing(Embedding()) as moved:
        assert add(palace, moved).identity == model.identity
        wait_for(lambda: palace.search("puppy").mode == "hybrid")
        assert not [text for text in moved.embedded if "chewing" in text]


def test_nothing_is_sent_to_a_cloud_model_or_another_computer(palace, server, monkeypatch):
    assert palace.models.offered_by("ollama") == ["vectors:latest"]
    assert palace.models.offered_by("lm-studio", server.choice("lm-studio").address) == ["vectors"]
    for name in ("renamed", "big:120b-cloud"):
        with pytest.raises(PalaceError, match="runs in Ollama’s cloud"):
            add(palace, server, name=name)
    monkeypatch.setattr("socket.getaddrinfo", lambda *_, **__: pytest.fail("It tried to connect"))
    with pytest.raises(PalaceError, match="is another computer"):
        palace.models.add_from_server("lm-studio", "vectors", "http://elsewhere.test:1234")
    assert PROBE not in server.embedded


def test_a_palace_whose_model_is_not_here_says_so_and_takes_it_up_again(palace, server, models):
    palace.models.use(add(palace, server))
    import_chats(palace, chatgpt_chat("pet", "The puppy keeps chewing the sofa"))
    palace.wait_until_indexed()
    palace.service.stop()
    shutil.rmtree(models)
    with pytest.raises(PalaceError, match="not on this computer"):
        palace.wait_until_indexed()
    assert palace.search("puppy").results
    server.embedded.clear()
    add(palace, server)
    assert palace.wait_until_indexed().index.done == 1
    assert not [text for text in server.embedded if "chewing" in text]


@pytest.mark.parametrize(
    ("text", "is_recommended"),
    [
        ("Wie lange muss ich den Teig gehen lassen, bevor er in den Ofen kommt?", True),
        ("周末去杭州玩有什么推荐的吗", True),
        ("Сколько стоит билет до Казани?", True),
        ("How long should bread dough rise before it goes in the oven?", False),
        ("for (let i = 0; i < n; i++) { total += price[i] * count[i]; }", False),
    ],
)
def test_the_multilingual_model_is_recommended_once_for_other_languages(palace, text, is_recommended):
    chats = [chatgpt_chat(f"c{n}", f"{n} {text}") for n in range(12)]
    import_chats(palace, *chats, chatgpt_chat("en", "What is the time?"))
    model = palace.models.recommended()
    assert (model and model.name) == (MULTILINGUAL_MODEL if is_recommended else None)
    palace.models.decline_recommendation()
    assert palace.models.recommended() is None


def test_a_few_long_chats_in_another_language_do_not_make_the_palace_mostly_foreign(palace):
    chinese = [chatgpt_chat(f"z{n}", *[f"周末去杭州玩有什么推荐的吗 {n} {at}" for at in range(30)]) for n in range(2)]
    english = [chatgpt_chat(f"e{n}", f"How long should bread {n} rise?", "That depends.") for n in range(6)]
    import_chats(palace, *chinese, *english)
    assert palace.models.recommended() is None
