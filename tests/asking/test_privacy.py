import pytest

from palazzo import PalaceError
from palazzo.api.asking import Question
from palazzo.masking.settings import switch
from tests.exports import chatgpt_chat, import_chats
from tests.llm.providers import KEY

BOILER = "When is the boiler service?"
SECRET = "sk-ant-api03-Zq8LmT4vXc2RbN7wYp1KdH5sGf9JuE3a"


@pytest.fixture
def diary(house):
    import_chats(house, chatgpt_chat("d", "I cried during the boiler service", "Migraines do that."), wing="Diary")
    house.wings.set_private(["Diary"], True)
    return house


def test_consent_to_reranking_is_none_to_asking(house, server, monkeypatch):
    choice = server.choice("openai")
    house.reranking.keys.save(choice, KEY)
    house.reranking.agree(house.reranking.destination(choice))
    house.reranking.turn_on(choice)
    assert house.ask(BOILER).answer is None
    with pytest.raises(PalaceError, match="not agreed"):
        house.asking.turn_on(choice)
    for name, value in {"": "openai", "_MODEL": "small", "_URL": choice.address, "_KEY": KEY}.items():
        monkeypatch.setenv(f"PALAZZO_ASK{name}", value)
    assert "not agreed" in house.ask(BOILER).notices[-1]
    assert server.requests == []


@pytest.mark.parametrize(("provider", "model"), [("anthropic", "small"), ("ollama", "renamed")])
def test_private_wings_and_secrets_never_leave(diary, server, turn_on, provider, model):
    import_chats(diary, chatgpt_chat("k", f"The boiler service portal takes {SECRET}", title=f"Key {SECRET}"))
    switch(diary.store, False)
    turn_on(provider, model)
    result = diary.ask(f"boiler service {SECRET}")
    sent = str([request.body for request in server.requests])
    assert "portal takes" in sent and not [
        word for word in ("cried", "Migraines", "Diary", SECRET[-12:]) if word in sent
    ]
    assert "cried" not in str(result.evidence)
    assert "question with" in diary.asking.recent_calls(1)[0]


def test_what_is_only_private_is_shown_and_not_sent(diary, server, turn_on):
    turn_on("google")
    assert "so the model was not sent them" in diary.ask(BOILER).notices[0]
    for result in (diary.ask("migraines"), diary.ask(BOILER, wing="Diary")):
        assert result.answer is None and "cried" in str(result.evidence) and "private" in result.notices[-1]
    assert len(server.chats) == 1


def test_an_answer_from_private_passages_stays_private(diary, server, turn_on):
    turn_on("ollama")
    server.says = "You cried [1]."
    first = diary.ask(BOILER)
    second = diary.asking.ask(Question("Hearth Ltd", wing="House", earlier=(first,)))
    assert diary.rooms.get(diary.asking.save(second, [first]).room_id).wing == "Diary"
    turn_on("openai")
    assert diary.asking.ask(Question("And who does it?", earlier=(first, second))).answer
    assert "cried" not in str(server.chats[-1].body)


def test_the_copy_for_a_web_chat_has_the_question_and_nothing_private(diary):
    import_chats(diary, chatgpt_chat("k", f"The boiler service portal takes {SECRET}"))
    copy = diary.asking.copy(BOILER)
    assert copy.has_private and copy.text.endswith(f"My question: {BOILER}")
    assert "Hearth" in copy.text and "cried" not in copy.text and SECRET[-12:] not in copy.text
    assert diary.asking.copy("migraines").text == ""
