"""Every layout in which an export holds its pictures and files."""

import base64
from contextlib import suppress

import pytest

from tests.exports import chatgpt_node, chatgpt_tree, exported, write, zipped
from tests.importing.chat_files import SESSION, at, jsonl
from tests.media import FILE_ID, attachments, chat_with_uploads, kept, picture, pointer

PNG = picture()
BASE64 = base64.b64encode(PNG).decode()
UUID = "0b6f5d2a-9e41-4d10-9c3e-3f2b8c1e7a55"
OLD_ID = "file-Ab12Cd34Ef56Gh78Ij90Kl"


def chatgpt(role, content, **fields):
    content = {"content_type": "multimodal_text", "parts": content} if isinstance(content, list) else content
    return [chatgpt_tree("c", [chatgpt_node("m", "root", role, content, **fields)], "m")]


def telegram(**fields):
    message = {"id": 1, "type": "message", "date_unixtime": "1773480000", "from": "Noor", "text": "", **fields}
    return {"name": "Noor", "type": "personal_chat", "id": 7, "messages": [message]}


def slack(path):
    message = {
        "type": "message",
        "user": "U1",
        "ts": "1773480000.1",
        "text": "",
        "files": [{"id": "F07AB", "name": "a b.png"}],
    }
    return {"channels.json": [{"id": "C1", "name": "garden"}], "garden/2026-03-14.json": [message], path: PNG}


def discord(address):
    message = {"id": "1", "timestamp": at(0), "author": {"name": "Noor"}, "content": ""}
    upload = {"attachments": [{"url": address, "fileName": "shed.png"}]}
    return {"guild": {"id": "1", "name": "G"}, "channel": {"id": "2", "name": "c"}, "messages": [message | upload]}


def claude_code(content):
    line = {"parentUuid": None, "uuid": "u", "sessionId": SESSION, "type": "user", "timestamp": at(0)}
    return jsonl([line | {"message": {"role": "user", "content": content}}])


IMAGE_BLOCK = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": BASE64}}
CODEX_ITEM = {
    "type": "message",
    "role": "user",
    "content": [{"type": "input_image", "image_url": f"data:image/png;base64,{BASE64}"}],
}
GEMINI_PROMPT = {"header": "Gemini Apps", "title": "Prompted What is this?", "time": at(0)}
GEMINI_PAGE = (
    '<html><body><div class="outer-cell"><p>Gemini Apps</p><div class="content-cell">Prompted What is this?<br>'
    'Attached 1 file.<br>- <a href="my%20shed-0123456789abcdef.png">my shed.png</a><br>14 Mar 2026, 09:05:00 GMT<br>'
    "<p>A shed.</p></div></div></body></html>"
)
DEEPSEEK_FILE = {"id": "f", "file_name": "shed.png", "export_path": "chat_sessions/s_files/f_shed.png"}
VOICE = {
    "content_type": "real_time_user_audio_video_asset_pointer",
    "audio_asset_pointer": {"asset_pointer": f"sediment://{FILE_ID}"},
}
LAYOUTS = {
    "ChatGPT upload": (
        "shed.png",
        {"conversations.json": [chat_with_uploads("a", {OLD_ID: "shed.png"})], f"{OLD_ID}-shed.png": PNG},
    ),
    "DALL-E": (
        "Picture.webp",
        {"conversations.json": chatgpt("tool", [pointer(OLD_ID)]), f"dalle-generations/{OLD_ID}-{UUID}.webp": PNG},
    ),
    "ChatGPT generated": (
        "Picture.png",
        {"conversations.json": chatgpt("tool", [pointer(FILE_ID)]), f"user-x/{FILE_ID}-{UUID}.png": PNG},
    ),
    "ChatGPT voice": (
        "Recording.wav",
        {"conversations.json": chatgpt("user", [{"text": "Hello"}, VOICE]), f"{UUID}/audio/{FILE_ID}-{UUID}.wav": PNG},
    ),
    "ChatGPT chart": (
        "Picture",
        {
            "conversations.json": chatgpt(
                "tool", "", metadata={"aggregate_result": {"messages": [{"image_url": f"file-service://{OLD_ID}"}]}}
            ),
            f"{OLD_ID}.dat": PNG,
        },
    ),
    "ChatGPT named by its map": (
        "shed",
        {
            "conversations-000.json": chatgpt("user", [pointer(FILE_ID)]),
            "conversation_asset_file_names.json": {f"{FILE_ID}.dat": "../up/shed"},
            f"{FILE_ID}.dat": PNG,
        },
    ),
    "ChatGPT made in the sandbox": (
        "plan.png",
        {
            "conversations.json": chatgpt("assistant", "[Download](sandbox:/mnt/data/plan.png)"),
            "library_files.json": [{"file_id": FILE_ID, "file_name": "plan.png", "origination_thread_id": "c"}],
            f"{FILE_ID}.dat": PNG,
        },
    ),
    "Gemini, with another ending": (
        "shed-0123456789abcdef.png",
        {
            "MyActivity.json": [GEMINI_PROMPT | {"imageFile": "shed-0123456789abcdef.png"}],
            "shed-0123456789abcdef.jpg": PNG,
        },
    ),
    "Gemini as HTML": ("my shed.png", {"MyActivity.html": GEMINI_PAGE, "my shed-0123456789abcdef.png": PNG}),
    "DeepSeek": (
        "shed.png",
        {
            "chat_sessions/s.json": {
                "id": "s",
                "messages": [{"id": 1, "fragments": [{"type": "FILE", "files": [DEEPSEEK_FILE]}]}],
            },
            "chat_sessions/s_files/f_shed.png": PNG,
        },
    ),
    "WhatsApp on iOS": (
        "00000012-PHOTO-2025.jpg",
        {
            "_chat.txt": "\u200e[14/03/2025, 09:05:00] Noor: Look \u200e<Anhang: 00000012-PHOTO-2025.jpg>",
            "00000012-PHOTO-2025.jpg": PNG,
        },
    ),
    "WhatsApp on Android": (
        "IMG-20250314-WA0001.jpg",
        {
            "WhatsApp Chat with Noor.txt": "1/3/25, 9:05 - Noor: \u200eIMG-20250314-WA0001.jpg (archivo adjunto)\nLook",
            "IMG-20250314-WA0001.jpg": PNG,
        },
    ),
    "Telegram": ("photo_1.jpg", {"result.json": telegram(photo="photos/photo_1.jpg"), "photos/photo_1.jpg": PNG}),
    "Discord": (
        "shed.png",
        {"c d.json": discord("c%20d.json_Files\\shed-1A2B.png"), "c d.json_Files/shed-1A2B.png": PNG},
    ),
    "slackdump": ("a b.png", slack("__uploads/F07AB/a_b.png")),
    "slackdump, by channel": ("a b.png", slack("garden/attachments/F07AB-a b.png")),
    "Claude Code": ("Picture.png", {"s.jsonl": claude_code([IMAGE_BLOCK, {"type": "text", "text": "Why?"}])}),
    "Claude Code's tool": (
        "Picture.png",
        {"s.jsonl": claude_code([{"type": "tool_result", "content": [IMAGE_BLOCK]}])},
    ),
    "Codex": (
        "Picture.png",
        {"rollout-2026-03-14T09.jsonl": jsonl([{"timestamp": at(0), "type": "response_item", "payload": CODEX_ITEM}])},
    ),
    "Gemini CLI": (
        "Picture.png",
        {
            "session.json": {
                "sessionId": "s",
                "projectHash": "p",
                "messages": [
                    {"id": "m", "type": "user", "content": [{"inlineData": {"mimeType": "image/png", "data": BASE64}}]}
                ],
            }
        },
    ),
}


@pytest.mark.parametrize("form", ["zip", "folder"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_bytes_are_kept_once_and_not_reported_as_left_out(palace, tmp_path, layout, form):
    name, files = LAYOUTS[layout]
    if form == "zip":
        dropped = write(tmp_path / "export.zip", zipped(files))
    else:
        dropped = tmp_path / "export"
        for path, content in files.items():
            write(dropped / path, content)
    receipt = palace.import_paths([dropped])
    assert (receipt.failed, receipt.files, kept(palace)) == ([], 1, [(name, PNG)])
    assert attachments(palace)[0]["media_type"] == "image/png"
    assert not any("pictures" in notice or "came with the export:" in notice for notice in receipt.notices)
    assert palace.search("has:picture").results
    before = exported(palace)
    assert palace.import_paths([dropped]).files == 0
    assert exported(palace) == before


@pytest.mark.parametrize("layout", ["ChatGPT named by its map", "DALL-E", "WhatsApp on Android", "Telegram"])
def test_the_lone_file_of_an_unpacked_export_finds_its_pictures(palace, tmp_path, layout):
    name, files = LAYOUTS[layout]
    first, *_ = [write(tmp_path / "export" / path, content) for path, content in files.items()]
    palace.import_paths([first])
    assert kept(palace) == [(name, PNG)]


@pytest.mark.parametrize(
    "path", ["../secret.png", "secret.png", "photos/../../secret.png", "mine/secret.png", "photos/link.png"]
)
def test_an_export_cannot_name_a_file_that_is_not_its_own(palace, tmp_path, path):
    for place in ("secret.png", "export/secret.png", "export/mine/secret.png", "export/photos/other.png"):
        write(tmp_path / place, PNG)
    with suppress(OSError):  # Windows needs a privilege for links.
        (tmp_path / "export/photos/link.png").symlink_to(tmp_path / "secret.png")
    receipt = palace.import_paths([write(tmp_path / "export/result.json", telegram(photo=path))])
    assert [file["sha256"] for file in attachments(palace)] == [None]
    assert "not in the export" in receipt.notices[0]


def test_the_pictures_may_come_in_another_zip(palace, tmp_path):
    chats = write(
        tmp_path / "part-1.zip", zipped({"conversations.json": [chat_with_uploads("a", {FILE_ID: "shed.png"})]})
    )
    receipt = palace.import_paths([chats, write(tmp_path / "part-2.zip", zipped({f"{FILE_ID}.dat": PNG}))])
    assert (receipt.failed, kept(palace)) == ([], [("shed.png", PNG)])


def test_a_whatsapp_export_with_media_fills_in_the_one_without(palace, tmp_path):
    lines = "14/03/2025, 09:04 - Ivo: Where is the ladder now?\n14/03/2025, 09:05 - Noor: {}\n"
    lines += "14/03/2025, 09:06 - Ivo: Thank you kindly"
    name = "WhatsApp Chat with Noor"
    without = write(tmp_path / f"{name}.txt", lines.format("<Media omitted>"))
    files = {f"{name}.txt": lines.format("IMG-20250314-WA0001.jpg (file attached)"), "IMG-20250314-WA0001.jpg": PNG}
    for dropped in (without, write(tmp_path / f"{name}.zip", zipped(files)), without):
        palace.import_paths([dropped])
    assert (len(exported(palace)[0]["drawers"]), kept(palace)) == (3, [("IMG-20250314-WA0001.jpg", PNG)])


def test_a_picture_does_not_make_a_message_without_an_id_a_new_one(palace, tmp_path):
    words = {"type": "input_text", "text": "Why is it red?"}
    for content in ([words], [words, *CODEX_ITEM["content"]]):
        line = {"timestamp": at(0), "type": "response_item", "payload": CODEX_ITEM | {"content": content}}
        palace.import_paths([write(tmp_path / "rollout-2026-03-14T09.jsonl", jsonl([line]))])
    [room] = exported(palace)
    assert [(drawer["text"], len(drawer["attachments"])) for drawer in room["drawers"]] == [("Why is it red?", 1)]
