"""The lists at the top of a Slack export, which name its people and channels."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from weakref import WeakKeyDictionary

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.formats.messengers.days import Chat
from palazzo.importing.readers import archives
from palazzo.importing.readers.fields import Record, as_id, as_list, as_record, as_text
from palazzo.importing.readers.input_files import Bundle, InputFile
from palazzo.importing.readers.records import json_records

SOURCE = "Slack"
_PEOPLE_LISTS = ("org_users.json", "users.json")
_CHANNEL_LISTS = ("channels.json", "groups.json", "dms.json", "mpims.json")


@dataclass(slots=True)
class Workspace:
    people: dict[str, str] = field(default_factory=dict)  # By id.
    channels: dict[str, str] = field(default_factory=dict)  # By id.
    chats: dict[str, Chat] = field(default_factory=dict)  # By folder.
    problems: list[str] = field(default_factory=list)

    def chat(self, folder: str) -> Chat:
        return self.chats.get(folder) or Chat(SOURCE, folder, folder or SOURCE)


# The lists are read once an import, not once a day file.
_WORKSPACES: WeakKeyDictionary[Bundle, dict[PurePosixPath, Workspace]] = WeakKeyDictionary()


def folder_of(file: InputFile) -> str:
    return (file.on_disk or file.path).parent.name


def is_listed(file: InputFile) -> bool:
    """Whether the file lies in a channel's folder of an export."""
    top = file.path.parent.parent
    return len(file.path.parts) > 1 and top / "channels.json" in file.bundle.files


def workspace_of(file: InputFile, folders_down: int) -> Workspace:
    """The workspace of a file that lies `folders_down` (0 or 1) below the top of its export."""
    known = _WORKSPACES.setdefault(file.bundle, {})
    top = file.path.parent.parent if folders_down else file.path.parent
    if top not in known:
        workspace = known[top] = Workspace()
        for name in (*_PEOPLE_LISTS, *_CHANNEL_LISTS):
            try:
                for record in _records(file, top, folders_down, name):
                    (_add_person if name in _PEOPLE_LISTS else _add_channel)(workspace, record, name)
            except UnreadableInput:
                workspace.problems.append(Message("messengers.slack_list_damaged", name=name))
    return known[top]


def _records(file: InputFile, top: PurePosixPath, folders_down: int, name: str) -> Iterator[Record]:
    listing = file.bundle.files.get(top / name)
    if listing is None and file.on_disk and (beside := file.on_disk.parent.parent / name).is_file() and folders_down:
        # One channel of an unpacked export was chosen. It must get the rooms that the whole export would give it.
        listing = next(iter(archives.bundle_on_disk(beside).files.values()))
    if listing:
        yield from map(as_record, json_records(listing, "id"))


def _add_person(workspace: Workspace, record: Record, listing: str) -> None:
    name = as_record(record.get("profile")).get("real_name") or record.get("real_name") or record.get("name")
    if name:
        for own_id in filter(None, (record.get("id"), as_record(record.get("profile")).get("bot_id"))):
            workspace.people[as_text(own_id)] = as_text(name)


def _add_channel(workspace: Workspace, record: Record, listing: str) -> None:
    own_id, name = as_id(record.get("id")), as_text(record.get("name"))
    folder = name or own_id or ""
    if listing in ("dms.json", "mpims.json"):
        members = map(as_text, as_list(record.get("members")))
        name = ", ".join(workspace.people.get(member, member) for member in members)
    workspace.channels[own_id or folder] = name or folder
    workspace.chats[folder] = Chat(SOURCE, own_id or folder, name or folder or SOURCE, own_id)
