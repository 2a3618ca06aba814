"""Clearing erased names and words from the activity log, receipts and hook queue, which no cascade reaches."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath
from typing import Any

from palazzo.base.messages import Message, pack, unpack
from palazzo.base.text import to_json
from palazzo.importing.filing.erased_names import ERASED, ErasedNames
from palazzo.ipc import hook_queue
from palazzo.maintenance.erase.imported_paths import erased_paths
from palazzo.search.terms import COMMON_WORDS, WORD, Stemmer
from palazzo.store.connection import Connection
from palazzo.store.keywords import indexable
from palazzo.store.parameters import LISTED

_QUOTED = re.compile("“([^“”]*)”")


class Vocabulary:
    """A set of words, compared by their stems as search compares them."""

    def __init__(self, texts: Iterable[str | None]) -> None:
        self._stemmer = Stemmer()
        self._stems = set(self._stemmer.stems({word for text in texts for word in _words(text)}).values())

    def shared_with(self, text: str | None) -> list[str]:
        return [word for word, stem in self._stemmer.stems(_words(text)).items() if stem in self._stems]

    def has_erased_word(self, db: Connection, text: str | None) -> bool:
        """Whether the text has one of the words that no remaining drawer or title has."""
        sql = "SELECT 1 FROM drawer_words(?1) UNION ALL SELECT 1 FROM title_words(?1) LIMIT 1"
        return any(not db.execute(sql, (f'"{word}"',)).fetchone() for word in self.shared_with(text))


def _words(text: str | None) -> set[str]:
    return {word for word in set(WORD.findall(indexable(text or "").lower())) if len(word) > 1} - COMMON_WORDS


@dataclass(frozen=True)
class Names:
    """The names of what is being erased."""

    titles: set[str]
    labels: set[str]  # Of attachments and tools.
    files: set[str]  # Nothing from these is left.
    kept_files: set[str]
    imports: set[int]  # That added any of it.

    @cached_property
    def paths(self) -> set[PurePath]:
        """The files, and the folders and archives from which nothing else is left."""
        return _with_parents(self.files) - _with_parents(self.kept_files)

    @cached_property
    def in_receipts(self) -> set[str]:
        kept = {path.name for path in _with_parents(self.kept_files)}
        files = {name for name in {path.name for path in self.paths} | self.labels if PurePath(name).suffix} - kept
        return files | {f"“{title[:80]}”" for title in self.titles}


def clear_questions(db: Connection, drawers: str, words: Vocabulary) -> None:
    """Clear assistants' logged questions that found these drawers, or that repeat their words."""
    rows = db.execute(
        f"SELECT id, asked, id IN (SELECT activity_id FROM activity_drawers WHERE drawer_id IN {LISTED})"
        " FROM activity WHERE asked IS NOT NULL",
        (drawers,),
    ).fetchall()
    entries = [(entry,) for entry, asked, received in rows if received or words.shared_with(asked)]
    db.executemany("UPDATE activity SET asked = NULL WHERE id = ?", entries)


def redact_imports(db: Connection, names: Names, words: Vocabulary) -> None:
    """Take the erased paths, file names and titles out of the import history and the activity log."""
    forgotten, erased_names = erased_paths(db, names.imports, names.paths, names.titles)
    kept_names = {path.name for path in _with_parents(names.kept_files)}
    in_receipts = names.in_receipts | ({path.name for path in forgotten if path.suffix} - kept_names)
    _clear_requests(db, forgotten, erased_names)

    def redacted(text: str) -> str:
        for name in sorted((name for name in in_receipts if name in text), key=len, reverse=True):
            text = text.replace(name, ERASED)
        # An earlier export may have had another title.
        return _QUOTED.sub(lambda quote: ERASED if words.has_erased_word(db, quote[1]) else quote[0], text)

    for number, saved_paths, saved_receipt in db.execute("SELECT id, paths, receipt FROM imports").fetchall():
        paths = json.loads(saved_paths)
        gone = [path for path in paths if PurePath(path) in forgotten]
        if gone:
            kept = [path for path in paths if path not in gone]
            db.execute("UPDATE imports SET paths = ? WHERE id = ?", (to_json(kept).decode(), number))
        receipt = json.loads(saved_receipt or "{}")
        if not (receipt.get("failed") or receipt.get("notices") or receipt.get("questions")):
            continue
        failed = [{key: _redact(text, redacted) for key, text in f.items()} for f in unpack(receipt.get("failed", []))]
        notices = [_redact(notice, redacted) for notice in unpack(receipt.get("notices", []))]
        failed = [_without_file_names(failure, erased_names) for failure in failed]
        notices = list(map(erased_names.redacted, notices))
        if gone and len(gone) == len(paths):  # All that they tell of is erased.
            failed, notices = [], []
        cleaned = receipt | pack({"failed": failed, "notices": notices})
        if receipt.get("questions"):  # They name two chats and a file, and the next import asks again.
            cleaned["questions"] = []
        if cleaned != receipt:
            db.execute("UPDATE imports SET receipt = ? WHERE id = ?", (to_json(cleaned).decode(), number))


def _without_file_names(failure: dict[str, Any], names: ErasedNames) -> dict[str, Any]:
    return {key: names.source(text) if key == "source" else names.redacted(text) for key, text in failure.items()}


def _clear_requests(db: Connection, paths: set[PurePath], names: ErasedNames) -> None:
    rows = db.execute("SELECT id, asked FROM activity WHERE asked IS NOT NULL").fetchall()
    entries = [(entry,) for entry, asked in rows if PurePath(asked) in paths or names.redacted(asked) != asked]
    db.executemany("UPDATE activity SET asked = NULL WHERE id = ?", entries)


def _redact(value: Any, redacted: Callable[[str], str]) -> Any:
    """Redact text, or a message with its parameters. If that does not clear its wording, it becomes plain text."""
    if not isinstance(value, Message):
        return redacted(value) if isinstance(value, str) else value
    # A remedy carries the parameters of its cause without showing them.
    shown = {name: "" if isinstance(v, str) and v not in value else v for name, v in value.params.items()}
    message = Message(value.code, **{name: _redact(param, redacted) for name, param in shown.items()})
    return message if message == (text := redacted(str(value))) else text


def clear_deleted_labels(db: Connection, words: Vocabulary) -> None:
    """Clear erased words from the labels of deleted tunnels, whose rows stay but cannot be seen or changed."""
    rows = db.execute("SELECT id, label FROM tunnels WHERE deleted").fetchall()
    tunnels = [(tunnel,) for tunnel, label in rows if words.has_erased_word(db, label)]
    db.executemany("UPDATE tunnels SET label = '' WHERE id = ?", tunnels)


def delete_queued_notes(palace: Path, files: set[str]) -> None:
    """Delete the hook queue's notes about these transcripts, since a path names its project."""
    for note in (palace / hook_queue.QUEUE_FOLDER).glob("*"):
        with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
            if json.loads(note.read_bytes())["transcript"] in files:
                note.unlink()


def _with_parents(files: set[str]) -> set[PurePath]:
    return {path for file in map(PurePath, files) for path in (file, *file.parents)}
