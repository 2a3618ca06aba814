import pytest

from palazzo.importing.conversation import ImportOptions
from palazzo.importing.pipeline import Import
from tests.exports import exported, texts, write
from tests.importing.chat_files import NOON, imported, only_room, spoken

HEADER = "Conversation,Time,Author,Message"
ROWS = 'Jam,{0},AI,"Boil, then\n""test"" it"\r\nJam,{0},Human,How long?\r\n'
JAM = [("user", "How long?"), ("assistant", 'Boil, then\n"test" it')]


def history(time="2026-03-14T12:00:00", above=""):
    return f"{above}{HEADER}\r\n{ROWS.format(time)}"


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + history(),
        history(above="My Copilot chats,,,\r\n,,,\r\n") + ",,,\r\n",
        history().replace(HEADER, HEADER.upper()),
        history().replace("\r\n", "\r"),
        history(above="sep=;\r\n").replace(",", ";").replace("Boil;", "Boil,"),
        history().replace(",", "\t").replace("Boil\t", "Boil,").encode("utf-16"),
        *map(
            history,
            [
                "3/14/2026 12:00",
                "14/03/26 12:00",
                "14.03.2026 12:00",
                "3/14/2026 12:00:00 PM",
                "14-Mar-26 12:00",
                "46095.5",
            ],
        ),
        'CreatedAt,MessageContent,Author,ChatName\n3/14/2026 14:00:00 +02:00,"Boil, then\n""test"" it",AI,Jam\n'
        "3/14/2026 14:00:00 +02:00,How long?,user,Jam\n",
    ],
)
def test_however_it_was_saved_it_is_the_same_chat(palace, content):
    room = only_room(palace, "saved.csv", content)
    assert (room["room"], spoken(room), room["drawers"][0]["authored_at"]) == ("Jam", JAM, NOON)
    assert imported(palace, "original.csv", history("2026-03-14T12:00:41"))[0].messages == 0


def test_rows_sorted_oldest_first_stay_in_order(palace):
    content = f"{HEADER}\nJam,2026-03-14T12:00:00,Human,One\nJam,2026-03-14T12:00:09,AI,Two\n"
    assert texts(only_room(palace, "a.csv", content)) == ["One", "Two"]


def test_prompts_without_a_chat_get_a_room_a_day(palace):
    content = "Timestamp,ClientApp,Prompt\n2026-03-15T09:00:00,Word,Later\n2026-03-14T09:00:00,Word,Earlier\n"
    _, rooms = imported(palace, "a.csv", content)
    assert {room["room"]: spoken(room) for room in rooms} == {
        "Word, 2026-03-14": [("user", "Earlier")],
        "Word, 2026-03-15": [("user", "Later")],
    }


def test_an_ambiguous_date_is_named(palace):
    receipt, _ = imported(palace, "a.csv", history("01/02/2026 12:00"))
    assert "01/02/2026" in receipt.notices[0]


def test_the_date_order_can_be_set(palace, tmp_path):
    path = write(tmp_path / "a.csv", history("01/02/2026 12:00"))
    receipt = Import(palace.store, [path], ImportOptions(date_order="dmy")).run()
    (room,) = exported(palace)
    assert (room["drawers"][0]["authored_at"][:10], receipt.notices) == ("2026-02-01", [])


@pytest.mark.parametrize("tail", ['Tea,2026-03-13T12:00:00,AI,"Steep for', "Tea,2026-03-1"])
def test_a_cut_off_row_is_named(palace, tail):
    receipt, (room,) = imported(palace, "a.csv", history() + tail)
    assert spoken(room) == JAM
    assert "line 5" in receipt.failed[0].reason


def test_a_very_long_cell_is_whole(palace):
    text = "word " * 60_000
    assert texts(only_room(palace, "a.csv", f"{HEADER}\n,2026-03-14T12:00:00,Human,{text}\n")) == [text]
