"""The places where chats turn up on this computer. None is looked at, or even listed, without the user's consent."""

import os
import re
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePath, PurePosixPath

import msgspec
import platformdirs

from palazzo.base.errors import InvalidRequest, PalaceError
from palazzo.base.messages import Message, listed
from palazzo.base.settings import Restored, Section, Values
from palazzo.ipc.client import ServiceClient
from palazzo.store.database import Store
from palazzo.store.origins import content_key
from palazzo.store.settings import PalaceSettings

# A download that changed this recently may still be growing.
SETTLE_SECONDS = 10
MAX_FILES_IN_A_FOLDER = 50_000
_EXPORT_SUFFIXES = {".zip", ".json", ".jsonl", ".txt", ".csv", ".html"}
_UNFINISHED_SUFFIXES = (".crdownload", ".part", ".download", ".aria2")
_TELEGRAM_FOLDER = "Telegram Desktop"
# Programs ship sample chats, which are nobody's own.
_SOFTWARE = re.compile(r"\.git|\.gitignore|license(\.\w+)?|readme\.(md|rst)|package\.json|pyproject\.toml|info\.plist")


class Watching(Section, frozen=True):
    """The watched folders. They are fixed at consent, because the service may run with a bare environment."""

    section = "watching"
    folders: dict[str, list[str]] = msgspec.field(default_factory=dict)  # By place.

    @classmethod
    def restored(cls, backup: Values, present: Values) -> Restored:
        """Keep the present consents, which name this computer's folders."""
        return Restored(present, "watching" if backup.get("folders") and not present.get("folders") else None)


@dataclass(frozen=True, slots=True)
class WatchedFile:
    path: Path
    size: int
    modified_ns: int

    @classmethod
    def at(cls, path: Path) -> "WatchedFile":
        status = path.stat()
        return cls(path, status.st_size, status.st_mtime_ns)

    @property
    def stamp(self) -> tuple[str, int, int]:
        """Its row in `watched_files`, which lists the files that were read."""
        return content_key(str(self.path)), self.size, self.modified_ns


@dataclass(frozen=True, slots=True)
class Place:
    key: str
    program: str | None
    folders: Callable[[], list[Path]]
    # A program's history: these patterns, below its folders. Without any, the place holds downloads.
    transcripts: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.program or Message("importing.downloads")


def _folder(variable: str, usual: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / usual).expanduser().absolute()


def _codex_folders() -> list[Path]:
    return [_folder("CODEX_HOME", ".codex") / name for name in ("sessions", "archived_sessions")]


def _lm_studio_folders() -> list[Path]:
    homes = [Path.home() / ".lmstudio", Path.home() / ".cache" / "lm-studio"]
    with suppress(OSError, ValueError):
        if (moved := Path((Path.home() / ".lmstudio-home-pointer").read_text("utf-8-sig").strip())).is_absolute():
            homes = [moved]
    return [home / "conversations" for home in homes]


def _claude_code_folders() -> list[Path]:
    return [_folder("CLAUDE_CONFIG_DIR", ".claude") / "projects"]


def _gemini_cli_folders() -> list[Path]:
    return [_folder("GEMINI_CLI_HOME", "") / ".gemini" / "tmp"]


_CURSOR_TRANSCRIPTS = ("*/agent-transcripts/**/*.jsonl", "*/agent-transcripts/**/*.txt")
_PLACES = (
    Place("downloads", None, lambda: [platformdirs.user_downloads_path()]),
    Place("claude-code", "Claude Code", _claude_code_folders, ("**/*.jsonl",)),
    Place("codex", "Codex", _codex_folders, ("**/rollout-*",)),
    Place("gemini-cli", "Gemini CLI", _gemini_cli_folders, ("*/chats/**/*.json*",)),
    Place("cursor", "Cursor", lambda: [Path.home() / ".cursor" / "projects"], _CURSOR_TRANSCRIPTS),
    Place("lm-studio", "LM Studio", _lm_studio_folders, ("**/*.conversation.json",)),
)
PLACES = {place.key: place for place in _PLACES}


def watched(store: Store) -> dict[Place, list[Path]]:
    folders = PalaceSettings(store).read(Watching).folders
    return {place: [Path(folder) for folder in folders[key]] for key, place in PLACES.items() if key in folders}


def set_consent(store: Store, place: str, given: bool) -> None:
    if place not in PLACES:
        raise InvalidRequest(Message("importing.no_such_place", place=place, places=listed(PLACES)))
    settings = PalaceSettings(store)
    with store.writing():
        folders = {key: value for key, value in settings.read(Watching).folders.items() if key != place}
        if given:
            folders[place] = [str(folder) for folder in PLACES[place].folders()]
        settings.update(Watching, folders=folders)


def resume_watching(store: Store) -> None:
    """Start the service, with or without a model, if there is anything to watch."""
    if watched(store):
        ServiceClient(store.folder).start_soon()


def look(place: Place, folders: list[Path]) -> list[WatchedFile]:
    """List a place's files with their sizes and times. No file is opened."""
    found = []
    for folder in folders:
        try:
            names = {path.name for path in folder.iterdir()}
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            raise PalaceError(Message("importing.may_not_read", folder=folder)) from error
        paths = _transcripts(place, folder) if place.transcripts else _downloads(folder, names)
        for path in paths:
            with suppress(OSError):  # It has just been moved or deleted.
                found.append(WatchedFile.at(path))
    return found


def is_settled(download: Path) -> bool:
    """Whether nothing is still being written to a downloaded file or unpacked folder."""
    newest = max(path.lstat().st_mtime for path in [download, *_first_files(download)])
    return not 0 <= time.time() - newest < SETTLE_SECONDS


def may_be_an_export(download: Path) -> bool:
    """A quick test by names alone. What passes it is then judged by its content."""
    names: list[PurePath] = [path.relative_to(download) for path in _first_files(download)]
    if len(names) > MAX_FILES_IN_A_FOLDER:
        return False
    if download.is_file() and download.suffix.lower() == ".zip":
        try:
            with zipfile.ZipFile(download) as archive:
                names = [PurePosixPath(name) for name in archive.namelist()]
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            return False
    # Exports of chats carry attachments, which can have any name.
    if any(name.name in ("_chat.txt", "chat.html") for name in names if len(name.parts) <= 2):
        return True
    return not any(_SOFTWARE.fullmatch(part.lower()) for name in names for part in name.parts[:2])


def _transcripts(place: Place, folder: Path) -> Iterator[Path]:
    for pattern in place.transcripts:
        with suppress(FileNotFoundError):  # The program is clearing out old sessions.
            yield from sorted(path for path in folder.glob(pattern) if path.is_file())


def _downloads(folder: Path, names: set[str]) -> Iterator[Path]:
    for name in sorted(names):
        path = folder / name
        unfinished = name.endswith(_UNFINISHED_SUFFIXES) or any(name + end in names for end in _UNFINISHED_SUFFIXES)
        if unfinished or name.startswith(".") or path.is_symlink():
            continue
        if name == _TELEGRAM_FOLDER:
            yield from path.glob("*Export*")
        elif path.suffix.lower() in _EXPORT_SUFFIXES or path.is_dir():
            yield path


def _first_files(folder: Path) -> list[Path]:
    """The files below a folder, stopping once past the limit. For a file, none."""
    files: list[Path] = []
    for parent, _, names in os.walk(folder):
        files += [Path(parent, name) for name in names]
        if len(files) > MAX_FILES_IN_A_FOLDER:
            break
    return files
