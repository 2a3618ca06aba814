"""One module a format. The first that recognises a file by its content reads it."""

from palazzo.importing.formats import agents, assistants, messengers
from palazzo.importing.formats.base import ExportFormat

FORMATS: tuple[ExportFormat, ...] = (*assistants.FORMATS, *agents.FORMATS, *messengers.FORMATS)
