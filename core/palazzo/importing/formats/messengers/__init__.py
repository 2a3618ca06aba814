"""Exports of messengers: a wing for each person or group, a room for each day."""

from palazzo.importing.formats.base import ExportFormat
from palazzo.importing.formats.messengers import discord, facebook, slack, telegram, telegram_html, whatsapp

FORMATS: tuple[ExportFormat, ...] = (discord, facebook, telegram, telegram_html, slack, whatsapp)
