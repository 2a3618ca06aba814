"""Writing a chat as its source would export it."""

import json
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from tests.exports import chatgpt_node, chatgpt_tree, write, zipped
from tests.privacy.walk.chats import FIRST_DAY, Chat, Echo, Said

_MARK = "\u200e"
_LANGUAGES = {
    "en": {
        "file": "WhatsApp Chat with {}.txt",
        "banner": "Messages and calls are end-to-end encrypted. Only people in this chat can read or share them.",
        "android": ("<Media omitted>", "{} (file attached)"),
        "ios": ("image omitted", "<attached: {}>"),
    },
    "de": {
        "file": "WhatsApp-Chat mit {}.txt",
        "banner": "Nachrichten und Anrufe sind Ende-zu-Ende-verschlüsselt. Nur Personen in diesem Chat lesen sie.",
        "android": ("<Medien ausgeschlossen>", "{} (Datei angehängt)"),
        "ios": ("Bild weggelassen", "<Anhang: {}>"),
    },
}


@dataclass(frozen=True)
class Export:
    """A file, and what the chat was when it was written."""

    path: Path
    chat: Chat
    said: list[Said]
    name: str
    wing: str
    title: str | None
    changes: int


def export(chat, folder, start=0):
    """A messenger's export may `start` after the first message."""
    writer = {"whatsapp": _whatsapp, "telegram": _telegram, "chatgpt": _chatgpt, "session": _session}[chat.source]
    return described(chat, writer(chat, chat.lines[start:], folder), chat.said[start:])


def described(chat, path, said):
    return Export(path, chat, said, chat.name, chat.wing, chat.title, chat.changes)


def _whatsapp(chat, lines, folder):
    phone, language = chat.phone, _LANGUAGES[chat.phone.language]
    is_ios = phone.system == "ios"
    banner = f"{chat.name}: {_MARK}{language['banner']}" if is_ios else language["banner"]
    posts = [_stamp(phone, lines[0].at) + banner]
    for said in lines:
        start = f"{_stamp(phone, said.at)}{chat.voices[said.voice]}: "
        file = (
            f"{len(posts):08}-PHOTO-{said.at:%Y-%m-%d-%H-%M-%S}.jpg" if is_ios else f"IMG-{said.at:%Y%m%d-WA00%M}.jpg"
        )
        photo = language[phone.system][phone.with_media].format(file)
        if said.photo and is_ios:
            posts.append(f"{_MARK}{start}{said.text} {_MARK}{photo}")
        else:
            posts += [start + photo] * said.photo + [start + said.text]
    text = "\n".join(posts) + "\n"
    if is_ios:
        return write(folder / f"WhatsApp Chat - {chat.name}.zip", zipped({"_chat.txt": text}))
    return write(folder / language["file"].format(chat.name), text)


def _stamp(phone, at):
    at += timedelta(hours=phone.hours_ahead)
    seconds = ":00" if phone.system == "ios" else ""
    if phone.month_first:
        written = f"{at.month}/{at.day}/{at:%y}, {at.hour % 12 or 12}:{at:%M}{seconds}\u202f{'AP'[at.hour // 12]}M"
    else:
        written = f"{at:%d.%m.%y}" if phone.language == "de" else f"{at:%d/%m/%Y}"
        written += f", {at:%H:%M}{seconds}"
    return f"[{written}] " if phone.system == "ios" else f"{written} - "


def _telegram(chat, lines, folder):
    def message(said):
        times = {"date": said.at} | ({"edited": said.at + timedelta(hours=said.edits)} if said.edits else {})
        return {
            "id": int(said.id.rpartition("-")[2]) + 1,
            "type": "message",
            **{key: f"{at + timedelta(hours=chat.phone.hours_ahead):%Y-%m-%dT%H:%M:%S}" for key, at in times.items()},
            **{f"{key}_unixtime": str(int(at.timestamp())) for key, at in times.items()},
            "from": chat.voices[said.voice],
            "from_id": f"user{4000 + said.voice}",
            "text": said.text,
        }

    header = {"name": chat.name, "type": "personal_chat", "id": 4001}
    return write(folder / "result.json", header | {"messages": [message(said) for said in lines]})


def _chatgpt(chat, lines, folder):
    start, nodes = FIRST_DAY.timestamp(), []
    for place, line in enumerate(lines):
        role = "user" if isinstance(line, Echo) else chat.voices[line.voice]
        nodes.append(chatgpt_node(line.id, nodes[-1]["id"] if nodes else "root", role, line.text, start + 60 * place))
    tree = chatgpt_tree(chat.key, nodes, lines[-1].id, chat.title, start)
    return write(folder / "conversations.json", [tree | {"update_time": start + 3600 * chat.changes}])


def _session(chat, lines, folder):
    records = []
    for place, line in enumerate(lines):
        session = chat.parent if chat.is_subagent or place < chat.inherited else chat
        shared = {"sessionId": session.key, "cwd": f"/projects/{chat.name}", "isSidechain": chat.is_subagent}
        shared |= {"agentId": chat.key} if chat.is_subagent else {}
        for name, role, content in _turns(chat, line):
            own_id = f"{name:_<36}"  # As long as a real one.
            records.append(
                shared
                | {"type": role, "uuid": own_id, "parentUuid": records[-1]["uuid"] if records else None}
                | {"timestamp": (FIRST_DAY + timedelta(minutes=len(records))).isoformat()}
                | {"message": {"role": role, "content": content}}
            )
    name = f"{chat.parent.key}/subagents/agent-{chat.key}" if chat.is_subagent else chat.key
    return write(folder / f"{name}.jsonl", "".join(f"{json.dumps(record)}\n" for record in records))


def _turns(chat, line):
    if isinstance(line, Said):
        yield line.id, chat.voices[line.voice], [{"type": "text", "text": line.text}]
    elif line.tool is None:
        yield (
            line.id,
            "user",
            f"<system-reminder>\nSessionStart hook additional context: {line.text}\n</system-reminder>",
        )
    else:
        call = {"type": "tool_use", "id": line.id, "name": f"mcp__palazzo__{line.tool}", "input": line.arguments}
        result = {"type": "tool_result", "tool_use_id": line.id, "content": [{"type": "text", "text": line.text}]}
        yield f"{line.id}-call", "assistant", [call]
        yield line.id, "user", [result]
