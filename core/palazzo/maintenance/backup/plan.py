"""A palace's plan for backups, and where they lie: a file beside the database, which outlives damage and restores."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Literal

import msgspec
from filelock import FileLock, Timeout

from palazzo.base import disk, folders
from palazzo.base.errors import StorageError
from palazzo.base.messages import Message, pack, unpack

RECORD_FILE = "backups.json"
LOCK_SECONDS = 600
DRAFT_PREFIX = ".palazzo-unfinished-"

Every = Literal["day", "week", "never"]


class Busy(StorageError):
    usual_remedy = "remedy.wait"


class BackupPlan(msgspec.Struct):
    every: Every = "day"
    folder: str = ""  # For automatic backups. Empty means the usual one.
    files: list[str] = msgspec.field(default_factory=list)  # Every copy that was made, wherever it was put.
    # Those that may be thinned out, by the palace in `owner` alone: a copy of its folder has this file too.
    scheduled: list[str] = msgspec.field(default_factory=list)
    owner: str = ""
    drafts: list[str] = msgspec.field(default_factory=list)
    backed_up_at: float = 0
    failed_at: float = 0
    problem: str = ""


def usual_folder(palace: Path) -> Path:
    beside = palace.parent / f"{palace.name} backups"
    if palace.name and (beside.is_dir() or disk.may_write_in(palace.parent)):
        return beside
    return folders.data_folder() / "backups" / palace.as_posix().replace("/", "-").replace(":", "").strip("-")


def read(palace: Path) -> BackupPlan:
    """Read the plan. A lost record is not an error, as backups in the usual folder are found without it."""
    try:
        # Unlike msgspec, `json` keeps the lone surrogates that spell a path which is not UTF-8.
        saved = json.loads(disk.when_unshared((palace / RECORD_FILE).read_bytes))
        record = msgspec.convert(saved, BackupPlan)
        record.problem = unpack(saved.get("packed_problem", record.problem))
    except (OSError, ValueError):
        record = BackupPlan()
    if record.owner != str(palace):
        record.owner, record.scheduled, record.drafts = str(palace), [], []
    return record


def save(palace: Path, record: BackupPlan) -> None:
    # Version 0.1 takes a record whose `problem` is not plain text for a lost one.
    values = msgspec.structs.asdict(record) | {"packed_problem": pack(record.problem)}
    disk.write_atomically(palace / RECORD_FILE, json.dumps(values, indent=1).encode())


@contextmanager
def changing(palace: Path) -> Iterator[BackupPlan]:
    with FileLock(palace / "backups-record.lock", mode=0o600):
        record = read(palace)
        yield record
        save(palace, record)


def note_file(palace: Path, file: Path) -> None:
    """List a copy, before it appears. A failure is ignored: a palace on a full disk must still be backed up."""
    with suppress(OSError), changing(palace) as record:
        record.files = list(dict.fromkeys([*record.files, str(file)]))


def forget_file(palace: Path, file: Path) -> None:
    with changing(palace) as record:
        record.files = [other for other in record.files if other != str(file)]
        record.scheduled = [other for other in record.scheduled if other != str(file)]


@contextmanager
def locked(palace: Path, seconds: float = LOCK_SECONDS) -> Iterator[None]:
    """Hold the lock that allows one backup, restore or move at a time, and remove the drafts of a killed one."""
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(palace / "backups.lock", mode=0o600).acquire(seconds))
        except Timeout:
            raise Busy(Message("backup.busy")) from None
        except OSError:
            pass
        else:
            _remove_drafts(palace)
        yield


@contextmanager
def draft_folder(palace: Path, inside: Path) -> Iterator[Path]:
    """A private folder for work in progress, while `locked`."""
    draft = disk.new_folder(inside, DRAFT_PREFIX)
    try:
        with suppress(OSError), changing(palace) as record:
            record.drafts.append(str(draft))
        yield draft
    finally:
        with suppress(OSError):
            disk.remove_folder(draft)
        if not draft.exists():
            with suppress(OSError), changing(palace) as record:
                record.drafts = [other for other in record.drafts if other != str(draft)]


def is_gone(path: Path) -> bool:
    """Whether a file was deleted. False for one on a drive that is not connected."""
    return os.path.isdir(path.parent) and not os.path.lexists(path)  # noqa: PTH112 - `Path` raises where it may not look


def _remove_drafts(palace: Path) -> None:
    if read(palace).drafts:
        with suppress(OSError), changing(palace) as record:
            for draft in map(Path, record.drafts):
                if draft.name.startswith(DRAFT_PREFIX):
                    shutil.rmtree(draft, ignore_errors=True)
            record.drafts = [draft for draft in record.drafts if not is_gone(Path(draft))]
