import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from palazzo.importing.readers.text_files import HEAD_BYTES, decode, detect_encoding
from tests.exports import chatgpt_chat, texts
from tests.importing.chat_files import code_line, imported, jsonl

# A code page, a short text, and more of it.
SAMPLES = {
    "polish": (
        "cp1250",
        "Cześć, będę jutro o ósmej. Weź ze sobą książkę.",
        "Wczoraj pojechaliśmy nad jezioro, żeby odpocząć po ciężkim tygodniu. Dzieci kąpały się aż do wieczora.",
    ),
    "czech": (
        "cp1250",
        "Ahoj, přijdu zítra večer. Můžeš mi půjčit klíče?",
        "Včera jsme jeli k řece, abychom si odpočinuli po těžkém týdnu. Děti se koupaly až do večera.",
    ),
    "french": (
        "cp1252",
        "Où est la crème brûlée?",
        "Hier, après une semaine très chargée, nous sommes allés au lac et nous avons dîné près de la forêt.",
    ),
    "greek": (
        "cp1253",
        "Καλημέρα, θα έρθω αύριο το βράδυ με τα κλειδιά.",
        "Χθες πήγαμε στη θάλασσα για να ξεκουραστούμε μετά από μια δύσκολη εβδομάδα. Ο καιρός ήταν υπέροχος.",
    ),
    "russian": (
        "cp1251",
        "Завтра мы поедем на дачу и будем собирать яблоки в саду.",
        "Вчера мы ездили на озеро, чтобы отдохнуть после тяжёлой недели. Дети купались до самого вечера.",
    ),
    "chinese": (
        "gb18030",
        "我们下个月去杭州旅行，先把酒店订好，再买火车票。",
        "昨天我们去湖边休息，天气非常好，孩子们一直游到傍晚。后来我们在邻居推荐的一家小饭馆吃了晚饭。",
    ),
    "taiwanese": ("cp950", "我們下個月去台南旅行，先把飯店訂好，再買火車票。", "昨天天氣很好，孩子們一直玩到傍晚。"),
}
FILES = {
    "note.txt": lambda text: text,
    "_chat.txt": lambda text: f"24/03/2026, 10:00 - Ana: {text}\n",
    "chats.json": lambda text: json.dumps([chatgpt_chat("a", text)], ensure_ascii=False),
    "page.html": lambda text: f"<html><head><style>p{{margin:0}}</style></head><body><p>{text}</p></body>",
}


def read(content):
    return "".join(decode([content], detect_encoding(content[:HEAD_BYTES])[0]))


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("language", SAMPLES)
def test_short_and_long_texts_are_read_rightly(palace, language, name):
    code_page, short, more = SAMPLES[language]
    for text in (short, " ".join([short, more] * 30)):
        for encoding in ("utf-8", "utf-8-sig", "utf-16", code_page):
            assert read(FILES[name](text).encode(encoding)) == FILES[name](text)
    receipt, (room,) = imported(palace, name, FILES[name](short).encode(code_page))
    assert texts(room) == [short]
    assert [notice.code for notice in receipt.notices] == ["importing.not_utf8"]


@given(st.text(st.characters(min_codepoint=1, codec="utf-8", exclude_characters="\ufeff")))
@example("€5")
@example("ÄÖÜ")
@example("<meta charset=cp1252> at the café")
def test_valid_utf8_is_never_garbled(text):
    assert read(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("padding", [*range(4), *range(HEAD_BYTES - 4, HEAD_BYTES + 1)])
def test_the_head_may_be_ascii_or_end_inside_a_character(encoding, padding):
    text = ("a b " * HEAD_BYTES)[:padding] + "部署🎉 " * 9000
    assert read(text.encode(encoding)) == text


def test_a_byte_that_cannot_be_decoded_is_reported_and_what_came_before_is_kept(palace):
    lines = jsonl([code_line("a", None, "user", "café " * 20_000), code_line("b", "a", "user", "lost")])
    receipt, (room,) = imported(palace, "session.jsonl", lines.encode().replace(b"lost", b"\xff"))
    assert texts(room) == ["café " * 20_000]
    assert "not valid utf-8 text" in receipt.failed[0].reason


def test_a_log_that_ends_inside_a_character_waits_for_the_rest(palace):
    lines = jsonl([code_line("a", None, "user", "我们"), code_line("b", "a", "user", "部署")]).encode()
    receipt, (room,) = imported(palace, "session.jsonl", lines[: lines.index("署".encode()) + 1])
    assert (texts(room), receipt.failed) == (["我们"], [])
    assert ["not finished" in notice for notice in receipt.notices] == [True]
