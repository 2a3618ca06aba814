"""Words in unusual fields are kept, under their real speaker, and other products' files are refused by name."""

import io
import json
import os

import pytest
from pypdf import PdfWriter
from pypdf.annotations import FreeText, Link, Text
from pypdf.generic import DictionaryObject, NameObject, TextStringObject

from tests.exports import chatgpt_chat, chatgpt_node, chatgpt_tree, exported, import_chats, texts, write, zipped
from tests.importing.chat_files import SESSION, at, claude_message, imported, jsonl, only_room, spoken
from tests.importing.formats.test_attached_files import discord, telegram
from tests.importing.formats.test_documents import docx, paragraph, pdf

PROSE = "The marmot prefers the upper meadow"
NEW = {"new_thing": {"items": [{"body": PROSE, "id": "a1b2c3d4-e5f6", "link": "https://example.org/a"}]}}


def line(key, parent, kind, content, session=SESSION, second=0, **fields):
    ids = {"uuid": key, "parentUuid": parent, "sessionId": session}
    return {**ids, "type": kind, "timestamp": at(second), "message": {"role": kind, "content": content}, **fields}


def codex(*payloads):
    return jsonl({"timestamp": at(0), "type": "response_item", "payload": payload} for payload in payloads)


def prompt(text):
    return {"type": "message", "role": "user", "content": [{"type": "input_text", "text": text}]}


def slack(**fields):
    message = {"type": "message", "user": "U1", "ts": "1773480000.1", "text": "Hello", **fields}
    return zipped({"channels.json": [{"id": "C1", "name": "garden"}], "garden/2026-03-14.json": [message]})


WITH_A_NEW_FIELD = {
    "chatgpt.json": [
        chatgpt_tree("a", [chatgpt_node("m", "root", "user", "Hello", metadata={"state": json.dumps(NEW)})], "m")
    ],
    "claude.json": [{"uuid": "a", "chat_messages": [claude_message("m", None, "human", "Hello", **NEW)]}],
    "claude-top.json": [{"uuid": "a", "chat_messages": [claude_message("m", None, "human", "Hello")], **NEW}],
    "deepseek.json": {
        "id": "a",
        "messages": [{"id": 1, "fragments": [{"type": "REQUEST", "content": "Hello"}], **NEW}],
    },
    "grok.json": {
        "conversations": [{"responses": [{"response": {"_id": "m", "sender": "human", "message": "Hello", **NEW}}]}]
    },
    "webui.json": [{"id": "a", "chat": {"history": {"messages": {"m": {"role": "user", "content": "Hello", **NEW}}}}}],
    "gemini.json": [{"header": "Gemini Apps", "title": "Prompted Hello", "time": at(0), **NEW}],
    "result.json": telegram(text="Hello", **NEW),
    "discord.json": discord("")
    | {"messages": [{"id": "1", "timestamp": at(0), "author": {}, "content": "Hello", **NEW}]},
    "slack.zip": slack(**NEW),
    "message_1.json": {
        "title": "Noor",
        "messages": [{"sender_name": "Noor", "timestamp_ms": 1773480000000, "content": "Hello", **NEW}],
    },
    "claude-code.jsonl": jsonl([line("a", None, "user", "Hello", **NEW)]),
    "rollout-2026-03-14.jsonl": codex(prompt("Hello") | NEW),
    "cursor.jsonl": jsonl([{"role": "user", "message": {"content": "Hello"}, **NEW}]),
}


@pytest.mark.parametrize("name", WITH_A_NEW_FIELD)
def test_prose_that_no_reader_took_is_kept_and_is_nobodys_speech(palace, name):
    room = only_room(palace, name, WITH_A_NEW_FIELD[name])
    assert [(d["kind"], d["text"]) for d in room["drawers"]] == [("speech", "Hello"), ("context", PROSE)]
    assert only_room(palace, name, WITH_A_NEW_FIELD[name]) == room


def test_lines_of_an_unknown_kind_are_counted_and_alone_are_a_failure(palace):
    unknown = {"type": "voice-memo", "uuid": "b", "parentUuid": "a", "words": PROSE}
    receipt, rooms = imported(palace, "alone.jsonl", jsonl([unknown]))
    assert (rooms, "voice-memo" in receipt.failed[0].reason) == ([], True)
    receipt, _ = imported(palace, "s.jsonl", jsonl([line("a", None, "user", "Hello"), unknown]))
    assert (receipt.failed, "1 record with text" in receipt.notices[0]) == ([], True)


def test_a_chat_whose_messages_all_yield_nothing_is_a_failure_that_keeps_the_words(palace):
    receipt, [room] = imported(palace, "c.json", [{"uuid": "a", "chat_messages": [{"uuid": "m", "said": PROSE}]}])
    assert (texts(room), "does not know" in receipt.failed[0].reason) == ([PROSE], True)


@pytest.mark.parametrize("place", ["metadata", "text", "both"])
def test_a_research_report_is_the_assistants_answer_with_its_sources(palace, place):
    cited = {
        "content_references": [{"matched_text": "[c]", "items": [{"title": "Voles", "url": "https://example.org/v"}]}]
    }
    state = json.dumps(
        {"report_message": {"id": "r", "content": {"parts": ["# Voles\n\nThey dig.[c]"]}, "metadata": cited}}
    )
    nodes = [
        chatgpt_node("q", "root", "user", "Research voles"),
        chatgpt_node(
            "a", "q", "tool", "", metadata={"chatgpt_sdk": {"widget_state": state if place != "text" else "{}"}}
        ),
        chatgpt_node("b", "a", "tool", f"The state is: {state}" if place != "metadata" else ""),
    ]
    room = only_room(palace, "conversations.json", [chatgpt_tree("c", nodes, "b")])
    assert spoken(room) == [("user", "Research voles"), ("assistant", "# Voles\n\nThey dig.[c]")]
    assert room["drawers"][-1]["sources"] == [{"title": "Voles", "url": "https://example.org/v"}]


def test_telegram_s_rich_blocks_of_any_kind(palace):
    def plain(text):
        return {"type": "plain", "text": text}

    joined = {"type": "concat", "text": [plain("Sow "), {"type": "bold", "text": plain("early")}]}
    blocks = [
        {"type": "details", "title": plain("Tips"), "blocks": [{"type": "paragraph", "text": joined}]},
        {"type": "table", "rows": [{"cells": [{"text": plain("Leek")}, {"text": plain("3.20")}]}]},
        {"type": "not yet invented", "caption": {"text": plain("By Ivo")}},
    ]
    room = only_room(palace, "result.json", telegram(rich_message={"blocks": blocks}))
    assert texts(room, kind="speech") == ["Tips\nSow early\nLeek | 3.20\nBy Ivo"]


def test_a_trimmed_telegram_export(palace):
    message = {"id": 1, "type": "message", "date": "2026-03-14T09:00:00", "from": "Noor", "text": "Hello"}
    assert texts(only_room(palace, "result.json", {"name": "Noor", "messages": [message]})) == ["Hello"]


def test_slack_s_tables_forwards_and_nameless_bots(palace):
    table = {"type": "table", "rows": [[{"type": "raw_text", "text": "Leek"}, {"type": "raw_text", "text": "3.20"}]]}
    forward = {"is_share": True, "author_name": "Ivo", "text": "New gate code", "files": [{"name": "gate.pdf"}]}
    room = only_room(palace, "slack.zip", slack(user=None, bot_id="B7", blocks=[table], attachments=[forward]))
    assert [(d["speaker"], d["label"], d["text"]) for d in room["drawers"]] == [
        ("Bot B7", None, "Hello"),
        ("Bot B7", None, "Leek | 3.20"),
        ("Bot B7", "Forwarded from Ivo", "New gate code"),
        ("Bot B7", "gate.pdf", "gate.pdf"),
    ]


@pytest.mark.parametrize(
    ("folder", "source"), [("your_facebook_activity", "Messenger"), ("your_instagram_activity", "Instagram")]
)
def test_meta_s_garbled_text_is_mended_and_its_files_are_one_chat(palace, folder, source):
    def garbled(text):
        return text.encode().decode("latin-1")

    def part(*messages, title="Zoë"):
        said = [
            {"sender_name": garbled("Zoë"), "timestamp_ms": 1773480000000 + second * 1000, **rest}
            for second, rest in messages
        ]
        return {"participants": [], "messages": said, "title": garbled(title), "thread_path": "inbox/zoe_1234567"}

    thread = f"{folder}/messages/inbox/zoe_1234567"
    files = {
        f"{thread}/message_1.json": part(
            (3, {"photos": [{"uri": f"{thread}/photos/9.jpg"}]}), (2, {"content": garbled("Привет 🌱")})
        ),
        f"{thread}/message_2.json": part((1, {"content": "café, not garbled"})),
        f"{thread}/photos/9.jpg": b"\xff\xd8\xff\0",
    }
    room = only_room(palace, "meta.zip", zipped(files))
    assert (room["source"], room["wing"], texts(room, kind="speech")) == (
        source,
        "Zoë",
        ["café, not garbled", "Привет 🌱"],
    )
    assert room["drawers"][-1]["attachments"][0]["bytes"] == 4
    files[f"{thread}/message_2.json"] = part((1, {"content": "café, not garbled"}), title="Renamed")
    assert texts(only_room(palace, "later.zip", zipped(files))) == texts(room)


def test_messenger_s_encrypted_chats_are_not_garbled(palace):
    message = {
        "senderName": "Zoë",
        "timestamp": 1773480000000,
        "text": "Ã© is mojibake",
        "media": [],
        "isUnsent": False,
    }
    room = only_room(
        palace, "Zoë_3.json", {"participants": ["Zoë", "Ivo"], "threadName": "Zoë_3", "messages": [message]}
    )
    assert (room["wing"], texts(room)) == ("Zoë", ["Ã© is mojibake"])


@pytest.mark.parametrize("wrap", [list, lambda chats: {"success": True, "data": chats}])
def test_qwen_s_phases(palace, wrap):
    phases = [
        {"phase": "thinking_summary", "content": "", "extra": {"summary_thought": {"content": ["Hmm"]}}},
        {"phase": "web_search", "extra": {"web_search_info": [{"url": "https://example.org", "title": "Leeks"}]}},
        {"phase": "answer", "content": "In March.[[1]]"},
    ]
    messages = {
        "u": {"role": "user", "content": "When?"},
        "a": {"role": "assistant", "content": "", "content_list": phases, "parentId": "u"},
    }
    room = only_room(
        palace, "export.json", wrap([{"id": "q", "chat": {"history": {"messages": messages, "currentId": "a"}}}])
    )
    assert (room["source"], room["url"], texts(room)) == (
        "Qwen",
        "https://chat.qwen.ai/c/q",
        ["When?", "Hmm", "In March.[[1]]"],
    )
    assert palace.reading.room("r1").blocks[-1].text == "In March.[[1]](https://example.org)"


MAIL = "From: Ivo <ivo@example.org>\nTo: noor@example.org\nSubject: Hi\nMIME-Version: 1.0\n\nSGk=\n"
OTHER_PRODUCTS = {
    "context.jsonl": ("Kimi Code", jsonl([{"role": "user", "content": "Hi"}, {"type": "context.append_message"}])),
    "chat.jsonl": (
        "Qwen Code",
        jsonl([line("a", None, "user", "") | {"message": {"role": "user", "parts": [{"text": "Hi"}]}}]),
    ),
    "session.json": ("OpenCode", {"info": {}, "messages": [{"info": {"sessionID": "s", "role": "user"}, "parts": []}]}),
    "Inbox": ("e-mail", "From ivo@example.org Fri Mar 14 09:05:00 2025\n" + MAIL),
    "note.eml": ("e-mail", MAIL),
    "chats.zip": (
        "seems to hold conversations",
        zipped({"README.md": "Your data", "data/1.json": [{"from": "Ivo", "body": "Hi"}]}),
    ),
}


@pytest.mark.parametrize("name", OTHER_PRODUCTS)
def test_another_product_s_file_is_refused_by_name(palace, name):
    product, content = OTHER_PRODUCTS[name]
    receipt, rooms = imported(palace, name, content)
    assert (rooms, [product in failure.reason for failure in receipt.failed]) == ([], [True])


def test_a_stray_line_goes_to_its_own_session_and_a_foreign_summary_names_nothing(palace, tmp_path):
    summary = {"type": "summary", "summary": "About pumps", "leafUuid": "a1"}
    write(
        tmp_path / "p/a.jsonl",
        jsonl([line("a1", None, "user", "Pump?", "a"), line("b2", "b1", "user", "And VAT", "b", 9)]),
    )
    write(tmp_path / "p/b.jsonl", jsonl([summary, line("b1", None, "user", "Invoice?", "b")]))
    palace.import_paths([tmp_path / "p"])
    rooms = {room["room"]: texts(room, current=True) for room in exported(palace)}
    assert rooms == {"Pump?": ["Pump?"], "Invoice?": ["Invoice?", "And VAT"]}


def test_what_was_typed_into_a_dialog_is_speech_and_nothing_else_in_a_result_is(palace):
    def result(key, text, **fields):
        return [{"type": "tool_result", "tool_use_id": key, "content": text, **fields}]

    refusal = "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n"
    questions = {"questions": [{"question": "Which?", "options": [{"label": "Red"}, {"label": "Blue"}]}]}
    answers = 'User has answered your questions: "Which?"="Red, Blue", "Why?"="It hides "rust"". You can now continue.'
    lines = [
        line("a", None, "assistant", [{"type": "tool_use", "id": "q", "name": "AskUserQuestion", "input": questions}]),
        line("b", "a", "user", result("q", answers)),
        line("c", "b", "user", result("t", f"{refusal}Keep that column", is_error=True)),
        line("d", "c", "user", result("u", f"{refusal}This is only a file that was read")),
    ]
    room = only_room(palace, "s.jsonl", jsonl(lines))
    assert spoken(room) == [("user", 'It hides "rust"'), ("user", "Keep that column")]


@pytest.mark.parametrize(
    "text",
    [
        "# Files mentioned by the user:\n\n## a.png: /tmp/a.png\n\n## My request:\nMove the shed",
        '<in-app-browser-context source="x">A tab is open</in-app-browser-context>\nMove the shed',
    ],
)
def test_what_codex_puts_around_a_request_is_context(palace, text):
    room = only_room(palace, "rollout-2026-03-14.jsonl", codex(prompt(text)))
    assert (room["room"], spoken(room)) == ("Move the shed", [("user", "Move the shed")])


def test_a_direction_mark_does_not_make_android_speech_a_notice(palace):
    room = only_room(palace, "WhatsApp Chat with Ivo.txt", "14/03/2025, 09:06 - Ivo: \u200eBehind the shed")
    assert texts(room, kind="speech") == ["\u200eBehind the shed"]


def maths(name, **parts):
    inner = "".join(
        f"<m:{key}>{value if '<' in value else f'<m:r><m:t>{value}</m:t></m:r>'}</m:{key}>"
        for key, value in parts.items()
    )
    return f"<m:{name}>{inner}</m:{name}>"


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        ("<w:r><w:t>2</w:t></w:r>" + maths("f", num="1", den="2"), "2 1/2"),
        (maths("f", num="a+b", den=maths("sSup", e="10", sup="-3")), "(a+b)/(10^(-3))"),
        (maths("rad", deg="3", e="27"), "√[3](27)"),
        (maths("sSubSup", e="x", sub="1", sup="2"), "x_1^2"),
        (maths("d", e="1") + maths("m", mr="<m:e><m:t>1</m:t></m:e><m:e><m:t>2</m:t></m:e>"), "(1)1, 2"),
        ('<w:r><w:t>10</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>3</w:t></w:r>', "10^3"),
        ('<w:r><w:t>1</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>st</w:t></w:r>', "1st"),
    ],
)
def test_word_s_equations_keep_their_parts_apart(palace, xml, text):
    assert texts(only_room(palace, "a.docx", docx(f"<w:p>{xml}</w:p>"))) == [text]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", "<p>A beehive</p>"),
        ("a.txt", "A beehive"),
        ("a.docx", docx(paragraph("A beehive"))),
        (
            "a.mht",
            "Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n<p>A bee=\nhive</p>",
        ),
    ],
)
def test_word_s_embedded_parts_and_links(palace, name, content):
    field = '<w:p><w:r><w:instrText>HYPERLINK "https://example.org/b"</w:instrText></w:r></w:p>'
    links = f'<Relationship Id="c" Target="/word/{name}"/><Relationship Id="h" Type="x/hyperlink" Target="https://example.org/a"/>'
    files = {
        "word/document.xml": f'<w:x><w:altChunk r:id="c"/>{field}</w:x>',
        "word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>",
        f"word/{name}": content,
    }
    body, addresses = texts(only_room(palace, "minutes.docx", zipped(files)))
    assert (body.strip(), addresses) == ("A beehive", "https://example.org/a\nhttps://example.org/b")


def test_a_pdf_s_fields_notes_links_and_footnote_marks(palace):
    writer, output, box = (
        PdfWriter(io.BytesIO(pdf("In 1990) Tj /F 7 Tf (3) Tj /F 12 Tf ( it rained")), incremental=True),
        io.BytesIO(),
        (0, 0, 9, 9),
    )
    field = {"/Subtype": NameObject("/Widget"), "/T": TextStringObject("Holder"), "/V": TextStringObject("Noor")}
    widget = DictionaryObject({NameObject(key): value for key, value in field.items()})
    for annotation in (
        widget,
        Text(rect=box, text="Check this"),
        FreeText(rect=box, text="Signed"),
        Link(rect=box, url="https://example.org"),
    ):
        writer.add_annotation(0, annotation)
    writer.write(output)
    assert texts(only_room(palace, "form.pdf", output.getvalue())) == [
        "In 1990^3 it rained\nHolder: Noor\nCheck this\nSigned",
        "https://example.org",
    ]


def test_a_power_on_a_web_page(palace):
    assert texts(only_room(palace, "a.html", "<p>10<sup>3</sup> on the 1<sup>st</sup></p>")) == ["10^3 on the 1st"]


def test_projects_become_wings_unless_that_would_show_a_private_source(palace):
    def in_project(key, project):
        return chatgpt_chat(key, f"Hello {key}") | {"gizmo_id": project}

    import_chats(
        palace,
        in_project("a", "g-p-67aa0011aabbcc"),
        in_project("b", "g-p-67aa22-shed-plans"),
        in_project("c", "g-AbC"),
    )
    imported(palace, "projects.json", [{"uuid": "p", "name": "Bees", "description": "About bees", "docs": []}])
    palace.wings.set_private(["ChatGPT"], True)
    import_chats(palace, in_project("d", "g-p-99"))
    assert [room["wing"] for room in exported(palace)] == [
        "ChatGPT project aabbcc",
        "Shed plans",
        "ChatGPT",
        "Bees",
        "ChatGPT",
    ]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no such pipes")
def test_a_pipe_is_called_a_pipe(palace, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "a pipe" in palace.import_paths([tmp_path / "pipe"]).failed[0].reason
