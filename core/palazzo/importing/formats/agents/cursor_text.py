"""Cursor's older transcripts: plain text in which a line of its own names each speaker."""

import re
from collections.abc import Iterator

from palazzo.importing.conversation import Finding, ImportOptions, Part
from palazzo.importing.formats.agents import cursor
from palazzo.importing.formats.agents.projects import folders_above
from palazzo.importing.readers.input_files import InputFile

_SPEAKER = re.compile(r"^(user|assistant|A):[ \t]*\r?\n", re.MULTILINE)
_SECTION = re.compile(r"^(?=\[(?:Thinking|Tool call|Tool result)\])", re.MULTILINE)
# A tool's section is its heading and the indented lines under it. Words after those are the assistant's again.
_TOOL_SECTION = re.compile(r"\[Tool call\].*+(?:\n[ \t].*+)*+|\[Tool result\].*+(?:\n[^\r\n].*+)*+")


def recognises(file: InputFile) -> bool:
    head = _with_line_feeds(file.head)
    is_cursors = "<user_query>" in head or cursor.FOLDER in folders_above(file)
    return is_cursors and _SPEAKER.match(head) is not None


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    _, *pieces = _SPEAKER.split(_with_line_feeds(file.text()))
    turns: list[tuple[str, list[str]]] = []
    is_quoted = False
    for sender, text in zip(pieces[::2], pieces[1::2], strict=True):
        # A speaker's name inside a prompt belongs to the prompt.
        if is_quoted:
            turns[-1][1].append(f"{sender}:\n{text}")
        else:
            turns.append((sender, [text]))
        is_quoted = (is_quoted or (sender == "user" and "<user_query>" in text)) and "</user_query>" not in text
    messages = []
    for place, (sender, texts) in enumerate(turns):
        text = "".join(texts).strip("\r\n")
        message = cursor.message_of(sender, [Part(text)] if sender == "user" else _sections(text))
        # The last answer may still be growing, so its place names it and its words do not.
        message.key = str(place)
        messages.append(message)
    yield cursor.conversation_of(file, messages)


def _with_line_feeds(text: str) -> str:
    return (text if "\n" in text else text.replace("\r", "\n")).lstrip()


def _sections(text: str) -> list[Part]:
    parts = []
    for section in _SECTION.split(text):
        if section.startswith("[Thinking]"):
            thought, *rest = re.split(r"\r?\n\r?\n", section, maxsplit=1)
            parts += [Part(thought.strip("\r\n"), "reasoning"), *(Part(words.strip("\r\n")) for words in rest)]
        elif tool := _TOOL_SECTION.match(section):
            parts += [Part(tool[0].strip("\r\n"), "tool"), Part(section[tool.end() :].strip("\r\n"))]
        else:
            parts.append(Part(section.strip("\r\n")))
    return parts
