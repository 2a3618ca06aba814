"""Writing pictures and files out of the palace, with their bytes as they came."""

from pathlib import Path, PurePosixPath
from urllib.parse import quote

from palazzo.base import disk, folders, media_types
from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.exporting.file_names import name_of_file, safe_name
from palazzo.exporting.jsonl import Record
from palazzo.store import copying, files
from palazzo.store.attachments import Attachment
from palazzo.store.database import Store

# Inside the palace's folder, where an erasure finds them.
OPENED = "opened"


def save(store: Store, sha256: str, output: Path) -> Path:
    """Write a file whole or not at all."""
    chunks, output = files.chunks(store, sha256), folders.outside(store.folder, output)
    with copying.explained(Message("files.not_saved")), disk.replacing(output) as draft:
        draft.writelines(chunks)
    return output


def copy_to_open(store: Store, file: Attachment) -> Path:
    """A copy for another program to show. Its ending comes from its bytes, so that its name cannot make it run."""
    if not (ending := media_types.ending_to_open(file.media_type)):
        raise InvalidRequest(Message("files.not_opened"))
    if store.is_encrypted:
        raise InvalidRequest(Message("lock.no_copy_to_open"))
    chunks = files.chunks(store, file.sha256 or "")
    with copying.explained(Message("files.not_saved")):
        folder = disk.new_folder(disk.make_private_folder(store.folder / OPENED))
        path = folder / (safe_name(PurePosixPath(file.name).stem) + ending)
        with disk.replacing(path) as draft:
            draft.writelines(chunks)
    return path


def remove_opened_copies(store: Store) -> None:
    disk.remove_folder(store.folder / OPENED)


class FileFolder:
    """A folder that takes each file of an export once."""

    def __init__(self, store: Store, folder: Path) -> None:
        self._store, self._folder = store, folder
        self.name = folder.name
        self._names: dict[str, str] = {}

    def save_all(self, room: Record, way: str) -> dict[str, str]:
        """Save a room's files. Returns a link to each by its hash, given the `way` from the note to the folder."""
        held = [file for drawer in room["drawers"] for file in drawer["attachments"] if file["sha256"]]
        for file in held:
            if file["sha256"] not in self._names:
                name = PurePosixPath(name_of_file(file["name"], file["media_type"]))
                self._names[file["sha256"]] = unique = f"{name.stem} {file['sha256'][:10]}{name.suffix}"
                save(self._store, file["sha256"], disk.make_private_folder(self._folder) / unique)
        return {file["sha256"]: quote(f"{way}/{self._names[file['sha256']]}") for file in held}
