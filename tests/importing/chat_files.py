"""Invented files of each assistant and coding agent, and ways to import and to damage them."""

import copy
import json

from hypothesis import strategies as st

from tests.exports import chatgpt_chat, exported, write

NOON = "2026-03-14T12:00:00+00:00"
NOON_SECONDS = 1_773_489_600
SESSION = "3f2b8c1e-7a55-4d10-9c3e-0b6f5d2a9e41"
NO_PARENT = "00000000-0000-4000-8000-000000000000"


def at(seconds):
    return f"2026-03-14T12:{seconds // 60:02}:{seconds % 60:02}.000Z"


def jsonl(lines):
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


def imported(palace, name, content):
    """The receipt, and every room in the palace afterwards."""
    receipt = palace.import_paths([write(palace.store.folder.parent / name, content)])
    return receipt, exported(palace)


def only_room(palace, name, content):
    receipt, rooms = imported(palace, name, content)
    assert receipt.failed == []
    (room,) = rooms
    return room


def spoken(room):
    """The current thread as role and text."""
    return [(d["role"], d["text"]) for d in room["drawers"] if d["kind"] == "speech" and d["current"]]


def text_block(text):
    return {"type": "text", "text": text}


def claude_message(key, parent, sender, content, second=0, **fields):
    blocks = [text_block(content)] if isinstance(content, str) else content
    ids = {"uuid": key, "parent_message_uuid": parent}
    return {**ids, "sender": sender, "created_at": at(second), "text": "", "content": blocks, **fields}


def claude_chat(key, *messages, name="Gutters"):
    return {"uuid": key, "name": name, "created_at": at(0), "chat_messages": list(messages)}


def gemini_record(title, second, answer=None, chat=None, header="Gemini Apps", **fields):
    record = {"header": header, "title": title, "time": at(second), "products": [header], **fields}
    if answer:
        record["safeHtmlItem"] = [{"html": answer}]
    if chat:
        record["details"] = [{"url": f"https://gemini.google.com/app/{chat}"}]
    return record


def gemini_cell(
    prompt, date="Mar 14, 2026, 12:00:00\u202fPM UTC", answer="<p>Yes.</p>", chat="ab12", product="Gemini Apps"
):
    link = f"https://gemini.google.com/app/{chat}"
    return (
        '<div class="outer-cell mdl-cell"><div class="mdl-grid">'
        f'<div class="header-cell mdl-cell"><p class="mdl-typography--title">{product}<br></p></div>'
        f'<div class="content-cell mdl-cell mdl-typography--body-1">{prompt}<br>{date}<br>{answer}<br></div>'
        '<div class="content-cell mdl-cell mdl-typography--text-right"></div>'
        f'<div class="content-cell mdl-cell mdl-typography--caption"><a href="{link}">{link}</a></div></div></div>'
    )


def gemini_page(*cells, style=""):
    return f"<html><head><style>{style}</style></head><body><div>{''.join(cells)}</div></body></html>"


def deepseek_message(key, parent, role, *fragments):
    pieces = [{"type": kind, "content": text} for kind, text in fragments]
    return {"id": key, "parent_id": parent, "role": role, "inserted_at": at(key), "fragments": pieces}


def deepseek_node(parent, *fragments):
    pieces = [{"type": kind, "content": text} for kind, text in fragments]
    return {"parent": parent, "message": {"inserted_at": "2026-03-14T20:00:00+08:00", "fragments": pieces}}


def grok_response(key, sender, text, second, **fields):
    time = {"$date": {"$numberLong": str((NOON_SECONDS + second) * 1000)}}
    return {"response": {"_id": key, "sender": sender, "message": text, "create_time": time, **fields}}


def grok_export(*responses):
    return {"conversations": [{"conversation": {"id": "g1", "title": "Tides"}, "responses": list(responses)}]}


def webui_message(parent, role, content, **fields):
    return {"parentId": parent, "role": role, "content": content, "timestamp": NOON_SECONDS, **fields}


def webui_chat(current, **messages):
    return {"title": "Kites", "history": {"currentId": current, "messages": messages}, "messages": []}


def studio_prompt(text):
    return {"versions": [{"type": "singleStep", "role": "user", "content": [text_block(text)]}]}


def studio_answer(*texts, selected=0):
    def step(text, **fields):
        return {
            "type": "contentBlock",
            "stepIdentifier": f"{NOON_SECONDS}000-0.4",
            "content": [text_block(text)],
            **fields,
        }

    sender = {"type": "multiStep", "role": "assistant", "senderInfo": {"senderName": "qwen3-8b"}}
    versions = [{**sender, "steps": [step("Hmm.", style={"type": "thinking"}), step(text)]} for text in texts]
    return {"currentlySelected": selected, "versions": versions}


def code_line(key, parent, kind, content, **fields):
    ids = {"uuid": key, "parentUuid": parent, "sessionId": SESSION}
    message = {"role": kind, "content": content}
    return {"type": kind, **ids, "cwd": "/home/ines/orchard", "timestamp": at(0), "message": message, **fields}


def codex_line(kind, second=0, **payload):
    return {"timestamp": at(second), "type": kind, "payload": payload}


def codex_item(role, text, second=0):
    content = [{"type": "output_text" if role == "assistant" else "input_text", "text": text}]
    return codex_line("response_item", second, type="message", role=role, content=content)


def codex_old_event(role, text, second=0):
    return codex_line("event_msg", second, type="user_message" if role == "user" else "agent_message", message=text)


def codex_new_event(role, text, second=0):
    kind, block = ("UserMessage", "text") if role == "user" else ("AgentMessage", "Text")
    item = {"type": kind, "content": [{"type": block, "text": text}]}
    return codex_line("event_msg", second, type="item_completed", item=item)


def cli_message(key, kind, content, **fields):
    return {"id": key, "timestamp": at(0), "type": kind, "content": content, **fields}


def cursor_line(role, *blocks):
    return {"role": role, "message": {"content": [text_block(b) if isinstance(b, str) else b for b in blocks]}}


CODEX_HEADER = codex_line("session_meta", id=SESSION, cwd="C:\\Users\\ines\\orchard")
CLI_HEADER = {"sessionId": SESSION, "projectHash": "c0ffee12" * 8, "startTime": at(0)}
ASKED, ANSWERED = "Où is the café?", "Past the mill, on the left."
EXCHANGE = [("user", ASKED), ("assistant", ANSWERED)]

# Each of these holds `EXCHANGE`, from `NOON`.
ASSISTANT_JSON = {
    "chatgpt": [chatgpt_chat("c1", ASKED, ANSWERED, start=NOON_SECONDS)],
    "claude": [
        claude_chat(
            "c1", claude_message("a", NO_PARENT, "human", ASKED), claude_message("b", "a", "assistant", ANSWERED)
        )
    ],
    "claude_design": {
        "uuid": "d1",
        "title": "Map",
        "project": {"name": "Town"},
        "messages": [
            {"role": "user", "content": {"timestamp": at(0), "content": ASKED}},
            {"role": "assistant", "content": {"timestamp": at(1), "contentBlocks": [text_block(ANSWERED)]}},
        ],
    },
    "claude_cloud": {
        "claude_code_cloud": [
            {"session_id": "s", "role": role, "created_at": at(second), "content": [text_block(text)]}
            for second, (role, text) in enumerate(EXCHANGE)
        ]
    },
    "gemini": [gemini_record(f"Prompted {ASKED}", 0, f"<p>{ANSWERED}</p>", "ab12")],
    "gemini_workspace": {
        "title": "Map",
        "creation_time": at(0),
        "conversation_turns": [
            {"user_turn": {"prompt": ASKED, "turn_last_modified": at(0)}},
            {"system_turn": {"text": [{"data": ANSWERED}], "turn_last_modified": at(1)}},
        ],
    },
    "deepseek_tree": [
        {
            "id": "d1",
            "title": "Map",
            "mapping": {
                "root": {"parent": None, "message": None},
                "1": deepseek_node("root", ("REQUEST", ASKED)),
                "2": deepseek_node("1", ("THINK", "Which café?"), ("RESPONSE", ANSWERED)),
            },
        }
    ],
    "deepseek_list": {
        "id": "d1",
        "title": None,
        "current_message_id": 1,
        "messages": [
            deepseek_message(0, None, "USER", ("REQUEST", ASKED)),
            deepseek_message(1, 0, "ASSISTANT", ("RESPONSE", ANSWERED)),
        ],
    },
    "grok": grok_export(grok_response("b", "grok-4", ANSWERED, 0), grok_response("a", "human", ASKED, 0)),
    "open_webui": [
        {
            "id": "w1",
            "chat": webui_chat("b", a=webui_message(None, "user", ASKED), b=webui_message("a", "assistant", ANSWERED)),
        }
    ],
    "lm_studio": {
        "name": "Map",
        "createdAt": NOON_SECONDS * 1000,
        "messages": [studio_prompt(ASKED), studio_answer(ANSWERED)],
    },
}
ASSISTANT_TEXT = {
    "MyActivity.html": gemini_page(gemini_cell(f"Prompted\xa0{ASKED}", answer=f"<p>{ANSWERED}</p>")),
    "copilot.csv": (
        "Conversation,Time,Author,Message\r\n"
        f'Map,2026-03-14T12:00:00,AI,"{ANSWERED}"\r\nMap,2026-03-14T12:00:00,Human,{ASKED}\r\n'
    ),
}
AGENT_LINES = {
    "claude_code": [code_line("a", None, "user", ASKED), code_line("b", "a", "assistant", [text_block(ANSWERED)])],
    "codex": [
        CODEX_HEADER,
        codex_item("user", ASKED),
        codex_new_event("user", ASKED),
        codex_old_event("assistant", ANSWERED),
        codex_item("assistant", ANSWERED),
    ],
    "gemini_cli": [CLI_HEADER, cli_message("a", "user", [{"text": ASKED}]), cli_message("b", "gemini", ANSWERED)],
    "cursor": [
        cursor_line(
            "user",
            f"<timestamp>Saturday, Mar 14, 2026, 2:00 PM (UTC+2)</timestamp>\n<user_query>\n{ASKED}\n</user_query>",
        ),
        cursor_line("assistant", ANSWERED),
    ],
}
CLAUDE_PROJECT = {
    "uuid": "p1",
    "name": "Allotment",
    "description": "Plot nine",
    "prompt_template": "Answer briefly.",
    "docs": [{"uuid": "d1", "filename": "beds.md", "content": "Leeks go in bed two."}],
}
CLAUDE_MEMORIES = {
    "conversations_memory": "Keeps bees.",
    "project_memories": {"p1": "Clay soil."},
    "memory_files": [{"path": "/topics/bees.md", "content": "Two hives.", "updated_at": at(0)}],
}

_ODD_VALUES = st.recursive(
    st.sampled_from([None, True, 0, -1, 1e300, 10**30, "", " ", "a", "\ud800\0", "user", "<user_query>", at(0)]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["type", "text", "id"]), inner),
    max_leaves=3,
)


@st.composite
def mutated(draw, value):
    """A copy of a JSON value with a few members removed or replaced."""
    value = copy.deepcopy(value)
    for _ in range(draw(st.integers(1, 3))):
        if places := list(_places(value)):
            holder, key = places[draw(st.integers(0, len(places) - 1))]
            if draw(st.booleans()):
                holder[key] = draw(_ODD_VALUES)
            else:
                del holder[key]
    return value


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def accounts_for_something(receipt):
    return receipt.added + receipt.updated + receipt.unchanged + receipt.empty + len(receipt.failed) > 0
