"""Writing conversations to a file of their own."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from palazzo.base import disk, folders
from palazzo.base.messages import Message
from palazzo.exporting.file_names import safe_name
from palazzo.exporting.reading.note import note
from palazzo.exporting.reading.page import PageStyle, page
from palazzo.exporting.saved_files import FileFolder
from palazzo.store import browsing, copying
from palazzo.store.database import Store

FileFormat = Literal["markdown", "html"]
ENDINGS = {"markdown": ".md", "html": ".html"}


def pieces(
    store: Store,
    room_ids: Sequence[str],
    form: FileFormat,
    style: PageStyle | None = None,
    folder: FileFolder | None = None,
) -> Iterator[bytes]:
    texts = page(store, room_ids, style or PageStyle()) if form == "html" else note(store, room_ids, folder)
    return (text.encode("utf-8", "backslashreplace") for text in texts)


def save(store: Store, room_ids: Sequence[str], form: FileFormat, output: Path, style: PageStyle | None = None) -> Path:
    """Write the file whole or not at all. In a folder it is named after the first room, and replaces nothing."""
    title, output = browsing.room(store, room_ids[0]).title, folders.outside(store.folder, output)
    if output.is_dir():
        names = (f"{safe_name(title)}{f' ({n})' * (n > 1)}{ENDINGS[form]}" for n in range(1, 10**6))
        output = next(path for name in names if not (path := output / name).exists())
    with copying.explained(Message("files.not_saved")), disk.replacing(output) as draft:
        draft.writelines(
            pieces(store, room_ids, form, style, FileFolder(store, output.with_name(f"{output.stem} files")))
        )
    return output
