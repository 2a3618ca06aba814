"""Small invented exports, and ways to read a palace back."""

import io
import json
import zipfile

from palazzo.exporting.jsonl import jsonl_lines

START = 1_750_000_000


def chatgpt_node(key, parent, role, text, time=None, **fields):
    content = text if isinstance(text, dict) else {"content_type": "text", "parts": [text]}
    message = {"id": key, "author": {"role": role}, "create_time": time, "content": content, **fields}
    return {"id": key, "parent": parent, "message": message}


def chatgpt_tree(key, nodes, current, title="A chat", start=START):
    mapping = {"root": {"id": "root", "parent": None, "message": None}} | {node["id"]: node for node in nodes}
    return {"id": key, "title": title, "create_time": start, "current_node": current, "mapping": mapping}


def chatgpt_chat(key, *texts, title=None, start=START):
    """The user and the assistant take turns."""
    nodes = [
        chatgpt_node(f"{key}-{i}", f"{key}-{i - 1}" if i else "root", ("user", "assistant")[i % 2], text, start + i)
        for i, text in enumerate(texts)
    ]
    return chatgpt_tree(key, nodes, f"{key}-{len(texts) - 1}", title or f"Chat {key}", start)


def zipped(files):
    """From names to bytes, text or JSON values."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, _as_bytes(content))
    return buffer.getvalue()


def write(path, content):
    """Bytes, text or a JSON value. Returns the path."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_as_bytes(content))
    return path


def import_chats(palace, *chats, wing=None):
    return palace.import_paths([write(palace.store.folder.parent / "conversations.json", list(chats))], wing=wing)


def exported(palace):
    """Every room, as the JSONL export has it."""
    lines = [json.loads(line) for line in jsonl_lines(palace.store)]
    rooms = [line for line in lines if line["room_id"] or "other_facts" in line]
    return [{key: value for key, value in room.items() if key != "tombstones"} for room in rooms]


def texts(room, **wanted):
    """The texts of an exported room's drawers that have these fields."""
    return [drawer["text"] for drawer in room["drawers"] if wanted.items() <= drawer.items()]


def _as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content)).encode("utf-8", "surrogatepass")
