"""Connecting assistants to one palace. Their files are the only record of what is connected."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock

from palazzo.base import disk, folders, processes
from palazzo.base.errors import PalaceError
from palazzo.base.messages import Message
from palazzo.integrations.connections import commands
from palazzo.integrations.connections.catalogue import Assistant, Computer
from palazzo.integrations.connections.commands import SERVER_NAME
from palazzo.integrations.connections.config_file import ConfigFile, UnusableConfig
from palazzo.integrations.connections.hook_entries import HookEntries

OTHER_CLIENT = "other"


@dataclass(slots=True)
class Connection:
    assistant: str
    config: str
    installed: bool
    connected: bool = False
    outdated: bool = False  # It names another palace, or another installation of Palazzo.
    auto_save: bool = False
    wake_up: bool = False
    problem: str | None = None


class Connector:
    """Edits assistants' settings files. Each change returns the backups that it made."""

    def __init__(self, palace: Path, computer: Computer | None = None) -> None:
        self._palace = palace.expanduser().resolve()
        self._computer = computer or Computer()

    def state(self, assistant: Assistant) -> Connection:
        """What the assistant's files say now. One that cannot be read is reported in `problem`."""
        state = Connection(assistant.key, str(assistant.file(self._computer)), assistant.is_installed(self._computer))
        try:
            if entry := self._entry(assistant):
                state.connected = True
                state.outdated = entry != commands.server_entry(self._palace, assistant.key, entry)
            if assistant.hooks:
                hooks = self._hooks(assistant)
                state.auto_save, state.wake_up = hooks.auto_save, hooks.wake_up
                state.outdated |= not hooks.are_current()
        except UnusableConfig as error:
            state.problem = error.message
        return state

    def connect(self, assistant: Assistant, flags: commands.Flags | None = None) -> list[Path]:
        """Add this palace to the assistant's servers, and point the hooks that are on at it."""
        processes.require_lasting_place()
        with _lock():
            file = self._file(assistant)
            earlier = {**assistant.entry_defaults, **file.mapping(assistant.servers_key, SERVER_NAME)}
            file.put(
                (assistant.servers_key, SERVER_NAME), commands.server_entry(self._palace, assistant.key, earlier, flags)
            )
            backups = file.save()
            return backups + (self._switch(assistant) if self.state(assistant).outdated else [])

    def disconnect(self, assistant: Assistant) -> list[Path]:
        """Remove Palazzo's server and hooks from the assistant's settings."""
        with _lock():
            file = self._file(assistant)
            if SERVER_NAME in file.mapping(assistant.servers_key):
                file.put((assistant.servers_key, SERVER_NAME), None)
            return file.save() + (self._switch(assistant, auto_save=False, wake_up=False) if assistant.hooks else [])

    def switch_hooks(
        self, assistant: Assistant, *, auto_save: bool | None = None, wake_up: bool | None = None
    ) -> list[Path]:
        """Turn auto-save or the wake-up on or off. What is left out stays as it is."""
        if auto_save or wake_up:
            processes.require_lasting_place()
        with _lock():
            return self._switch(assistant, auto_save=auto_save, wake_up=wake_up)

    def runs_this_installation(self, assistant: Assistant) -> bool:
        """Whether it runs this copy of Palazzo, for any palace. An unreadable file raises if it names Palazzo."""
        own = processes.console_command()[0]
        try:
            named = self._entry(assistant).get("command") == own
            return named or bool(assistant.hooks and self._hooks(assistant).runs(own))
        except UnusableConfig:
            with suppress(OSError):
                if SERVER_NAME.encode() in assistant.file(self._computer).read_bytes():
                    raise
            return False

    def test(self, assistant: Assistant) -> int:
        """Start the command in the assistant's own file, and return how many tools it offers."""
        from palazzo.integrations.connections.handshake import count_tools

        if not (entry := self._entry(assistant)):
            raise PalaceError(Message("assistants.not_connected", name=assistant.name))
        return count_tools(entry)

    def snippet(self, flags: commands.Flags | None = None) -> str:
        """JSON to paste into the settings of any other assistant."""
        servers = {"mcpServers": {SERVER_NAME: commands.server_entry(self._palace, OTHER_CLIENT, None, flags)}}
        return json.dumps(servers, indent=2, ensure_ascii=False)

    def _switch(self, assistant: Assistant, **switches: bool | None) -> list[Path]:
        hooks = self._hooks(assistant)
        hooks.switch(**switches)
        return hooks.file.save()

    def _entry(self, assistant: Assistant) -> dict[str, Any]:
        return self._file(assistant).mapping(assistant.servers_key, SERVER_NAME)

    def _file(self, assistant: Assistant) -> ConfigFile:
        return ConfigFile(assistant.file(self._computer), trailing_commas=assistant.takes_trailing_commas)

    def _hooks(self, assistant: Assistant) -> HookEntries:
        return HookEntries(assistant, self._computer, self._palace)


def _lock() -> BaseFileLock:
    return FileLock(disk.make_private_folder(folders.config_folder()) / "connections.lock", mode=0o600)
