"""Unpacking `lived-in.zip`, and starting what its assistants would. It imports nothing of Palazzo's."""

import json
import os
import re
import shlex
import sys
import zipfile
from contextlib import closing, contextmanager
from pathlib import Path

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from sqlcipher3 import dbapi2 as sqlite

from tests.mcp.clients import Assistant

FIXTURE = Path(__file__).with_name("lived-in.zip")
MADE_IN = "/tmp/palazzo-example"
COLUMNS_WITH_PATHS = {"settings": "json", "imports": "paths", "rooms": "source_file"}


def as_written():
    """What the release read from the palace, with the paths of that time."""
    with zipfile.ZipFile(FIXTURE) as archive:
        return json.loads(archive.read("expected.json"))


def unpack(home):
    """Fill a home folder, and point the paths in it at this computer. Returns what the release read from the palace."""
    places = {"home": home, "python": sys.executable, "models": os.environ.get("PALAZZO_MODELS", home / "no models")}

    def moved(text, quote=str):
        def new_path(found):
            return quote(Path(places[found[1]]).as_posix() + found[2])

        return re.sub(rf'{MADE_IN}/(\w+)([^\s"]*)', new_path, text)

    with zipfile.ZipFile(FIXTURE) as archive:
        for name in (name for name in archive.namelist() if name.startswith("home/")):
            file, content = home / name.removeprefix("home/"), archive.read(name)
            if file.suffix in (".json", ".toml", ".yaml"):
                lines = content.decode().splitlines(keepends=True)
                content = "".join(moved(line, shlex.quote if " hook " in line else str) for line in lines).encode()
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
    expected = json.loads(moved(json.dumps(as_written())))
    with closing(sqlite.connect(Path(expected["palace"], "palace.sqlite3"))) as db, db:
        for table, column in COLUMNS_WITH_PATHS.items():
            db.execute(f"UPDATE {table} SET {column} = replace({column}, ?, ?)", (f"{MADE_IN}/home", home.as_posix()))
    return expected


@contextmanager
def mcp_client(command, args, env, prefix="palace_"):
    """The SDK's client, on the server that an entry in an assistant's settings starts."""
    server = StdioServerParameters(command=command, args=list(args), env=dict(env))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server, mode="legacy")) as client:
        yield Assistant(portal, client, prefix)


def narrowed(value, like):
    """The value without the keys that later versions added."""
    if isinstance(like, dict):
        return {key: narrowed(value[key], like[key]) for key in like}
    return [narrowed(*pair) for pair in zip(value, like, strict=True)] if isinstance(like, list) else value
