"""Where another of Palazzo's processes listens, and how to call it."""

import json
import os
import sys
from multiprocessing.connection import Client
from pathlib import Path
from typing import Any

import msgspec

from palazzo.base import errors
from palazzo.base.messages import unpack
from palazzo.base.text import to_json


class NoReply(Exception):
    """The other process took the request, and did not reply in time."""


class Endpoint(msgspec.Struct, frozen=True):
    pid: int
    address: str
    # Only who can read the palace knows it. A Windows pipe has no folder whose permissions could guard it.
    token: str
    version: tuple[int, ...]

    def call(self, name: str, arguments: dict[str, object], seconds: float) -> Any:
        """Send one request and return its result. Raises `OSError` or `EOFError` if the process has gone."""
        # Once its folder is cleaned away, another user could make one of that name and listen in it.
        if sys.platform != "win32" and Path(self.address).parent.stat().st_uid != os.getuid():
            raise PermissionError(self.address)
        with Client(self.address) as connection:
            connection.send_bytes(to_json({"token": self.token, "call": name, "arguments": arguments, "packed": True}))
            if not connection.poll(seconds):
                raise NoReply
            reply = unpack(json.loads(connection.recv_bytes()))
        if failure := reply.get("error"):
            raise getattr(errors, failure["type"], errors.PalaceError)(failure["cause"], failure["remedy"])
        return reply["result"]
