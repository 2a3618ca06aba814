import json
import os
import subprocess
import sys
from dataclasses import replace

import keyring
import pytest
from keyring.backends import fail

from palazzo import PalaceError
from palazzo.llm.addresses import address_of, destination_of
from palazzo.llm.choice import LlmChoice
from palazzo.search.records import SearchRequest
from palazzo.search.rerank.settings import RerankSettings
from tests.exports import chatgpt_chat, import_chats
from tests.llm.providers import KEY
from tests.mcp.clients import connected


def texts(answer):
    return [hit.text for hit in answer.results]


def ordinary(palace):
    return texts(palace.searches.run(SearchRequest("hose", rerank=False)))


def test_the_default_search_loads_nothing_for_reranking(garden):
    program = (
        "import sys, palazzo; assert palazzo.Palace.open(sys.argv[1]).search('hose').results;"
        "print({'httpx', 'keyring', 'ollama', 'torch', 'palazzo.search.rerank.reranking'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program, garden.store.folder], text=True) == "set()\n"


def test_a_private_wing_is_not_sent_and_keeps_its_place(garden, server, turn_on):
    import_chats(garden, chatgpt_chat("p", "Compression hose, varicose"), wing="Health")
    with garden.store.writing() as db:
        db.execute("UPDATE wings SET private = 1 WHERE name = 'Health'")
    turn_on("anthropic")
    before, after = ordinary(garden), texts(garden.search("hose"))
    place = before.index("Compression hose, varicose")
    assert after.pop(place) == before.pop(place)
    assert after == before[::-1]
    assert garden.search("hose wing:Health").results
    (sent,) = server.chats
    assert not any(word in json.dumps(sent.body) for word in ("varicose", "Health", "Yard", "Plot"))


def test_keyword_searches_and_listings_are_never_sent(garden, server, turn_on):
    turn_on("openai")
    assert len(garden.search("hose", mode="keyword").results) == len(garden.search("wing:Yard").results) == 3
    assert server.chats == []


def test_the_environment_sets_a_reranker_up_but_gives_no_consent(garden, server, monkeypatch):
    choice = server.choice("openai")
    for name, value in {"": "openai", "_MODEL": "small", "_URL": choice.address, "_KEY": KEY}.items():
        monkeypatch.setenv(f"PALAZZO_RERANK{name}", value)
    assert "not agreed" in garden.search("hose").notices[0]
    assert server.requests == []
    garden.reranking.agree(destination_of(choice))
    assert texts(garden.search("hose")) == ordinary(garden)[::-1]
    monkeypatch.setenv("PALAZZO_RERANK", "nonsense")
    assert "no reranker called" in garden.search("hose").notices[0]


def test_consent_and_key_are_for_one_destination_until_turned_off(garden, server, turn_on):
    choice = turn_on("openai")
    moved = replace(choice, address=f"{server.address}/other")
    assert garden.reranking.keys.find(moved) == ""
    garden.settings.update(RerankSettings, address=moved.address)
    assert "not agreed" in garden.search("hose").notices[0]
    garden.reranking.turn_off()
    for action in (garden.reranking.turn_on, garden.reranking.test):
        with pytest.raises(PalaceError, match="not agreed"):
            action(choice)
    assert server.requests == []


@pytest.mark.parametrize("name", ["big:120b-cloud", "renamed", "unlisted:cloud"])
def test_ollamas_cloud_models_leave_the_computer(garden, server, turn_on, name):
    with pytest.raises(PalaceError, match="Ollama’s cloud"):
        garden.reranking.turn_on(server.choice("ollama", name))
    turn_on("ollama", name)
    assert "Ordered by Ollama’s cloud" in garden.search("hose").notices[0]
    assert len(garden.reranking.recent_calls(9)) == 1


def test_a_local_model_that_becomes_a_cloud_model_is_noticed(garden, server, turn_on):
    turn_on("ollama")
    server.installed["small:latest"] = {"remote_host": "https://far.test"}
    assert "not agreed" in garden.search("hose").notices[0]
    assert server.chats == []


@pytest.mark.parametrize(
    ("address", "leaves"),
    [("localhost:9", False), ("http://[::1]:9/v1/", False), ("http://localhost.test", True), ("192.0.2.7:9", True)],
)
def test_only_loopback_counts_as_this_computer(address, leaves):
    assert (destination_of(LlmChoice("lm-studio", "small", address)) is not None) is leaves


@pytest.mark.parametrize("address", ["", "ftp://a.test", "http://me:key@a.test", "http://a.test?key=1", "a.test:port"])
def test_a_bad_address_is_refused(address):
    with pytest.raises(PalaceError):
        address_of(LlmChoice("openai-compatible", "small", address))


def test_each_call_is_logged_and_no_file_has_the_key(garden, server, turn_on, home):
    turn_on("google")
    garden.search("hose")
    server.fails = (429, {})
    garden.search("the hose")
    calls = garden.reranking.recent_calls(9)
    assert len(calls) == len(server.chats) == 2
    assert all("3 excerpts" in line and server.address in line and "hose" not in line for line in calls)
    files = [path for folder in (garden.store.folder, home) for path in folder.rglob("*") if path.is_file()]
    assert not any(KEY.encode() in path.read_bytes() for path in files)


def test_the_command_line_and_mcp_obey_the_setting_with_a_key_held_in_memory(garden, server, turn_on, cli):
    keyring.set_keyring(fail.Keyring())
    choice, expected = turn_on("anthropic"), ordinary(garden)[::-1]
    assert garden.reranking.keys.save(choice, KEY) is False
    printed = json.loads(cli("search", "hose", "--json").stdout)
    assert [hit["text"] for hit in printed["results"]] == expected
    assert "Ordered by Anthropic" in printed["notices"][0]
    no_keyring = {"PYTHON_KEYRING_BACKEND": os.environ["PYTHON_KEYRING_BACKEND"]}
    with connected(garden.store.folder, env=no_keyring) as assistant:
        assert [hit["text"] for hit in assistant("search", query="hose")["results"]] == expected
        garden.reranking.keys.forget(choice)
        assert "no key" in assistant("search", query="the hose")["notices"][0]


def test_reading_the_choice_loads_nothing_slow(garden):
    program = (
        "import sys, palazzo; palazzo.Palace.open(sys.argv[1]).reranking.choice();"
        "print({'httpx', 'keyring', 'numpy'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program, garden.folder], text=True) == "set()\n"
