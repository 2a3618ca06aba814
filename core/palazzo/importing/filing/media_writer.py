"""Storing the pictures and files of one import, after its text."""

import hashlib
import shutil
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from threading import Event

from palazzo.base import media_types, pictures
from palazzo.base.errors import OverLimit, UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.filing import document_text
from palazzo.importing.filing.extras import MAX_NAME_CHARACTERS, WantedFile, add_attachment
from palazzo.importing.readers import limits
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.skips import listed
from palazzo.importing.receipt import Failure, Receipt, StorageFailure
from palazzo.store import files
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, exact

SPARE_BYTES = 200 * 10**6
CHUNKS_PER_TRANSACTION = 8
_HEAD_BYTES = 8192


class MediaWriter:
    def __init__(self, store: Store, receipt: Receipt, import_id: Callable[[], int | None], *, keeps: bool) -> None:
        self._store, self._receipt, self._import_id, self._keeps = store, receipt, import_id, keeps
        self._waiting: dict[InputFile, list[WantedFile]] = {}
        self._missing = self._left_out = self._bytes_left_out = 0
        self._without_text: list[str] = []

    @property
    def waiting(self) -> tuple[int, int]:
        """How many files wait, and their bytes."""
        return len(self._waiting), sum(file.size for file in self._waiting)

    def take(self, wanted: Iterable[WantedFile]) -> None:
        """Queue files. One that lies inside its transcript is in memory, and is stored at once."""
        for each in wanted:
            if (content := each.file.content) is None:
                self._missing += 1
            elif not self._keeps and content.is_inline:
                self._leave_out(1, content.size)
            elif content.is_inline:
                self._keep(content, [each], Event(), lambda _: None)
            elif self._is_within_limits(content, each):
                self._waiting.setdefault(content, []).append(each)

    def write(self, cancel: Event, on_progress: Callable[[int], None], agrees: Callable[[int, int], bool]) -> None:
        """Store what waits, if there is room and `agrees` to that many files and bytes. Progress is in bytes."""
        count, size = self.waiting
        if not count:
            return
        if not (self._keeps and agrees(count, size)):
            self._leave_out(count, size)
        elif size > (free := shutil.disk_usage(self._store.folder).free - SPARE_BYTES):
            reason = Message("files.no_space", needed=_megabytes(size), free=max(free, 0) // 10**6)
            self._receipt.failed.append(StorageFailure(self._store.folder.name, reason))
        else:
            for content, wanted in self._waiting.items():
                if not cancel.is_set():
                    self._keep(content, wanted, cancel, on_progress)
                    content.forget_head()

    def notices(self) -> list[str]:
        notices: list[str] = [Message("files.missing", count=self._missing)] if self._missing else []
        if self._left_out:
            notices.append(Message("files.left_out", count=self._left_out, megabytes=_megabytes(self._bytes_left_out)))
        if names := self._without_text:
            notices.append(
                Message("files.no_text", files=Message("reading.files", count=len(names)), names=listed(names))
            )
        return notices

    def _leave_out(self, count: int, size: int) -> None:
        self._left_out += count
        self._bytes_left_out += size

    def _is_within_limits(self, content: InputFile, wanted: WantedFile) -> bool:
        try:
            if content.size > limits.MAX_ATTACHED_BYTES:
                raise OverLimit(Message("files.too_large", gigabytes=limits.MAX_ATTACHED_BYTES // 2**30))
            limits.check_ratio(content.size, content.size if content.packed is None else content.packed)
        except OverLimit as error:
            self._fail(wanted, error)
            return False
        return True

    def _fail(self, wanted: WantedFile, error: UnreadableInput) -> None:
        self._receipt.failed.append(Failure(wanted.file.name[:200], Message("files.not_kept", reason=error.message)))

    def _keep(
        self, content: InputFile, wanted: Sequence[WantedFile], cancel: Event, on_progress: Callable[[int], None]
    ) -> None:
        name = wanted[0].file.name
        try:
            new, held = _examined(content, name)
            text = self._text(content, name, new.media_type)
            with self._store.writing(durable=False) as db:
                number, is_whole = files.ensure(db, new)
                linked = sum(self._link(db, each, number, text) for each in wanted)
                files.delete_if_unused(db, number)
                if not is_whole and held is not None and len(held) <= CHUNKS_PER_TRANSACTION:
                    files.write_chunks(db, number, enumerate(held))
                    files.set_whole(db, number)
                    is_whole = True
            if is_whole:
                on_progress(content.size)
            elif not self._write_large(held or content.blocks(files.CHUNK_BYTES), number, new, cancel, on_progress):
                return
            self._receipt.files += linked
        except UnreadableInput as error:
            self._fail(wanted[0], error)

    def _text(self, content: InputFile, name: str, media_type: str) -> str:
        try:
            return document_text.read(content, name, media_type)
        except UnreadableInput:
            self._without_text.append(name[:200])
            return ""

    def _link(self, db: Connection, wanted: WantedFile, file: int, text: str) -> bool:
        """Give a drawer its file. Returns False if the drawer has gone meanwhile, or has that file already."""
        if not db.execute("SELECT 1 FROM drawers WHERE id = ?", (wanted.drawer,)).fetchone():
            return False
        has_it = "SELECT 1 FROM attachments WHERE drawer_id = ? AND file_id = ?"
        if wanted.attachment is None and db.execute(has_it, (wanted.drawer, file)).fetchone():
            return False
        attachment = wanted.attachment or add_attachment(db, wanted.drawer, wanted.file)
        name, import_id = wanted.file.name[:MAX_NAME_CHARACTERS], self._import_id()
        sql = f"UPDATE attachments SET name = {EXACT}, is_in_export = 1, file_id = ?, import_id = ? WHERE id = ?"
        db.execute(sql, (exact(name), file, import_id, attachment))
        if text:
            document_text.file_beside(db, attachment, text, import_id)
        return True

    def _write_large(
        self, blocks: Iterable[bytes], file: int, new: files.NewFile, cancel: Event, on_progress: Callable[[int], None]
    ) -> bool:
        """Write in short transactions, so that other writers get their turn. Returns whether it got to the end."""
        numbered, digest = enumerate(blocks), hashlib.sha256()
        while some := list(islice(numbered, CHUNKS_PER_TRANSACTION)):
            if cancel.is_set():
                return False
            with self._store.writing(durable=False) as db:
                files.write_chunks(db, file, some)
            for _, block in some:
                digest.update(block)
                on_progress(len(block))
        if digest.hexdigest() != new.sha256:
            raise UnreadableInput(Message("files.changed"))
        with self._store.writing(durable=False) as db:
            files.set_whole(db, file)
        return True


def _examined(content: InputFile, name: str) -> tuple[files.NewFile, list[bytes] | None]:
    """What the file is, and its chunks if they fit in memory."""
    digest, size, head = hashlib.sha256(), 0, b""
    held: list[bytes] | None = []
    for block in content.blocks(files.CHUNK_BYTES):
        digest.update(block)
        size, head = size + len(block), head or block[:_HEAD_BYTES]
        held = [*held, block] if held is not None and size <= pictures.MAX_BYTES else None
    media_type = media_types.of_content(head, name)
    dimensions = pictures.dimensions(b"".join(held)) if held and media_type.startswith("image/") else None
    return files.NewFile(digest.hexdigest(), media_type, size, dimensions), held


def _megabytes(size: int) -> int:
    return -(-size // 10**6)
