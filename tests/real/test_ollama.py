"""A real Ollama with SmolLM2-135M. So small a model tests the protocol and the fallback, not the quality."""

import json
import os
import socket
import subprocess
import time
from dataclasses import replace
from pathlib import Path

import httpx
import pytest
from huggingface_hub import snapshot_download

from palazzo import PalaceError
from palazzo.api.asking import Listener, Question
from palazzo.asking import prompt
from palazzo.llm import client
from palazzo.llm.choice import LlmChoice
from palazzo.llm.ollama import Ollama
from palazzo.llm.providers import connect
from palazzo.search.records import SearchRequest
from tests.exports import chatgpt_chat, import_chats

WEIGHTS = (Path(__file__).parents[2] / "build" / "test-models" / "SmolLM2-135M-Instruct").resolve()
FILES = ["config.json", "generation_config.json", "model.safetensors", "tokenizer*.json", "special_tokens_map.json"]


@pytest.fixture(scope="module")
def choice(tmp_path_factory):
    snapshot_download("HuggingFaceTB/SmolLM2-135M-Instruct", local_dir=WEIGHTS, allow_patterns=FILES, token=False)
    folder = tmp_path_factory.mktemp("ollama")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"http://127.0.0.1:{probe.getsockname()[1]}"
    environment = os.environ | {
        "HOME": str(folder),
        "OLLAMA_MODELS": str(folder / "models"),
        "OLLAMA_HOST": address,
        "OLLAMA_NO_CLOUD": "1",
    }
    with subprocess.Popen(["ollama", "serve"], env=environment, stderr=subprocess.DEVNULL) as server:
        try:
            _wait_for(address)
            (folder / "Modelfile").write_text(f"FROM {WEIGHTS}\n")
            for command in (["create", "smol"], ["cp", "smol", "spare"]):
                subprocess.run(["ollama", *command], env=environment, cwd=folder, check=True, timeout=300)
            yield LlmChoice("ollama", "smol", address)
        finally:
            server.terminate()


def _wait_for(address):
    for _ in range(600):
        try:
            return httpx.get(f"{address}/api/version", trust_env=False, timeout=60)
        except httpx.ConnectError:
            time.sleep(0.1)
    raise TimeoutError("Ollama did not start")


def test_models_are_listed_as_local_and_can_be_deleted(palace, choice):
    reranking = palace.reranking
    assert {(model.name, model.relay) for model in reranking.models(choice)} == {
        ("smol:latest", ""),
        ("spare:latest", ""),
    }
    reranking.delete(replace(choice, model="spare"))
    with pytest.raises(PalaceError, match="no model called"):
        reranking.turn_on(replace(choice, model="spare"))


def test_search_by_meaning_works_with_ollamas_embeddings(palace, choice, tmp_path, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT_SECONDS", 300)
    weights = tmp_path / "weights"
    snapshot_download("sentence-transformers/all-MiniLM-L6-v2", local_dir=weights, allow_patterns=FILES, token=False)
    # Ollama flattens a model's folders, so the pooling settings join the main ones.
    config = json.loads((weights / "config.json").read_bytes()) | {"pooling_mode_mean_tokens": True}
    (weights / "config.json").write_text(json.dumps(config))
    (weights / "modules.json").write_text(json.dumps([{"type": "sentence_transformers.models.Pooling", "path": "."}]))
    (tmp_path / "Modelfile").write_text(f"FROM {weights}\n")
    environment = os.environ | {"OLLAMA_HOST": choice.address}
    subprocess.run(["ollama", "create", "mini"], env=environment, cwd=tmp_path, check=True, timeout=300)
    assert palace.models.offered_by("ollama", choice.address) == ["mini:latest"]
    palace.models.use(palace.models.add_from_server("ollama", "mini", choice.address))
    import_chats(palace, chatgpt_chat("pet", "The puppy keeps chewing the sofa"), chatgpt_chat("tax", "Pay the VAT"))
    palace.wait_until_indexed()
    assert palace.search("dog destroying furniture").results[0].conversation_id == "pet"


def test_a_search_keeps_its_hits_whatever_the_model_says(palace, choice, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT_SECONDS", 300)
    import_chats(palace, chatgpt_chat("a", "The hose leaks"), chatgpt_chat("b", "A green hose for the roses"))
    before = palace.searches.run(SearchRequest("hose", rerank=False)).results
    palace.reranking.turn_on(choice)
    answer = palace.search("hose")
    assert sorted(hit.text for hit in answer.results) == sorted(hit.text for hit in before)
    if answer.notices:
        assert "did not reply with an order" in answer.notices[0]
        assert answer.results == before
    assert palace.reranking.recent_calls(1) == []


@pytest.fixture
def asking(palace, choice):
    import_chats(palace, chatgpt_chat("a", "When is the boiler serviced?", "The boiler is serviced every October."))
    palace.asking.turn_on(choice)
    return palace.asking


def test_an_answer_streams_in_pieces_until_it_ends_or_reaches_its_limit(asking, monkeypatch):
    monkeypatch.setattr(prompt, "REPLY_TOKENS", 24)
    seen = []
    result = asking.ask(Question("When is the boiler serviced?"), Listener(lambda so_far: seen.append(so_far.answer)))
    assert len(seen) > 3 and result.answer == seen[-1].rstrip()
    assert not result.failed or "cut short" in result.notices[-1]


@pytest.mark.parametrize("waits_for_a_word", [True, False])
def test_an_answer_is_stopped(asking, waits_for_a_word):
    listener = Listener(lambda so_far: (so_far.answer or not waits_for_a_word) and listener.stop.set())
    result = asking.ask(Question("When is the boiler serviced?"), listener)
    assert (bool(result.answer), result.failed, result.notices[-1]) == (waits_for_a_word, False, "Stopped.")


def test_the_prompt_fits_the_context_by_ollamas_own_count(palace, asking, choice, monkeypatch):
    assert connect(choice, "").context_tokens() == 8192
    said = "Die Geschirrspülmaschine im Heizungskeller wurde überprüft. " * 40
    import_chats(palace, *(chatgpt_chat(f"k{n}", f"Boiler visit {n}", f"{n}. {said}") for n in range(30)))
    monkeypatch.setattr(Ollama, "_context_tokens", lambda _: 2048)  # A longer one would take minutes to read.
    sent = []
    monkeypatch.setattr(Ollama, "_events", lambda _, path, body, streamed: sent.append(body) or [])
    assert asking.ask(Question("boiler visit")).failed
    body = sent[0] | {"stream": False, "options": {"num_ctx": 4096, "num_predict": 1}}
    counted = httpx.post(f"{choice.address}/api/chat", json=body, trust_env=False, timeout=300).json()
    assert 500 < counted["prompt_eval_count"] <= 2048 - sent[0]["options"]["num_predict"]


def test_a_missing_model_and_a_stopped_server_are_named(asking, choice, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        nowhere = f"http://127.0.0.1:{probe.getsockname()[1]}"
    monkeypatch.setenv("PALAZZO_ASK", "ollama")
    for model, address, said in (("gone", choice.address, "no model called"), ("smol", nowhere, "not be reached")):
        monkeypatch.setenv("PALAZZO_ASK_MODEL", model)
        monkeypatch.setenv("PALAZZO_ASK_URL", address)
        result = asking.ask(Question("When is the boiler serviced?"))
        assert result.failed and result.evidence and said in result.notices[-1]
