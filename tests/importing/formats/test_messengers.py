import json
import time
import zipfile
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palazzo.importing.conversation import ImportOptions

ANDROID = """24/12/2026, 18:04 - Messages and calls are end-to-end encrypted.
24/12/2026, 18:05 - Ana: ok
24/12/2026, 18:05 - Ana: ok
24/12/2026, 18:06 - Ben: Bring:

  two chairs
24/12/2026, 18:07 - Ana changed the subject to "Trip: north"
25/12/2026, 09:00 - +44 7700 900123:<Media omitted>
"""


def telegram_message(number, text, seconds=1773489600, **more):
    row = {"id": number, "type": "message", "date": "2026-03-14T12:00:00", "date_unixtime": str(seconds)}
    return row | {"from": "Ana", "from_id": "user1", "text": text} | more


def telegram_chat(*messages, name="Ana", number=1):
    return {"name": name, "type": "personal_chat", "id": number, "messages": list(messages)}


def discord_message(number, content, stamp="2026-03-14T09:00:00+02:00", **more):
    return {
        "id": str(number),
        "type": "Default",
        "timestamp": stamp,
        "content": content,
        "author": {"name": "ana"},
    } | more


def discord_channel(*messages):
    return {"guild": {"id": "3", "name": "Club"}, "channel": {"id": "7", "name": "general"}, "messages": list(messages)}


def slack_message(number, text, **more):
    return {"type": "message", "user": "U1", "ts": f"{1773489600 + number}.000200", "text": text} | more


SLACK_LISTS = {
    "users.json": [{"id": "U1", "profile": {"real_name": "Ana"}}, {"id": "U2", "name": "ben"}],
    "channels.json": [
        {"id": f"C{number}", "name": name, "creator": "U1", "is_archived": False, "is_general": False}
        for number, name in enumerate(["café", "quiet"])
    ],
    "dms.json": [{"id": "D1", "members": ["U1", "U2"]}],
}


@pytest.fixture
def bring(palace, tmp_path):
    def run(name, content, **options):
        path = tmp_path / name
        if name.endswith(".zip"):
            with zipfile.ZipFile(path, "w") as archive:
                for inner, value in content.items():
                    archive.writestr(inner, value if isinstance(value, str) else json.dumps(value))
        else:
            text = content if isinstance(content, str | bytes) else json.dumps(content)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return palace.imports.run([path], ImportOptions(**options))

    return run


def drawers(palace, columns="speaker, kind, text"):
    return palace.store.rows(f"SELECT {columns} FROM drawers ORDER BY room_id, position")


def rooms(palace):
    return palace.store.rows("SELECT name, title FROM rooms JOIN wings ON wings.id = wing_id ORDER BY title")


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_whatsapp_android(palace, bring, encoding, end):
    receipt = bring("WhatsApp Chat with Trip (1).txt", ANDROID.replace("\n", end).encode(encoding))
    assert (receipt.added, receipt.failed, receipt.notices) == (2, [], [])
    assert rooms(palace) == [("Trip", "Trip · 2026-12-24"), ("Trip", "Trip · 2026-12-25")]
    assert drawers(palace) == [
        ("WhatsApp", "context", "Messages and calls are end-to-end encrypted."),
        ("Ana", "speech", "ok"),
        ("Ana", "speech", "ok"),
        ("Ben", "speech", "Bring:\n\n  two chairs"),
        ("WhatsApp", "context", 'Ana changed the subject to "Trip: north"'),
        ("+44 7700 900123", "attachment", "<Media omitted>"),
    ]


def test_whatsapp_ios_zip(palace, bring):
    chat = (
        "[24.12.26, 18:05:09] Zoë: \u200eNachrichten und Anrufe sind Ende-zu-Ende-verschlüsselt.\r\n"
        "\u200e[24.12.26, 18:05:10] Zoë: \u200e<Anhang: 1.jpg>\r\n"
        "[24.12.26, 18:05:11] Ben: \u200ePOLL:\nTea?\r\n"
    )
    assert not bring("renamed.zip", {"_chat.txt": chat}).failed
    assert rooms(palace) == [("Zoë", "Zoë · 2026-12-24")]
    assert drawers(palace, "kind") == [("context",), ("attachment",), ("speech",)]


@pytest.mark.parametrize(
    "start",
    [
        "12/24/26, 6:05\u202fPM - ",
        "[12/24/26, 6:05:00\u202fPM] ",
        "24/12/26 6:05\u00a0p.\u00a0m. - ",
        "24.12.2026 klo 18.05 - ",
        "24-12-2026 18:05 - ",
        "[2026-12-24 18:05:00] ",
        "2026/12/24 下午6:05 - ",
        "[2026/12/24 午後6:05:00] ",
        "2026. 12. 24. 오후 6:05 - ",
        "٢٤\u200f/١٢\u200f/٢٠٢٦، ٦:٠٥ م - ",
        "24/12/2569 18:05 - ",
        "24/12/2026, 18:05:00: ",
    ],
)
def test_whatsapp_locales(palace, bring, start):
    assert not bring("chat.txt", f"{start}Ana: one\n{start}Ben: two\n").failed
    moment = datetime(2026, 12, 24, 18, 5).astimezone().timestamp()
    assert drawers(palace, "speaker, text, authored_at") == [("Ana", "one", moment), ("Ben", "two", moment)]


@pytest.mark.parametrize(
    "name", ["WhatsApp-Chat mit Ana.txt", "Conversa do WhatsApp com Ana.txt", "与Ana的 WhatsApp 聊天.txt"]
)
def test_whatsapp_translated_file_names(palace, bring, name):
    bring(name, ANDROID)
    assert rooms(palace)[0][0] == "Ana"


def test_unclear_date_order_is_named_and_can_be_set(palace, bring):
    chat = "03/04/2026, 10:00 - Ana: hello\n"
    [notice] = bring("chat.txt", chat).notices
    assert "3/4/2026 is 2026-04-03" in notice
    [notice] = bring("chat.txt", chat, date_order="mdy").notices
    assert "undo the earlier import" in notice
    assert rooms(palace) == [("Ana", "Ana · 2026-04-03")]
    palace.imports.undo(1)
    bring("chat.txt", chat, date_order="mdy")
    assert rooms(palace) == [("Ana", "Ana · 2026-03-04")]


def test_date_order_that_runs_forward_wins_and_an_impossible_choice_is_named(palace, bring):
    assert not bring("a.txt", "03/09/2026, 10:00 - Ana: one\n04/01/2026, 10:00 - Ana: two\n").notices
    assert [title for _, title in rooms(palace)] == ["Ana · 2026-03-09", "Ana · 2026-04-01"]
    assert "cannot have the month first" in bring("b.txt", ANDROID, date_order="mdy").notices[0]


def test_impossible_date_keeps_its_message(palace, bring):
    receipt = bring("chat.txt", "Our trip\n\n" + ANDROID + "31/02/2027, 09:00 - Ana: odd\n")
    assert "without a time" in receipt.notices[0]
    assert {("Our trip", None), ("odd", None)} <= set(drawers(palace, "text, authored_at"))


def test_a_chat_sent_inside_a_chat_is_named_and_left(palace, bring, tmp_path):
    with zipfile.ZipFile(tmp_path / "inner.zip", "w") as inner:
        inner.writestr("_chat.txt", "[24.12.26, 10:00:00] Cy: someone else's")
    with zipfile.ZipFile(tmp_path / "outer.zip", "w") as outer:
        outer.writestr("_chat.txt", "[24.12.26, 18:00:00] Ana: look")
        outer.write(tmp_path / "inner.zip", "00000001-old.zip")
    assert "by itself" in palace.import_paths(tmp_path / "outer.zip").notices[0]
    assert drawers(palace, "text") == [("look",)]


def test_a_log_is_not_a_chat(palace, bring):
    bring("server.txt", "[2026-03-14 10:00:00] app.ERROR: disk\n[2026-03-14 10:00:01] app.INFO: fine\n")
    assert not palace.store.rows("SELECT 1 FROM rooms WHERE source = 'WhatsApp'")


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="The zone cannot be changed here")
def test_longer_export_under_another_name_and_zone_adds_only_the_new(bring, monkeypatch):
    old = {"id": 1, "type": "message", "date": "2026-03-14T23:50:00", "from": "Ana", "text": "late"}
    exports = {"a.txt": ANDROID, "t.json": telegram_chat(old), "d.json": discord_channel(discord_message(1, "hi"))}
    try:
        with monkeypatch.context() as patch:
            for zone in ("Pacific/Auckland", "America/Los_Angeles"):
                patch.setenv("TZ", zone)
                time.tzset()
                receipts = [bring(name, content) for name, content in exports.items()]
    finally:
        time.tzset()
    assert [(receipt.unchanged, receipt.messages) for receipt in receipts] == [(2, 0), (1, 0), (1, 0)]
    receipt = bring("b.txt", ANDROID + "25/12/2026, 09:01 - Cy: new\n")
    assert (receipt.added, receipt.updated, receipt.messages) == (0, 1, 1)


def test_telegram_account(palace, bring):
    service = {"id": 1, "type": "service", "date_unixtime": "1773489500", "actor": "Ana", "action": "create_group"}
    chat = telegram_chat(
        service | {"title": "Hike"},
        telegram_message(2, ["See ", {"type": "text_link", "text": "this", "href": "https://example.org"}]),
        telegram_message(3, "", 1773589600, photo="(File not included.)", **{"from": None}),
    )
    account = {
        "about": "Your data",
        "personal_information": {"user_id": 1},
        "contacts": {"list": [{"phone_number": "1"}] * 2000},
        "chats": {"list": [chat, telegram_chat(name="Nobody", number=2)]},
        "left_chats": {"list": [telegram_chat(telegram_message(1, "bye"), name="Old", number=3)]},
    }
    receipt = bring("result.json", account)
    assert (receipt.added, receipt.empty, receipt.failed) == (3, 1, [])
    assert drawers(palace, "role, speaker, kind, text") == [
        ("other", "Ana", "context", "create group · Hike"),
        ("user", "Ana", "speech", "See this"),
        ("user", "Ana", "attachment", "https://example.org"),
        ("user", "Deleted account", "attachment", "photo"),
        ("user", "Ana", "speech", "bye"),
    ]
    assert bring("single.json", json.dumps(chat, sort_keys=True)).unchanged == 2


def test_cut_off_or_damaged_chat_keeps_the_good_messages(palace, bring):
    text = json.dumps(telegram_chat(*(telegram_message(n, f"word{n}") for n in range(4))))
    receipt = bring("result.json", text.replace('"word1"', "word1")[:-30])
    assert len(receipt.failed) == 2
    assert drawers(palace, "text") == [("word0",), ("word2",)]


def test_telegram_html_says_once_what_to_download(bring):
    page = '<!DOCTYPE html><title>Exported Data</title><div class="page_wrap"><div class="history">Hi</div></div>'
    pages = {"Export/messages.html": page, "Export/messages2.html": page}
    receipt = bring("html.zip", pages)
    assert [("Machine-readable JSON" in failure.reason) for failure in receipt.failed] == [True]
    assert not receipt.added
    assert not bring("both.zip", pages | {"Export/result.json": telegram_chat(telegram_message(1, "Hi"))}).failed


def test_slack(palace, bring):
    link = "https://files.slack.com/a.pdf?t=xoxe-123-abc"
    day = [
        slack_message(1, "<@U1> has joined the channel", subtype="channel_join"),
        slack_message(
            2, f"Q&amp;A, <@U2>? &amp;lt; <#C1> <{link}|plan>", files=[{"name": "a.pdf", "url_private": link}]
        ),
        slack_message(3, "", user=None, username="ci", blocks=[{"type": "section", "text": {"text": "Build passed"}}]),
    ]
    files = {"café/2026-03-14.json": day, "D1/2026-03-14.json": [slack_message(1, "psst")]}
    receipt = bring("slack.zip", {f"top/{name}": value for name, value in (SLACK_LISTS | files).items()})
    assert (receipt.added, receipt.empty, receipt.failed) == (2, 1, [])
    assert rooms(palace) == [("Ana, ben", "Ana, ben · 2026-03-14"), ("café", "café · 2026-03-14")]
    assert drawers(palace)[1:] == [
        ("Ana", "context", "@Ana has joined the channel"),
        ("Ana", "speech", "Q&A, @ben? &lt; #quiet plan (https://files.slack.com/a.pdf)"),
        ("Ana", "attachment", "a.pdf"),
        ("ci", "speech", "Build passed"),
    ]


def test_slack_names_a_damaged_day(bring):
    files = {"café/2026-03-14.json": "oops", "café/2026-03-15.json": [slack_message(1, "fine")]}
    receipt = bring("slack.zip", SLACK_LISTS | files)
    assert (receipt.added, [failure.source for failure in receipt.failed]) == (1, ["2026-03-14.json"])


def test_discord_parts_join_and_newest_first_is_turned(palace, bring):
    later = [
        discord_message(10, "", "2026-03-14T09:02:00+02:00", forwardedMessage={"content": "passed on"}),
        discord_message(9, "", "2026-03-14T09:01:00+02:00", embeds=[{"description": "from a bot"}]),
    ]
    bring("general [part 2].json", discord_channel(*later))
    receipt = bring("general.json", discord_channel(discord_message(8, "Joined the server.", type="GuildMemberJoin")))
    assert (receipt.updated, rooms(palace)) == (1, [("Club", "general · 2026-03-14")])
    assert drawers(palace, "kind, text") == [
        ("context", "Joined the server."),
        ("speech", "from a bot"),
        ("speech", "passed on"),
    ]


SEEDS = [
    ANDROID,
    json.dumps({"about": "", "chats": {"list": [telegram_chat(telegram_message(1, ["a", {"text": "b"}], poll={}))]}}),
    json.dumps(discord_channel(discord_message(1, "a", embeds=[{"fields": [{"name": "b"}]}]))),
    json.dumps([slack_message(1, "<@U1> a", blocks=[{"elements": [{"type": "user", "user_id": "U1"}]}])]),
]
SPLICES = st.sampled_from([b"null", b"[]", b"{}", b'"', b"-1", b"1e999", b"99", b"\n", b"\0", b","]) | st.binary(
    max_size=4
)


@pytest.mark.parametrize("seed", SEEDS, ids=["whatsapp", "telegram", "discord", "slack"])
@given(edits=st.lists(st.tuples(st.integers(0, 400), st.integers(0, 12), SPLICES), min_size=1, max_size=4))
def test_mutated_input_ends_in_data_or_a_named_failure(bring, seed, edits):
    content = seed.encode()
    for at, length, splice in edits:
        at %= len(content) + 1
        content = content[:at] + splice + content[at + length :]
    receipt = bring("export.dat", content)
    assert receipt.failed or receipt.added + receipt.updated + receipt.unchanged + receipt.empty
