import pytest

from palazzo.llm.records import LlmError, Prompt

PLAIN = Prompt("Be brief.", "What grows in shade?", 100)
SHAPED = Prompt("Be brief.", "What grows in shade?", 512, {"type": "object"})


@pytest.mark.parametrize("method", ["complete", "stream"])
@pytest.mark.parametrize(
    ("provider", "model"), [("lm-studio", "qwen3.5"), ("openai-compatible", "deepseek-chat"), ("ollama", "gpt-oss:20b")]
)
def test_models_with_their_own_ways_give_json(ask, server, method, provider, model):
    server.installed[model], server.says = {}, '{"plant": "fern"}'
    assert "".join(ask(method, server.choice(provider, model), SHAPED)) == '{"plant": "fern"}'


def test_thinking_is_never_taken_for_a_plain_reply(ask, server):
    server.fails = (200, {"choices": [{"message": {"content": "", "reasoning_content": "Let me see"}}]})
    assert ask("complete", server.choice("lm-studio"), PLAIN) == ""


def test_lm_studio_loads_a_model_once_with_room_for_the_prompt(ask, server):
    for _ in range(2):
        ask("complete", server.choice("lm-studio"), SHAPED)
    (instance,) = server.loaded
    assert instance["config"]["context_length"] >= SHAPED.context_tokens


def test_a_context_that_is_too_short_is_explained(ask, server):
    server.fails = (400, {"error": "The model is loaded with context length of only 4096 tokens"})
    with pytest.raises(LlmError, match="Raise its context length"):
        ask("complete", server.choice("lm-studio"), SHAPED)


def test_openai_offers_no_model_that_needs_the_responses_api(gateway, server):
    assert [model.name for model in gateway.models(server.choice("openai"))] == ["small"]


def test_a_whole_reply_needs_no_right_to_stream(ask, server):
    assert ask("complete", server.choice("openai", "o3"), SHAPED) == server.says
