"""Typed settings, in sections that each feature declares beside its own code.

Every read goes to disk, so all processes agree. The user's settings lie in one JSON file, and a palace's in its
database.
"""

import os
from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar

import msgspec

from palazzo.base import disk, folders
from palazzo.base.errors import InvalidRequest, StorageError
from palazzo.base.messages import Message, listed

Values = dict[str, Any]
SwitchedOff = Literal["reranker", "answers", "vector_server", "watching", "import_folders"]


class Restored(NamedTuple):
    """A section after a restore. `switched_off` names a feature that the user may want to switch on again."""

    values: Values
    switched_off: SwitchedOff | None = None


class Section(msgspec.Struct, frozen=True):
    """A group of settings. Every field has a default, and `section` is the name that it is saved under."""

    section: ClassVar[str]

    @classmethod
    def restored(cls, backup: Values, present: Values) -> Restored:
        """What a restore makes of this section, from its values in the backup and in the palace that is replaced.

        A section overrides this if going back could send something out, or show assistants more than they see now.
        """
        return Restored(backup)


S = TypeVar("S", bound=Section)


class Settings(ABC):
    def read(self, kind: type[S]) -> S:
        try:
            return msgspec.convert(self._load(kind.section), kind)
        except msgspec.ValidationError as error:
            raise StorageError(Message("base.bad_section", section=kind.section, reason=error)) from error

    def update(self, kind: type[S], **changes: object) -> S:
        if unknown := changes.keys() - kind.__struct_fields__:
            raise InvalidRequest(Message("base.no_such_setting", names=listed(sorted(unknown))))
        with self._locked():
            # Keys that a newer version saved are carried along.
            values = self._load(kind.section) | msgspec.to_builtins(changes)
            try:
                updated = msgspec.convert(values, kind)
            except msgspec.ValidationError as error:
                raise InvalidRequest(Message("base.bad_setting", reason=error)) from error
            self._save(kind.section, values)
        return updated

    @abstractmethod
    def _locked(self) -> AbstractContextManager[object]: ...

    @abstractmethod
    def _load(self, section: str) -> dict[str, Any]: ...

    @abstractmethod
    def _save(self, section: str, values: dict[str, Any]) -> None: ...


class UserSettings(Settings):
    """Looks and start-up: they belong to the user, whichever palace is open."""

    def __init__(self) -> None:
        self._path = folders.config_folder() / "settings.json"

    def _locked(self) -> AbstractContextManager[object]:
        from filelock import FileLock

        return FileLock(disk.make_private_folder(self._path.parent) / "settings.lock", mode=0o600)

    def _sections(self) -> dict[str, dict[str, Any]]:
        try:
            return msgspec.json.decode(disk.when_unshared(self._path.read_bytes), type=dict[str, dict[str, Any]])
        except FileNotFoundError:
            return {}
        except (OSError, msgspec.DecodeError) as error:
            raise StorageError(Message("base.bad_settings_file", path=self._path, reason=error)) from error

    def _load(self, section: str) -> dict[str, Any]:
        return self._sections().get(section, {})

    def _save(self, section: str, values: dict[str, Any]) -> None:
        content = msgspec.json.format(msgspec.json.encode(self._sections() | {section: values}))
        disk.write_atomically(self._path, content)


class Preferences(Section, frozen=True):
    """A user setting."""

    section = "preferences"
    appearance: Literal["system", "light", "dark"] = "system"
    language: Literal["system", "en", "zh_CN"] = "system"
    palace: str | None = None
    text_percent: int = 100  # Of conversations.


def default_palace_folder() -> Path:
    chosen = os.environ.get("PALAZZO_PALACE") or UserSettings().read(Preferences).palace
    return folders.forwarded(Path(chosen).expanduser() if chosen else folders.data_folder() / "palace")


def palace_folder(named: Path | None) -> Path:
    """For work on a palace that may be too damaged to open."""
    return folders.forwarded((named or default_palace_folder()).expanduser().resolve())
