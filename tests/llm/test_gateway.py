from dataclasses import replace

import pytest

from palazzo.llm import client
from palazzo.llm.records import LlmError, Prompt
from tests.llm.providers import KEY, LLMS

PLAIN = Prompt("Be brief.", "What grows in shade?", 100)


@pytest.mark.parametrize("provider", LLMS)
def test_a_reply_is_streamed_in_pieces_without_the_thinking(ask, server, provider):
    assert list(ask("stream", server.choice(provider), PLAIN)) == ["Ferns ", "like ", "shade, ", "蕨类\u2028", "too."]
    (sent,) = server.chats
    assert "Be brief." in str(sent.body) and "json" not in str(sent.body).lower()


@pytest.mark.parametrize("provider", LLMS)
@pytest.mark.parametrize("is_closed", [True, False])
def test_an_abandoned_stream_closes_its_connection(ask, server, provider, is_closed):
    server.is_endless = True
    pieces = ask("stream", server.choice(provider), PLAIN)
    assert next(pieces) == "more "
    if is_closed:
        pieces.close()
    else:
        del pieces
    assert server.hung_up.wait(10)


@pytest.mark.parametrize(
    ("limit", "value", "code"), [("TIMEOUT_SECONDS", 0.5, "llm.timed_out"), ("MAX_REPLY_BYTES", 9999, "llm.unreadable")]
)
def test_a_stream_is_limited_in_time_and_size(ask, server, monkeypatch, limit, value, code):
    monkeypatch.setattr(client, "MAX_REPLY_BYTES", 2**40)
    monkeypatch.setattr(client, limit, value)
    server.is_endless = True
    with pytest.raises(LlmError) as raised:
        list(ask("stream", server.choice("openai"), PLAIN))
    assert raised.value.code == code and server.hung_up.wait(10)


@pytest.mark.parametrize("provider", LLMS)
@pytest.mark.parametrize("events", [[], [{"type": "error", "error": {"message": f"Overloaded for {KEY}"}}]])
def test_a_stream_that_ends_early_is_an_error(ask, server, provider, events):
    server.fails = (200, iter(events))
    with pytest.raises(LlmError, match="before its reply was complete") as raised:
        list(ask("stream", replace(server.choice(provider), from_environment=True), PLAIN))
    assert raised.value.detail == ("Overloaded for …" if events else "")


@pytest.mark.parametrize("method", ["complete", "stream"])
@pytest.mark.parametrize(("provider", "model"), [("anthropic", "small"), ("ollama", "renamed")])
def test_nothing_leaves_without_consent_even_if_the_caller_names_no_destination(
    gateway, server, method, provider, model
):
    with pytest.raises(LlmError, match="not agreed"):
        list(getattr(gateway, method)(server.choice(provider, model), None, PLAIN, "question"))
    assert server.chats == gateway.recent_calls(9) == []


def test_a_stream_that_leaves_is_logged_without_its_text(ask, gateway, server):
    list(ask("stream", server.choice("google"), PLAIN))
    (line,) = gateway.recent_calls(9)
    assert "question, small" in line and "shade" not in line
