"""Listing a folder. In a project, ignored folders are never entered."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from threading import Event
from typing import TYPE_CHECKING

from palazzo.base.messages import Message, os_reason
from palazzo.importing.readers import limits
from palazzo.importing.readers.input_files import Bundle
from palazzo.importing.readers.skips import Skip
from palazzo.importing.receipt import Failure
from palazzo.store.layout import DATABASE_NAME

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

Rules = list[tuple[Path, "GitIgnoreSpec"]]

_JUNK = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"}
_TOOLING = {".git", ".hg", ".svn", "node_modules", ".venv"}
_CACHES = {"__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache"}
_SECRET_FOLDERS = {".ssh", ".gnupg", ".aws", ".kube"}


def is_junk(path: PurePosixPath) -> bool:
    return path.name.startswith("._") or not _JUNK.isdisjoint(path.parts)


def is_project(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in (".git", ".gitignore"))


def is_palace_file(file: Path) -> bool:
    """Whether it is a palace's database. Opening and closing one here would drop this process's locks on it."""
    return file.name.startswith(DATABASE_NAME)


def add_folder(bundle: Bundle, root: Path, cancel: Event) -> None:
    """Add every file under `root` to the bundle, noting what is skipped or cannot be listed."""
    pending = [(root, _rules_above(root) if bundle.project else [])]
    while pending and not cancel.is_set():
        folder, rules = pending.pop()
        try:
            children = sorted(os.scandir(folder), key=lambda child: child.name)
            if bundle.project:
                rules = [*rules, *_rules_in(folder)]
        except OSError as error:
            bundle.unreadable.append(_failure(folder, error))
            continue
        pending += [(subfolder, rules) for subfolder in _add_children(bundle, root, children, rules)][::-1]
        limits.check_file_count(len(bundle.files))


def _add_children(bundle: Bundle, root: Path, children: list[os.DirEntry[str]], rules: Rules) -> Iterator[Path]:
    """Add the files among `children`, and yield the folders to enter."""
    for child in children:
        file = Path(child.path)
        path = PurePosixPath(file.relative_to(root).as_posix())
        if is_junk(path):
            continue
        try:
            if skip := _reason_to_skip(child, rules, bundle.project):
                bundle.skipped.append((skip, str(path)))
            elif child.is_dir():
                yield file
            else:
                bundle.add_file(path, file)
        except OSError as error:
            bundle.unreadable.append(_failure(file, error))


def _reason_to_skip(child: os.DirEntry[str], rules: Rules, project: bool) -> Skip | None:
    file = Path(child.path)
    if child.name in _TOOLING or child.name in _CACHES or is_palace_file(file):
        return Skip.TOOLING
    if child.name in _SECRET_FOLDERS:
        return Skip.SECRET
    if _is_ignored(file, child.is_dir(follow_symlinks=False), rules):
        return Skip.IGNORED
    if child.is_symlink() and (project or not child.is_file()):
        return Skip.LINK
    if child.is_dir():
        return Skip.TOOLING if any(os.path.lexists(file / name) for name in ("pyvenv.cfg", DATABASE_NAME)) else None
    return None if child.is_file() else Skip.BINARY


def _is_ignored(file: Path, is_folder: bool, rules: Rules) -> bool:
    for base, spec in reversed(rules):
        verdict = spec.check_file(file.relative_to(base).as_posix() + "/" * is_folder).include
        if verdict is not None:
            return verdict
    return False


def _rules_above(root: Path) -> Rules:
    """The ignore rules of the repository around `root`, unless they exclude `root` itself, which the user chose."""
    rules: Rules = []
    for folder in (root, *root.parents):
        if folder != root:
            with suppress(OSError):
                rules = [*_rules_in(folder), *rules]
        if os.path.lexists(folder / ".git"):
            return [] if _is_ignored(root, True, rules) else rules
    return []


def _rules_in(folder: Path) -> Rules:
    from pathspec import GitIgnoreSpec

    lines: list[str] = []
    for file in (folder / ".git/info/exclude", folder / ".gitignore"):
        if file.is_file():
            lines += file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    valid = []
    for line in lines:
        with suppress(ValueError, re.error):  # Git passes over a malformed pattern too.
            GitIgnoreSpec.from_lines([line], backend="simple")
            valid.append(line)
    return [(folder, GitIgnoreSpec.from_lines(valid, backend="simple"))] if valid else []


def _failure(path: Path, error: OSError) -> Failure:
    return Failure(path.name, Message("reading.unlistable", reason=os_reason(error)))
