"""Exports of messengers."""

from palazzo.importing.formats.base import ExportFormat

FORMATS: tuple[ExportFormat, ...] = ()
