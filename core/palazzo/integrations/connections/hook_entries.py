"""Palazzo's entries among the user's own in an assistant's file of hooks."""

from pathlib import Path
from typing import Any

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.integrations.connections import commands
from palazzo.integrations.connections.catalogue import Assistant, Computer
from palazzo.integrations.connections.config_file import ConfigFile, UnusableConfig
from palazzo.integrations.connections.syntax import Keys


class HookEntries:
    def __init__(self, assistant: Assistant, computer: Computer, palace: Path) -> None:
        if not assistant.hooks:
            raise InvalidRequest(Message("assistants.no_hooks", name=assistant.name))
        self._key, self._hooks = assistant.key, assistant.hooks
        self.file = ConfigFile(self._hooks.file(computer), trailing_commas=assistant.takes_trailing_commas)
        words = commands.hook_command(palace, assistant.key)
        self._computer = computer
        self._handler: dict[str, object] = {} if self._hooks.is_flat else {"type": "command"}
        # On Windows, which shell it would use depends on what else is installed.
        if self._hooks.runs_without_shell and computer.system == "win32":
            self._handler |= {"command": words[0], "args": words[1:]}
        else:
            self._handler["command"] = commands.shell_line(words, computer.system)

    @property
    def auto_save(self) -> bool:
        return bool(self._own(self._hooks.save_events[0]))

    @property
    def wake_up(self) -> bool:
        return bool(self._own(self._hooks.start_event))

    def are_current(self) -> bool:
        return all(map(self._is_current, self._handlers()))

    def runs(self, program: str) -> bool:
        """Whether any of them starts this program."""
        start = commands.shell_line([program], self._computer.system) + " "
        lines = (str(handler.get("command")) for handler in self._handlers())
        return any(line == program or line.startswith(start) for line in lines)

    def arguments(self) -> list[str]:
        """Those of the first one that has them apart from its command."""
        listed = (handler.get("args") for handler in self._handlers())
        return next((list(map(str, arguments)) for arguments in listed if isinstance(arguments, list)), [])

    def switch(self, *, auto_save: bool | None = None, wake_up: bool | None = None) -> None:
        """Turn hooks on or off. What is left out stays as it is, and is brought up to date."""
        wanted = dict.fromkeys(self._hooks.save_events, self.auto_save if auto_save is None else auto_save)
        wanted[self._hooks.start_event] = self.wake_up if wake_up is None else wake_up
        if self._hooks.is_flat and any(wanted.values()) and "version" not in self.file.mapping():
            self.file.put(("version",), 1)
        for event, is_on in wanted.items():
            own = self._own(event)
            if [self._is_current(handler) for _, handler in own] == [True] * is_on:
                continue
            for keys, _ in reversed(own):
                self.file.put(keys, None)
            if is_on:
                entry = self._handler if self._hooks.is_flat else {"hooks": [self._handler]}
                self.file.put(("hooks", event, len(self._listed(event))), entry)
            elif not self._listed(event):
                self.file.put(("hooks", event), None)

    def _handlers(self) -> list[dict[str, Any]]:
        events = (*self._hooks.save_events, self._hooks.start_event)
        return [handler for event in events for _, handler in self._own(event)]

    def _is_current(self, handler: dict[str, Any]) -> bool:
        return handler | self._handler == handler

    def _listed(self, event: str) -> list[Any]:
        listed = self.file.mapping("hooks").get(event)
        if not isinstance(listed, list | None):
            raise UnusableConfig(self.file.path, Message("assistants.not_a_hook_list", key=event))
        return listed or []

    def _own(self, event: str) -> list[tuple[Keys, dict[str, Any]]]:
        """Each of Palazzo's handlers, with what to remove to be rid of it."""
        found: list[tuple[Keys, dict[str, Any]]] = []
        for index, item in enumerate(self._listed(event)):
            group = item.get("hooks") if isinstance(item, dict) else None
            handlers = group if isinstance(group, list) else [item]
            for place, handler in enumerate(handlers):
                if commands.is_own_hook(handler, self._key):
                    within: Keys = ("hooks", place) if len(handlers) > 1 else ()
                    found.append((("hooks", event, index, *within), handler))
        return found
