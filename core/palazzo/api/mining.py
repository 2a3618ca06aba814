"""`palace.mining`: the imports that assistants ask for, inside the folders that the user allowed."""

from pathlib import Path

from palazzo.api.part import Part, reads, writes
from palazzo.importing import missing_files
from palazzo.importing.missing_files import SourceStatus
from palazzo.integrations import assistant_imports
from palazzo.integrations.assistant_imports import MineRequest
from palazzo.integrations.permissions import Permissions

__all__ = ["AssistantImports", "MineRequest", "SourceStatus"]


class AssistantImports(Part):
    files_to_read = reads(assistant_imports.files_to_read)
    check_sources = reads(missing_files.check_sources)
    run = writes(assistant_imports.mine)

    def allowed(self, path: str | Path) -> Path:
        """The resolved path. Raises unless assistants may import from it."""
        return assistant_imports.allowed(Permissions(self._store), path)
