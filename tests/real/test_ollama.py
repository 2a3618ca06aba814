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
from palazzo.llm import client
from palazzo.llm.choice import LlmChoice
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
