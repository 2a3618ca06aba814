import json
from threading import Event

import pytest

from benchmarks import rerank
from palazzo import PalaceError
from palazzo.daemon.model_host import RerankerHost
from palazzo.llm.choice import BUILT_IN, LlmChoice
from palazzo.models.catalogue import reranker_model
from palazzo.models.downloader import Downloader
from palazzo.search.rerank import blend
from tests.exports import chatgpt_chat, import_chats


def test_the_real_model_lifts_the_answer_over_an_echo_of_the_question(palace, reranker, monkeypatch):
    monkeypatch.setattr(blend, "WEIGHT", 100)  # So that the model alone decides, however the blend is tuned.
    answer = "Berlin has a population of 3.7 million inhabitants."
    echo = "How many people? In Berlin I lost count of how many live concerts people told me about."
    import_chats(palace, chatgpt_chat("a", echo), chatgpt_chat("b", answer), chatgpt_chat("c", "People like cats"))
    assert palace.reranking.fetch_built_in(lambda *_: None, Event())
    palace.wait_until_indexed()
    assert palace.search("How many people live in Berlin?").results[0].text == echo
    palace.reranking.turn_on(LlmChoice(BUILT_IN))
    found = palace.search("How many people live in Berlin?")
    assert (found.results[0].text, found.notices) == (answer, [])
    assert palace.reranking.test(LlmChoice(BUILT_IN))
    assert palace.reranking.recent_calls(9) == []


def test_the_model_reads_a_room_s_title_and_its_matches(palace):
    said = ["Is my hose leaking?", "Check the washer.", "Thanks", "A new hose is cheap too."]
    import_chats(palace, chatgpt_chat("a", *said, title="Garden"))
    [hit], read = palace.search("hose leaking").results, []
    blend.blended_order(palace.store, "hose", [hit], lambda _, passages: read.extend(passages) or [0])
    [passage] = read
    assert [text in passage for text in ("Garden", *said)] == [True, True, False, False, True]


def test_without_its_model_search_still_answers(garden, monkeypatch):
    monkeypatch.setenv("PALAZZO_RERANK", BUILT_IN)
    answer = garden.search("hose")
    assert len(answer.results) == 3
    assert "not downloaded" in answer.notices[0]


def test_a_damaged_model_is_never_loaded(tmp_path, monkeypatch):
    model, downloader, fetched = reranker_model(), Downloader(tmp_path), []
    monkeypatch.setattr(downloader, "fetch", fetched.append)
    host = RerankerHost(downloader)
    for file in model.files:
        (tmp_path / model.name / file.path).parent.mkdir(parents=True, exist_ok=True)
        with (tmp_path / model.name / file.path).open("wb") as stream:
            stream.truncate(file.size)
    with pytest.raises(PalaceError, match="result-order model is damaged"):
        host.score("hose", ["The hose leaks"])
    assert (downloader.status(model).state, fetched) == ("missing", [model])


def test_the_benchmark_takes_any_reranker_and_asks_before_sending(tmp_path, model, server):
    history = {}
    for number, text in enumerate(["My oboe is new", "The oboe teacher is ill this week"], 1):
        history[f"session_{number}"] = [{"dia_id": f"D{number}:1", "speaker": "Ana", "text": text}]
        history[f"session_{number}_date_time"] = f"1:00 pm on {number} May, 2023"
    question = {"question": "Is the oboe teacher ill?", "evidence": ["D2:1"], "category": 4}
    (tmp_path / "data.json").write_text(json.dumps([{"sample_id": "a", "conversation": history, "qa": [question]}]))
    arguments = [str(tmp_path / "data.json"), "--work", str(tmp_path), "--tuning", "--reranker", "ollama"]
    arguments += ["--url", server.address, "--model", "renamed"]
    with pytest.raises(SystemExit, match="agree-to-send"):
        rerank.measure(rerank.argument_parser().parse_args(arguments))
    (before,), (after,) = rerank.measure(rerank.argument_parser().parse_args([*arguments, "--agree-to-send"]))
    assert [rerank.METRICS["First hit right"](result) for result in (before, after)] == [True, False]
