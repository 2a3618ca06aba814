"""The SDK's real client on a real server process, driven from plain test functions."""

import json
import sys
from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

GENERATIONS = {"legacy": "2025-11-25", "auto": "2026-07-28"}


class Assistant:
    def __init__(self, portal, client, prefix):
        self._portal, self.client, self._prefix = portal, client, prefix
        self.called = set()

    def tools(self):
        listed = self._portal.call(lambda: self.client.list_tools(cache_mode="bypass")).tools
        return {tool.name: tool for tool in listed}

    def reply(self, name, **arguments):
        reply = self._portal.call(self.client.call_tool, self._prefix + name, arguments)
        block, *pictures = reply.content
        assert len(pictures) == (name == "get_picture" and not reply.is_error)
        assert json.loads(block.text) == reply.structured_content
        return reply

    def __call__(self, name, **arguments):
        reply = self.reply(name, **arguments)
        assert not reply.is_error, reply.structured_content
        self.called.add(name)
        return reply.structured_content

    def error(self, name, **arguments):
        reply = self.reply(name, **arguments)
        assert reply.is_error, reply.structured_content
        return reply.structured_content["error"]


def command(folder, *flags):
    return [sys.executable, "-m", "palazzo", "--palace", str(folder), "mcp", *flags]


@contextmanager
def connected(folder, *flags, mode="legacy", env=None):
    """The server gets the bare environment that the SDK passes on, with a home beside the palace."""
    program, *arguments = command(folder, *flags)
    home = dict.fromkeys(("HOME", "USERPROFILE"), str(folder.parent / "home"))
    server = StdioServerParameters(command=program, args=arguments, env=home | (env or {}))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server, mode=mode)) as client:
        yield Assistant(portal, client, "mempalace_" if "--mempalace-names" in flags else "palace_")
