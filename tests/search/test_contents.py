import pytest

from tests.exports import chatgpt_chat, chatgpt_node, chatgpt_tree, import_chats


@pytest.fixture
def mixed(palace):
    pointer = {"content_type": "image_asset_pointer", "asset_pointer": "file-service://file-1"}
    picture = {"content_type": "multimodal_text", "parts": [pointer, "a plan"]}
    attached = {"attachments": [{"name": "lease.pdf"}]}
    tool = [chatgpt_node("t0", "root", "user", "a plan"), chatgpt_node("t1", "t0", "tool", "the plan ran")]
    import_chats(
        palace,
        chatgpt_tree("picture", [chatgpt_node("p", "root", "user", picture)], "p"),
        chatgpt_tree("file", [chatgpt_node("f", "root", "user", "my plan", metadata=attached)], "f"),
        chatgpt_chat("link", "our plan", "See https://example.org/a"),
        chatgpt_chat("code", "this plan", "```python\nprint(1)\n```"),
        chatgpt_tree("tool", tool, "t1"),
    )
    return palace


@pytest.mark.parametrize("operator", ["has:picture", "has:file", "has:link", "HAS:Code", "kind:tool"])
def test_an_operator_keeps_the_conversations_that_have_it(mixed, operator):
    for query in (operator, f"plan {operator}"):
        assert [hit.conversation_id for hit in mixed.search(query).results] == [operator.split(":")[1].lower()]


def test_two_things_are_both_required_and_an_unknown_one_is_words(mixed):
    assert mixed.search("has:link has:code").results == []
    assert mixed.search("has:plan").results
