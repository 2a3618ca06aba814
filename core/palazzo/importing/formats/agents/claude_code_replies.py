"""What a person typed into Claude Code's dialogs, which reaches the transcript inside a tool's result."""

import re
from collections.abc import Iterator

from palazzo.importing.formats.citations import listed
from palazzo.importing.formats.content_blocks import tool_result
from palazzo.importing.readers.fields import Record, as_text

_REFUSAL = re.compile(
    r"(?:The user doesn['’]t want to|Permission for this tool use was denied|The agent proposed a plan).{0,400}?"
    r"(?:the user said|following reason for the rejection):\s*(.+?)(?:\n\nNote: The user['’]s next message .*)?\Z",
    re.DOTALL,
)
_ANSWERED = ("User has answered your questions", "Your questions have been answered", "The user answered")
_ANSWER = re.compile(
    r'"="((?:(?!"=").)*?)"(?=, "|\.? (?:You can now|user notes:|selected preview:|Read the)|\.?\Z)', re.DOTALL
)


class Replies:
    def __init__(self) -> None:
        self._options: dict[str, set[str]] = {}  # The answers that each question dialog offered, by its id.

    def typed_in(self, line: Record) -> Iterator[str]:
        """The person's own words in a line. Every line of the session must pass through here, in order."""
        body = line.get("message")
        for block in listed(body.get("content")) if isinstance(body, dict) else ():
            match block:
                case {"type": "tool_use", "name": "AskUserQuestion", "id": str(own_id), "input": dict(asked)}:
                    options = (each for one in listed(asked.get("questions")) for each in listed(one.get("options")))
                    self._options[own_id] = {as_text(option.get("label")) for option in options}
                case {"type": "tool_result"}:
                    text = "".join(part.text for part in tool_result(None, block.get("content")))
                    offered = self._options.get(as_text(block.get("tool_use_id")))
                    if block.get("is_error") and (refusal := _REFUSAL.match(text)):
                        yield refusal[1]
                    elif offered is not None and not block.get("is_error"):
                        yield from (each for each in _answers(line, text) if not _was_picked(each, offered))


def _answers(line: Record, result: str) -> list[str]:
    match line.get("toolUseResult"):
        case {"answers": dict(answers), **rest}:
            notes = rest.get("annotations")
            noted = [each.get("notes") for each in listed(list(notes.values()))] if isinstance(notes, dict) else []
            return [text for text in (*answers.values(), *noted) if isinstance(text, str)]
    return _ANSWER.findall(result) if result.startswith(_ANSWERED) else []


def _was_picked(answer: str, offered: set[str]) -> bool:
    return answer in offered or offered.issuperset(answer.split(", "))
