"""Reading strace's output for connections, look-ups and files written outside Palazzo's folders."""

import codecs
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

_OPENS = {"open", "openat", "openat2", "creat"}
_CREATIONS = {"mkdir", "mkdirat", "mknod", "mknodat", "symlink", "symlinkat", "link", "linkat"}
_CHANGES = {"rename", "renameat", "renameat2", "unlink", "unlinkat", "rmdir", "truncate", "chmod", "fchmodat"}
_ADDRESSED = {"connect", "bind", "sendto", "sendmsg", "sendmmsg"}
# What a process does through io_uring is not in the trace.
_UNSEEN = {"io_uring_setup"}
# The mark lets strace pass over a call that this processor does not have.
TRACED = ",".join(f"?{name}" for name in sorted(_OPENS | _CREATIONS | _CHANGES | _ADDRESSED | _UNSEEN | {"execve"}))

_CALL = re.compile(r"(\w+)\((.*)")
_PATH = re.compile(r'(?:\w+<([^<>]*+)>, )?"((?:[^"\\]|\\.)*+)"')
_WRITING = re.compile(r"O_WRONLY|O_RDWR|O_CREAT|O_TRUNC|O_TMPFILE")
# Read only to turn a name into an address, even where no query can be sent.
_RESOLVER_FILES = {"/etc/resolv.conf", "/etc/hosts", "/etc/host.conf", "/etc/gai.conf"}


@dataclass(frozen=True)
class Place:
    """The home and the temporary folder that a traced run is given."""

    root: Path

    @property
    def home(self) -> Path:
        return self.root / "home"

    @property
    def temporary(self) -> Path:
        return self.root / "tmp"

    @property
    def data(self) -> Path:
        return self.home / ".local/share/palazzo"

    @property
    def folders(self) -> tuple[Path, Path]:
        return self.data, self.home / ".config/palazzo"

    def is_palazzos(self, path: PurePosixPath) -> bool:
        """Whether it is in Palazzo's data or settings, or in the private folder of one of its sockets."""
        is_socket = path.is_relative_to(self.temporary) and re.fullmatch(
            r"palazzo-\w+(/socket)?", path.relative_to(self.temporary).as_posix()
        )
        return bool(is_socket) or any(map(path.is_relative_to, self.folders))

    def stray_files(self) -> list[str]:
        """What was left outside Palazzo's folders. This needs no trace."""
        files = [path for folder in (self.home, self.temporary) for path in folder.rglob("*") if not path.is_dir()]
        return [f"file left: {path}" for path in files if not self.is_palazzos(PurePosixPath(path))]


def faults(lines: Iterable[str], place: Place) -> list[str]:
    """The calls that Palazzo must not make. An attempt counts, whether or not it succeeded."""
    found = ((_fault(*call.groups(), place), line.strip()) for line in lines if (call := _CALL.match(line)))
    return list(dict.fromkeys(f"{kind}: {line[:300]}" for kind, line in found if kind))


def _fault(call: str, rest: str, place: Place) -> str | None:
    if call in _UNSEEN:
        return "untraceable"
    if call in _ADDRESSED:
        return None if _is_own_socket(rest, place) else "connection"
    paths = [_resolved(folder, path) for folder, path in _PATH.findall(rest)]
    if call in _OPENS and _RESOLVER_FILES.intersection(map(str, paths)):
        return "look-up"
    if call == "execve" or (call in _OPENS - {"creat"} and not _WRITING.search(rest)):
        return None
    if call in _CHANGES and "= -1 ENOENT" in rest:  # Nothing was there to change.
        return None
    if call.startswith("mkdir") and ("= -1 EEXIST" in rest or any(paths[0] in own.parents for own in place.folders)):
        return None
    written = paths[-1:] if call.startswith("symlink") else paths
    return None if all(place.is_palazzos(path) or _is_excused(path, place) for path in written) else "file"


def _is_own_socket(rest: str, place: Place) -> bool:
    """Whether every address is the service's or the window's. With none, the socket's `connect` was judged."""
    families = re.findall(r"sa_family=(\w+)", rest)
    paths = re.findall(r'sun_path="([^"]*)"', rest)
    return len(families) == len(paths) and all(place.is_palazzos(_resolved("", path)) for path in paths)


def _is_excused(path: PurePosixPath, place: Place) -> bool:
    # It keeps nothing.
    if path == PurePosixPath(os.devnull):
        return True
    # A semaphore, which is how the C library makes a lock between processes: a counter in memory.
    if path.parent == PurePosixPath("/dev/shm") and path.name.startswith("sem."):
        return True
    # Python compiles the installed code beside itself.
    if "__pycache__" in path.parts:
        return True
    # Python's `tempfile` tries the folder with a four-byte file, and deletes it. One that stays is a stray file.
    return path.parent == place.temporary and bool(re.fullmatch(r"[a-z0-9_]{8}", path.name))


def _resolved(folder: str, path: str) -> PurePosixPath:
    unescaped = (os.fsdecode(codecs.escape_decode(part)[0]) for part in (folder, path))
    return PurePosixPath(os.path.normpath(PurePosixPath(*unescaped)))
