"""The settings that belong to a palace. They lie in its database, and so travel with its backups."""

from contextlib import AbstractContextManager
from typing import Any

import msgspec

from palazzo.base.settings import Section, Settings
from palazzo.store.database import Store


class PalaceSettings(Settings):
    def __init__(self, store: Store) -> None:
        self._store = store

    def _locked(self) -> AbstractContextManager[object]:
        return self._store.writing()

    def _load(self, section: str) -> dict[str, Any]:
        saved = self._store.value("SELECT json FROM settings WHERE section = ?", section)
        return msgspec.json.decode(saved or "{}", type=dict)

    def _save(self, section: str, values: dict[str, Any]) -> None:
        with self._store.writing() as db:
            db.execute("REPLACE INTO settings VALUES (?, ?)", (section, msgspec.json.encode(values).decode()))


class Profile(Section, frozen=True):
    """What the user tells assistants about themselves."""

    section = "profile"
    about_me: str = ""
