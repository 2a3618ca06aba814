"""Finding the pictures and files that messages name. A name is only ever compared with those that are there."""

import base64
import io
import os
import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from weakref import WeakKeyDictionary

from palazzo.base import media_types
from palazzo.importing.conversation import AttachedFile, Part
from palazzo.importing.readers.input_files import Bundle, InputFile

# What ChatGPT, WhatsApp and Gemini call uploads and attachments.
ATTACHED_NAME = re.compile(
    r"file[-_](?=[a-z]*\d)[a-z0-9]{16,}.*|files__.*\.zip|000\d{5}-.*|\w{3}-\d{8}-wa\d+.*|.*-[0-9a-f]{16}(\.\w+)?",
    re.IGNORECASE,
)
# The folders in which exports keep them.
_MEDIA_FOLDER = re.compile(
    r"dalle-generations|user-\w+|[0-9a-f-]{36}|.*_files|__uploads|attachments|media|files|photos|videos|gifs|audio"
    r"|stickers|(voice|round_video)_messages|video_files|chats",
    re.IGNORECASE,
)
_FILE_ID = re.compile(r"file[-_][A-Za-z0-9]+|F[A-Z0-9]{2,}(?=-|$)")  # ChatGPT's, or Slack's.
_DATA_ADDRESS = re.compile(r"data:([\w.+/-]{0,100});base64,")
_LISTS_OF_FILES = ("conversation_asset_file_names.json", "library_files.json")
_DEEPEST_FOLDER = 3


class _Index:
    """A bundle's files by path, by name, by name without its ending, and by id."""

    def __init__(self, files: list[InputFile]) -> None:
        self.paths = {_folded(str(file.path)): file for file in files}
        self.names: defaultdict[str, list[InputFile]] = defaultdict(list)
        for file in files:
            own_id = _FILE_ID.match(file.name) or _FILE_ID.fullmatch(file.path.parent.name)
            for key in {file.name, file.path.stem, own_id[0] if own_id else file.name}:
                self.names[_folded(key)].append(file)


_INDEXES: WeakKeyDictionary[Bundle, _Index] = WeakKeyDictionary()


def beside(export: InputFile, path: str) -> InputFile | None:
    """The file at this path from the export's own folder."""
    joined = posixpath.normpath(posixpath.join(str(export.path.parent), path.replace("\\", "/")))
    return _claimed(export, _index(export.bundle).paths.get(_folded(joined)))


def anywhere(export: InputFile, name: str, folder: str | None = None) -> InputFile | None:
    """The file with this unique name, stem or id in all that was dropped, in a folder of that name if one is given."""
    for bundle in (export.bundle, *(each for each in export.bundle.drop.bundles if not each.is_lone_file)):
        for file in _index(bundle).names.get(_folded(name), ()):
            if folder is None or _folded(file.path.parent.name) == _folded(folder):
                return _claimed(export, file)
    return None


def at_path(export: InputFile, path: str) -> InputFile | None:
    """The file at a path from the export's folder or from its top, wherever that now is. Its name must be unique."""
    folder, name = ("", *path.replace("\\", "/").split("/"))[-2:]
    return beside(export, path) or (anywhere(export, name, folder) if folder else None)


def inline(content: object, media_type: str | None = None, name: str = "") -> AttachedFile | None:
    """A file that is written out as a `data:` address or, given its `media_type`, as bare base64."""
    if not isinstance(content, str):
        return None
    if address := _DATA_ADDRESS.match(content):
        media_type, content = address[1], content[address.end() :]
    elif media_type is None:
        return None
    name = name or ("Picture" if media_type.startswith("image/") else "File") + media_types.ending_of(media_type)
    size, encoded = len(content.rstrip("=")) * 3 // 4, content
    file = InputFile(Bundle(name), PurePosixPath(name), size, lambda: io.BytesIO(base64.b64decode(encoded + "==")))
    file.is_inline = True
    return AttachedFile(name, file if size else None, media_type or None)


def named_part(name: str, content: InputFile | None = None, media_type: str | None = None, text: str = "") -> Part:
    """The part for an upload: its text if the export has that, or else its name."""
    files = [AttachedFile(name, content, media_type or None)] if name.strip() else []
    return Part(text or name, "attachment", name or None, files=files)


def wordless_part(file: AttachedFile | None) -> Part:
    """The part for a file that has no words of its own in the export."""
    return Part("", "attachment", files=[file] if file else [], identifies=False)


def _claimed(export: InputFile, file: InputFile | None) -> InputFile | None:
    if file is None or file is export:
        return None
    export.bundle.drop.attached.add(file)
    return file


def _index(bundle: Bundle) -> _Index:
    if bundle not in _INDEXES:
        files = list(bundle.files.values())
        if bundle.is_lone_file and files[0].on_disk:
            files = list(_unpacked_with(files[0].on_disk).files.values())
        _INDEXES[bundle] = _Index(files)
    return _INDEXES[bundle]


def _unpacked_with(export: Path) -> Bundle:
    """What lies beside a lone file of an unpacked export. It was not dropped, so only an export's usual names count."""
    bundle = Bundle(export.parent.name)
    for path in _walk(export.parent, 0):
        with suppress(OSError):
            bundle.add_file(PurePosixPath(path.relative_to(export.parent).as_posix()), path)
    return bundle


def _walk(folder: Path, depth: int) -> Iterator[Path]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.is_file(follow_symlinks=False) and (depth or _is_usual(entry.name)):
                yield Path(entry.path)
            elif entry.is_dir(follow_symlinks=False) and depth < _DEEPEST_FOLDER:
                yield from _walk(Path(entry.path), depth + 1) if depth or _MEDIA_FOLDER.fullmatch(entry.name) else ()


def _is_usual(name: str) -> bool:
    return name in _LISTS_OF_FILES or bool(ATTACHED_NAME.fullmatch(name))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
