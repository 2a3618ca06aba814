"""One module a format. The first that recognises a file by its content reads it."""

from palazzo.importing.formats import agents, assistants, mempalace, messengers, palazzo_backup, palazzo_jsonl
from palazzo.importing.formats.base import ExportFormat

CHAT_FORMATS: tuple[ExportFormat, ...] = (*assistants.FORMATS, *agents.FORMATS, *messengers.FORMATS)
FORMATS: tuple[ExportFormat, ...] = (palazzo_backup, palazzo_jsonl, mempalace.Drawers(), *CHAT_FORMATS)
