import json
from threading import Event

import pytest

from palazzo import PalaceError
from palazzo.llm import client
from palazzo.search.records import SearchRequest
from palazzo.search.rerank import prompt
from tests.exports import chatgpt_chat, import_chats
from tests.llm.providers import LLMS


def ordinary(palace, query="hose", limit=10):
    return palace.searches.run(SearchRequest(query, limit, rerank=False)).results


def texts(hits):
    return [hit.text for hit in hits]


@pytest.mark.parametrize("provider", LLMS)
def test_the_model_gives_the_order_and_nothing_else(garden, server, turn_on, provider):
    choice = turn_on(provider)
    hits = garden.search("hose").results
    assert texts(hits) == texts(ordinary(garden))[::-1]
    assert [hit.score for hit in hits] == [hit.score for hit in ordinary(garden)]
    assert garden.search("hose", limit=1).results == hits[:1]
    assert len(server.chats) == 1
    assert garden.reranking.test(choice)


@pytest.mark.parametrize(
    ("provider", "names"),
    [(name, ["small"]) for name in ("lm-studio", "openai-compatible", "openai")]
    + [(name, ["small", "large"]) for name in ("anthropic", "google")],
)
def test_models_are_listed_live(palace, turn_on, provider, names):
    assert [model.name for model in palace.reranking.models(turn_on(provider))] == names


@pytest.mark.parametrize("provider", ["ollama", "lm-studio", "anthropic", "google"])
def test_a_failure_leaves_the_ordinary_order_and_a_notice(garden, server, turn_on, provider):
    turn_on(provider)
    failures = {
        "too many requests": (429, {"error": "slow down"}),
        "busy": (529, {"error": "overloaded"}),
        "no such model": (404, {"error": "not found"}),
        "never follows": (307, {}),
        "could not be read": (200, b"<html>"),
    }
    for reason, server.fails in failures.items():
        answer = garden.search("hose")
        assert answer.results == ordinary(garden)
        assert reason in answer.notices[0]
    assert len(server.chats) == len(failures)
    assert "/elsewhere" not in [request.path for request in server.requests]


@pytest.mark.parametrize(
    ("provider", "fails", "reason"),
    [
        ("openai", (200, {"choices": [{"message": {"content": None, "refusal": "No."}}]}), "declined"),
        ("openai", (429, {"error": {"message": "", "code": "insufficient_quota"}}), "used up"),
        ("anthropic", (200, {"content": [], "stop_reason": "refusal"}), "declined"),
        ("anthropic", (429, {"error": {"details": {"error_code": "org_spend_limit_reached"}}}), "used up"),
        ("google", (200, {"promptFeedback": {"blockReason": "SAFETY"}}), "declined"),
        ("google", (200, {"candidates": [{"finishReason": "SAFETY"}]}), "declined"),
    ],
)
def test_refusals_and_billing_stops_are_told_apart(garden, server, turn_on, provider, fails, reason):
    turn_on(provider)
    server.fails = fails
    assert reason in garden.search("hose").notices[0]


@pytest.mark.parametrize("provider", ["ollama", "openai"])
def test_a_time_out_and_a_stopped_server_are_explained(garden, server, turn_on, monkeypatch, provider):
    turn_on(provider)
    monkeypatch.setattr(client, "TIMEOUT_SECONDS", 0.3)
    server.may_answer.clear()
    assert "did not answer" in garden.search("hose").notices[0]
    server.close()
    assert "could not be reached" in garden.search("hose").notices[0]


@pytest.mark.parametrize("reply", ['{"order": [1, 2', '{"order": [4]}', '{"order": [0]}', '{"order": ["new"]}', "Hi"])
def test_a_reply_that_is_no_order_changes_nothing(garden, server, turn_on, reply):
    turn_on("lm-studio")
    server.says = reply
    answer = garden.search("hose")
    assert answer.results == ordinary(garden)
    assert "did not reply with an order" in answer.notices[0]


def test_an_untidy_order_loses_and_repeats_nothing():
    assert prompt.order_in('<think>{hm}</think>```json\n{"order": [3, 3]}\n```', 4) == [2, 0, 1, 3]


def test_only_the_best_twenty_are_sent_and_each_is_bounded(palace, server, turn_on):
    import_chats(palace, *(chatgpt_chat(f"c{n}", f"hose {n} \ud83d " + "水" * 3000) for n in range(25)))
    turn_on("lm-studio")
    before, after = ordinary(palace, limit=25), palace.search("hose", limit=25).results
    assert texts(after) == texts(before[19::-1] + before[20:])
    excerpts = [json.loads(line) for line in server.chats[0].body["messages"][-1]["content"].split("\n")[1:]]
    assert max(len(excerpt["text"].encode()) for excerpt in excerpts) <= prompt.EXCERPT_BYTES


@pytest.mark.parametrize("provider", ["anthropic", "openai", "google"])
def test_test_explains_a_wrong_key_without_showing_it(palace, turn_on, provider):
    choice = turn_on(provider)
    palace.reranking.keys.save(choice, "sk-mistyped")
    with pytest.raises(PalaceError, match=r"did not accept the key.*It said") as raised:
        palace.reranking.test(choice)
    assert "sk-mistyped" not in str(raised.value)


def test_ollama_pulls_with_progress_and_deletes(palace, server):
    reranking, seen, cancel = palace.reranking, [], Event()
    assert reranking.pull(server.choice("ollama", "fresh"), lambda *step: seen.append(step), cancel)
    assert seen == [(0, 5 * 10**9), (5 * 10**9, 5 * 10**9)]
    reranking.delete(server.choice("ollama", "fresh:latest"))
    assert "fresh:latest" not in server.installed
    with pytest.raises(PalaceError, match="file does not exist"):
        reranking.pull(server.choice("ollama", "unknown"), print, cancel)
    assert not reranking.pull(server.choice("ollama", "fresh"), lambda *_: cancel.set(), cancel)
