"""Claude Code sessions that ran in the cloud, which Claude.ai exports as one list of rows."""

from collections import defaultdict
from collections.abc import Iterator

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions
from palazzo.importing.formats.agents import claude_code
from palazzo.importing.formats.assistants.claude import SOURCE
from palazzo.importing.readers import leftovers
from palazzo.importing.readers.fields import Record, as_id, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import gather, json_records

_ROWS = "claude_code_cloud"


def recognises(file: InputFile) -> bool:
    return file.outline.has(f"{_ROWS}.session_id", f"{_ROWS}.role")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    sessions: defaultdict[str | None, list[ChatMessage]] = defaultdict(list)

    def take(row: Record) -> None:
        message = claude_code.message_of(row.get("role"), row.get("content"), as_time(row.get("created_at")))
        leftovers.keep_in_message(row, message, {".content"})
        sessions[as_id(row.get("session_id"))].append(message)

    failures = gather(json_records(file, "session_id", wrapper=_ROWS), take)
    for session, messages in sessions.items():
        if all(message.authored_at for message in messages):
            messages.sort(key=lambda message: message.authored_at or 0)
        yield Conversation(SOURCE, f"cloud {session or ''}", claude_code.SOURCE, messages, id=session)
    yield from failures
