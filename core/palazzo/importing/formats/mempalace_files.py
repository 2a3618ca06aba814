"""Where a MemPalace keeps its files, given its home, its config folder, its palace folder or its database."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from palazzo.base.errors import UnreadableInput
from palazzo.base.folders import real_path
from palazzo.base.messages import Message
from palazzo.store import connection
from palazzo.store.connection import Connection

DATABASE_NAME = "chroma.sqlite3"
DEFAULT_COLLECTION = "mempalace_drawers"

_CONFIG_FOLDERS = (".mempalace", ".config/mempalace")
_WAL_VERSIONS = b"\x02\x02"


@dataclass(frozen=True, slots=True)
class MemPalaceFiles:
    """The files of one MemPalace. Each of them exists."""

    databases: list[Path]
    collection: str
    identity: Path | None
    knowledge_graphs: list[Path]
    tunnels: list[Path]
    home: Path | None  # Set when the MemPalace is only a part of the chosen folder.


def locate(path: Path) -> MemPalaceFiles | None:
    """Find a MemPalace. It looks only in and around `path`, and where the config there points."""
    path = real_path(path)
    palace = path.parent if path.name == DATABASE_NAME else path
    in_home = [path / name for name in _CONFIG_FOLDERS if _palaces_of(path / name)]
    if _is_palace(palace):
        palaces, configs = [palace], [palace.parent]
    else:
        configs = in_home or [path]
        if path.name == ".mempalace" and not _palaces_of(path):
            configs = [path.parent / _CONFIG_FOLDERS[1]]
        palaces = [palace for config in configs for palace in _palaces_of(config)]
    if not palaces:
        return None
    if not (databases := _existing(palace / DATABASE_NAME for palace in palaces)):
        raise UnreadableInput(Message("formats.mempalace_other_store"))
    # Identity and facts stay in `.mempalace` even when the config lies under `.config`.
    older = [config.parents[1] / ".mempalace" for config in configs if config.match(_CONFIG_FOLDERS[1])]
    names = [name for config in configs if isinstance(name := _config(config).get("collection_name"), str)]
    return MemPalaceFiles(
        databases=databases,
        collection=names[0] if names else DEFAULT_COLLECTION,
        identity=next(iter(_existing(folder / "identity.txt" for folder in [*configs, *older])), None),
        knowledge_graphs=_existing(folder / "knowledge_graph.sqlite3" for folder in [*palaces, *configs, *older]),
        tunnels=_existing(palace.parent / "tunnels.json" for palace in palaces),
        home=path if in_home else None,
    )


def connect(database: Path) -> Connection:
    """A connection that writes nothing, not even SQLite's side files."""
    with database.open("rb") as file:
        uses_wal = file.read(20)[18:] == _WAL_VERSIONS
    mode = "immutable=1" if uses_wal and not _is_file(Path(f"{database}-wal")) else "mode=ro&readonly_shm=1"
    return connection.connect(real_path(database), mode, timeout=30)


def _palaces_of(config: Path) -> list[Path]:
    folders = [config / "palace"]
    if isinstance(chosen := _config(config).get("palace_path"), str):
        with suppress(RuntimeError):
            folders.insert(0, config / Path(chosen).expanduser())
    return [folder for folder in folders if _is_palace(folder)]


def _config(folder: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, RecursionError):
        if _is_file(file := folder / "config.json") and isinstance(config := json.loads(file.read_bytes()), dict):
            return config
    return {}


def _existing(files: Iterable[Path]) -> list[Path]:
    return list(dict.fromkeys(real_path(file) for file in files if _is_file(file)))


def _is_palace(folder: Path) -> bool:
    return _is_file(folder / DATABASE_NAME) or _is_file(folder / "sqlite_exact.sqlite3")


def _is_file(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file()
    return False
