"""Another program's settings file: changed whole or not at all, after a backup, and only if it is understood."""

import copy
import glob
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from palazzo.base.disk import write_atomically
from palazzo.base.errors import PalaceError
from palazzo.base.messages import Message, os_reason
from palazzo.integrations.connections.json_syntax import JsonSyntax
from palazzo.integrations.connections.syntax import Keys, Syntax

# Claude Code keeps its history of prompts in the same file.
MAX_BYTES = 64 * 2**20
RECENT_BACKUPS = 2
_BOM = "\ufeff"


class UnusableConfig(PalaceError):
    usual_remedy = "assistants.correct_config"

    def __init__(self, path: Path, reason: str) -> None:
        remedy = reason.remedy() if isinstance(reason, Message) else None
        super().__init__(Message("assistants.config_left_alone", path=path, reason=reason), remedy)


class ConfigFile:
    def __init__(self, path: Path, *, trailing_commas: bool = False) -> None:
        self.path = path
        self._syntax = _syntax_of(path, trailing_commas)
        with self._as_unusable_config():
            self._saved = self._content()
            text = (self._saved or b"").decode()
            self._bom = _BOM if text.startswith(_BOM) else ""
            self._text = text.removeprefix(_BOM)
            self._data = self._syntax.parse(self._text)
        if not isinstance(self._data, dict):
            raise UnusableConfig(path, Message("assistants.not_settings"))

    def mapping(self, *keys: str) -> dict[str, Any]:
        """The group of settings under these keys, or an empty one if it is missing."""
        found: dict[str, Any] = self._data
        for key in keys:
            found = {} if found.get(key) is None else found[key]
            if not isinstance(found, dict):
                raise UnusableConfig(self.path, Message("assistants.not_a_group", key=key))
        return found

    def put(self, keys: Keys, value: object) -> None:
        """Set a value, in memory until `save`. None removes it, and the index after a list's end appends."""
        expected = _changed(self._data, keys, value)
        if expected == self._data:
            return
        refusal = UnusableConfig(self.path, Message("assistants.unsafe_edit"))
        try:
            text = self._syntax.remove(self._text, keys) if value is None else self._syntax.put(self._text, keys, value)
            data = self._syntax.parse(text)
        except Exception as error:
            raise refusal from error
        if _without_empty_sections(data) != _without_empty_sections(expected):
            raise refusal
        self._text, self._data = text, data

    def save(self) -> list[Path]:
        """Write the file if it has changed. Returns the backups made: one, unless it is new or unchanged."""
        with self._as_unusable_config():
            content = (self._bom + self._text).encode()
            if content == (self._saved or b""):
                return []
            target = self.path.resolve()  # A link stays a link.
            target.parent.mkdir(parents=True, exist_ok=True)
            mode = 0o600 if self._saved is None else stat.S_IMODE(target.stat().st_mode)
            if not mode & stat.S_IWUSR:
                raise UnusableConfig(self.path, Message("assistants.read_only"))
            backups = [] if self._saved is None else [self._back_up(self._saved)]
            if self._content() != self._saved:
                raise UnusableConfig(self.path, Message("assistants.changed_meanwhile"))
            write_atomically(target, content)
            target.chmod(mode)
        self._saved = content
        return backups

    def _content(self) -> bytes | None:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        if not stat.S_ISREG(status.st_mode):
            raise UnusableConfig(self.path, Message("assistants.not_a_file"))
        if status.st_size > MAX_BYTES:
            raise UnusableConfig(self.path, Message("assistants.too_large", megabytes=MAX_BYTES // 2**20))
        return self.path.read_bytes()

    def _back_up(self, content: bytes) -> Path:
        """Save a copy beside the file, and delete older ones except the first, which is from before Palazzo."""
        backup = self.path.with_name(f"{self.path.name}.palazzo-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.bak")
        write_atomically(backup, content)
        for old in sorted(self.path.parent.glob(f"{glob.escape(self.path.name)}.palazzo-*.bak"))[1:-RECENT_BACKUPS]:
            old.unlink()
        return backup

    @contextmanager
    def _as_unusable_config(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UnusableConfig(self.path, Message("assistants.system_said", reason=os_reason(error))) from error
        except UnicodeError as error:
            raise UnusableConfig(self.path, Message("assistants.not_utf8")) from error
        except RecursionError as error:
            raise UnusableConfig(self.path, Message("assistants.too_deep")) from error
        except ValueError as error:
            raise UnusableConfig(self.path, error.args[0]) from error


def _syntax_of(path: Path, trailing_commas: bool) -> Syntax:
    if path.suffix == ".toml":
        from palazzo.integrations.connections.toml_syntax import TomlSyntax

        return TomlSyntax()
    if path.suffix == ".yaml":
        from palazzo.integrations.connections.yaml_syntax import YamlSyntax

        return YamlSyntax()
    return JsonSyntax(trailing_commas)


def _changed(data: Any, keys: Keys, value: object) -> Any:
    if not keys:
        return value
    key = keys[0]
    if isinstance(key, int):
        items = data or []
        inner = _changed(items[key] if key < len(items) else None, keys[1:], value)
        return [*items[:key], *([] if inner is None else [inner]), *items[key + 1 :]]
    members = copy.copy(data or {})
    if value is not None:
        members[key] = _changed(members.get(key), keys[1:], value)
    elif len(keys) == 1:
        members.pop(key, None)
    elif members.get(key):
        members[key] = _changed(members[key], keys[1:], value)
    return members


def _without_empty_sections(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value != {}}
