import json

import pytest

NOON = 1773489600


@pytest.fixture
def bring(palace, tmp_path):
    def run(content):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        path.write_text(json.dumps(content), encoding="utf-8")
        receipt = palace.imports.add(path)
        assert not receipt.failed
        return receipt

    return run


def rooms(palace):
    rows = palace.store.rows("SELECT room_id, text FROM drawers WHERE current ORDER BY room_id, position")
    return [[text for room, text in rows if room == number] for number in dict(rows)]


def plain(title, *texts, **more):
    drawers = [{"text": text, "message_id": str(number)} for number, text in enumerate(texts, 1)]
    return {"room": title, "wing": "Chats", "conversation_id": "1", "drawers": drawers} | more


def telegram(*messages):
    rows = [
        {"id": number, "type": "message", "date_unixtime": str(NOON + seconds), "from": speaker, "text": text}
        | ({"edited_unixtime": str(NOON + edited[0])} if edited else {})
        for number, seconds, speaker, text, *edited in messages
    ]
    return {"name": "Ana", "type": "personal_chat", "id": 7, "messages": rows}


def chatgpt(title, updated):
    message = {"id": "m", "author": {"role": "user"}, "create_time": NOON, "content": {"parts": ["Hello"]}}
    return [{"id": "abc", "title": title, "update_time": NOON + updated, "mapping": {"m": {"message": message}}}]


@pytest.mark.parametrize("titles", [("Boats", "Bees"), ("Chat", "Chat")])
def test_two_files_that_both_count_from_one(palace, bring, titles):
    one, two = ["Hello", "About boats", "They float"], ["Hello", "About bees", "They fly"]
    bring(plain(titles[0], *one))
    assert bring(plain(titles[1], *two)).added == 1
    assert bring(plain(titles[1], *two, "And sting")).messages == 1
    assert bring(plain(titles[0], *one)).unchanged == 1
    assert rooms(palace) == [one, [*two, "And sting"]]


def test_the_second_is_found_after_the_first_is_undone_or_erased(palace, bring):
    one, two = plain("Boats", "a", "b"), plain("Bees", "c", "d")
    bring(one)
    bring(two)
    palace.imports.undo(1)
    assert bring(two).unchanged == 1
    bring(one)
    palace.trash.erase([room.room_id for room in palace.rooms.list() if room.title == "Boats"])
    assert (bring(one).erased, bring(two).unchanged, bring(plain("Cats", "e", "f")).added) == (1, 1, 1)


def test_a_fact_stays_with_its_own_conversation(palace, bring):
    bring(plain("Boats", "a", "b"))
    bring(plain("Bees", "c", "d", facts=[{"subject": "Bo", "predicate": "keeps", "object": "bees"}]))
    assert palace.store.rows("SELECT title FROM facts JOIN rooms r ON r.id = room_id") == [("Bees",)]


@pytest.mark.parametrize("first_id", [1, 500])
def test_two_telegram_accounts_with_one_friend(palace, bring, first_id):
    home = telegram((1, 0, "Ana", "ok"), (2, 60, "Bo", "Dinner at six"))
    work = telegram((first_id, 20, "Ana", "ok"), (first_id + 1, 90, "Bo at work", "The report is late"))
    assert [bring(export).messages for export in (home, work, home, work)] == [2, 2, 0, 0]
    assert rooms(palace) == [["ok", "Dinner at six"], ["ok", "The report is late"]]


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 2, 0, 1), (2, 0, 2, 1)])
def test_the_newest_edit_stays_current(palace, bring, order):
    exports = [(1, 0, "Ana", "at five"), (1, 0, "Ana", "at six", 100), (1, 0, "Ana", "at seven", 200)]
    for number in order:
        bring(telegram(exports[number], (2, 10, "Bo", "fine")))
    assert rooms(palace) == [["at seven", "fine"]]
    assert palace.store.value("SELECT count(*) FROM drawers") == 4


def test_an_edit_stands_in_a_palace_that_kept_no_times_of_change(palace, bring):
    bring(telegram((1, 0, "Ana", "at six", 100)))
    with palace.store.writing() as db:
        db.execute("DELETE FROM source_changes")
    bring(telegram((1, 0, "Ana", "at five")))
    assert rooms(palace) == [["at six"]]


def test_after_undo_an_edit_is_no_longer_the_newest(palace, bring):
    for message in [("at five",), ("at seven", 200)]:
        bring(telegram((1, 0, "Ana", *message)))
    palace.imports.undo(2)
    bring(telegram((1, 0, "Ana", "at six", 100)))
    assert rooms(palace) == [["at six"]]


def test_the_newest_title_stays(palace, bring):
    steps = [
        ("Two", 2, "Two"),
        ("One", 1, "Two"),
        ("Two", 4, "Two"),
        ("Three", 3, "Two"),
        ("Five", 5, "Five"),
    ]
    for title, updated, shown in steps:
        bring(chatgpt(title, updated))
        assert [room.title for room in palace.rooms.list()] == [shown]
