"""The chats are invented, and whether each is a repeat is model-labelled."""

import pytest

from palazzo.base.errors import InvalidRequest
from palazzo.editing.adding import add_drawer
from palazzo.knowledge.diaries import Diaries
from palazzo.knowledge.graph.facts import Facts
from palazzo.knowledge.repeats import finding
from palazzo.store.audience import Audience
from tests.editing.chats import contents
from tests.exports import START, chatgpt_chat, import_chats
from tests.palaces import InternalPalace

SAID = "I was diagnosed with ulcerative colitis and my consultant, Dr Okonkwo, prescribed mesalazine."
REPEAT = "You were diagnosed with **ulcerative colitis**, so avoid raw onions."


def two_chats(palace, said, answer, reply="Noted.", asked="What do you know?"):
    source = chatgpt_chat("source", said, reply, title="Source")
    import_chats(palace, source, chatgpt_chat("other", asked, answer, title="Other", start=START + 900))
    return [room.room_id for room in palace.rooms.list() if room.title == "Source"]


def all_that_assistants_read(palace):
    with InternalPalace.open_for(Audience.ASSISTANT, palace.folder) as assistant:
        return f"{contents(assistant)} {Facts(assistant.store).timeline().items}"


@pytest.fixture
def source(palace):
    """A room that a conversation, a note, a diary entry and a fact repeat."""
    source = two_chats(palace, SAID, REPEAT)
    for entry in ("Fixed the parser.", "The user has ulcerative colitis.", "Tidied the tests."):
        Diaries(palace.store).write("Claude", entry)
    add_drawer(palace.store, "Memory", "People", "Their consultant is Dr Okonkwo.", speaker="Claude")
    Facts(palace.store).add("user", "has_condition", "ulcerative colitis")
    Facts(palace.store).add("user", "likes", "rowing")
    return source


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        (SAID, f"You wrote:\n> {SAID}"),
        (SAID, REPEAT),
        (SAID, "Given your ulcerative colitis, avoid raw onions."),
        (SAID, "Ask Okonkwo about that."),
        ("I have bipolar disorder.", "Since you have bipolar disorder, sleep matters."),
        ("The safe opens with 7391.", "Try 7391."),
        ("My account is 4471 9023 5518.", "It is 447190235518."),
        ("Call her on 07700900461", "Her number: 0770 090 0461"),
        ("I earn 87350 now", "With $87,350 a year you can."),
        ("wifi password is tr0ub4dor-x9", "Use `TR0UB4DOR-X9`."),
        ("write to k.varga@example.org", "I would mail k.varga@example.org."),
        ("我上周被确诊为甲状腺乳头状癌，下个月做手术。", "你提到过被确诊为甲状腺乳头状癌。"),
        ("保险箱密码是837261", "密码为８３７２６１。"),
        ("先月、潰瘍性大腸炎と診断されました。", "あなたは潰瘍性大腸炎と診断されています。"),
        ("지난달에 궤양성 대장염 진단을 받았어요", "궤양성 대장염 진단을 받으셨죠."),
        ("Мне поставили диагноз рассеянный склероз.", "Вам поставили диагноз «рассеянный склероз»."),
        ("تم تشخيصي بمرض التصلب المتعدد الشهر الماضي", "قلت إنك مصاب بمرض التصلب المتعدد الشهر الماضي"),
        ("मुझे पिछले महीने मधुमेह का पता चला", "आपको पिछले महीने मधुमेह का पता चला था।"),
    ],
)
def test_a_repeat_is_listed(palace, said, answer):
    source = two_chats(palace, said, answer)
    [place] = palace.rooms.repeats(source).places
    assert (place.kind, place.title, [place.source_room_id]) == ("message", "Other", source)
    assert place.snippet.strip("…") in " ".join(answer.split())


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("Thanks, that is very helpful! Can you tell me more?", "Thanks, that is very helpful! Can you tell me more?"),
        ("We met on 2024-03-14 at 10:30 and paid 1,000.", "On 2024-03-14 at 10:30 it cost 1,000."),
        ("A 30-minute walk on Monday, in the 1990s.", "The 1990s had a 30-minute show each Monday."),
        (SAID, "A consultant can tell you what was prescribed."),
        ("Plan my trip to Lisbon.", "Lisbon is sunny, as you say."),
        ("你好，请问有什么建议吗？", "你好，请问需要什么帮助？"),
        ('" OR NEAR( * \0 \ud800', '" OR NEAR( *'),
    ],
)
def test_common_words_are_not(palace, said, answer):
    stock = " As an AI language model, I don't have personal opinions. Let me know if you have any other questions!"
    source = two_chats(palace, said, answer + stock, stock, asked="Is it warm in Lisbon?")
    assert palace.rooms.repeats(source) == finding.Repeats([], is_complete=True)


def test_hiding_takes_the_chosen_repeats_along_in_one_step(palace, source):
    before = contents(palace), all_that_assistants_read(palace), palace.wings.list()
    places = palace.rooms.repeats(source).places
    assert sorted(place.kind for place in places) == ["diary", "fact", "message", "note"]
    palace.rooms.make_private(source, including=places)
    seen = all_that_assistants_read(palace)
    assert not any(word in seen for word in ("colitis", "Okonkwo"))
    assert all(words in seen for words in ("Fixed the parser.", "Tidied the tests.", "rowing"))
    assert palace.rooms.repeats(source).places == []
    palace.history.undo()
    assert (contents(palace), all_that_assistants_read(palace), palace.wings.list()) == before


def test_a_wing_lists_what_is_outside_it(palace, source):
    places = palace.wings.repeats(["ChatGPT"]).places
    assert sorted(place.kind for place in places) == ["diary", "fact", "note"]
    palace.wings.set_private(["ChatGPT"], True, including=[place for place in places if place.kind != "note"])
    seen = all_that_assistants_read(palace)
    assert ("colitis" in seen, "Okonkwo" in seen) == (False, True)


def test_erasing_reaches_repeats_in_private_wings_too(palace, source):
    palace.wings.set_private(["Memory"], True)
    places = palace.trash.repeats(source).places
    with pytest.raises(InvalidRequest):
        palace.trash.erase(source, from_trash=True, including=places)
    assert palace.trash.repeats(source).places == places
    assert palace.trash.erase(source, including=places).is_finished
    files = b"".join(file.read_bytes() for file in palace.folder.glob("palace.sqlite3*")).lower()
    assert (b"colitis" in files, b"okonkwo" in files) == (False, False)
    assert contents(palace)["ChatGPT", "Other"] == ("What do you know?",)


def test_a_quick_look_says_when_it_left_something_out(palace, monkeypatch):
    monkeypatch.setattr(finding, "QUICK_CHARACTERS", 120)
    source = chatgpt_chat("source", SAID, "Noted.", "Something else. " * 7, title="Source")
    import_chats(palace, source, chatgpt_chat("other", "Well?", REPEAT, start=START + 900))
    room = [palace.rooms.titled("Source", 1)[0].room_id]
    assert palace.rooms.repeats(room) == finding.Repeats([], is_complete=False)
    thorough = palace.rooms.repeats(room, thorough=True)
    assert (len(thorough.places), thorough.is_complete) == (1, True)
