"""Local transcripts of coding agents."""

from palazzo.importing.formats.base import ExportFormat

FORMATS: tuple[ExportFormat, ...] = ()
