"""Zeroing the unused space inside a database's pages, in place.

With `secure_delete`, SQLite zeroes what it frees. But when it moves rows between pages, it leaves copies in the space
between a page's pointers and its cells, which it never reads. The layout is at https://www.sqlite.org/fileformat2.html.
"""

import struct
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from palazzo.base import disk
from palazzo.base.processes import console_command
from palazzo.store import copying, wal
from palazzo.store.layout import DATABASE_NAME
from palazzo.store.raw_pages import HEADER_BYTES, PAGE_BYTES, parse_page


def scrub_in_own_process(palace: Path) -> bool:
    """Whether it was done. Closing the file in this process would drop SQLite's locks on it."""
    command = [*console_command(), "--palace", str(palace), "erase", "--scrub"]
    flags, silent = getattr(subprocess, "CREATE_NO_WINDOW", 0), subprocess.DEVNULL
    done = subprocess.run(command, stdin=silent, stdout=silent, stderr=silent, creationflags=flags, check=False)
    return done.returncode == 0


def scrub(palace: Path) -> bool:
    """False, with nothing written, if the log is in use or a page is odd. This process may not have the palace open."""
    database = palace / DATABASE_NAME
    with database.open("r+b", buffering=0) as file, copying.connected(database) as db:
        wal.truncate(db)
        with db:
            db.execute("BEGIN IMMEDIATE")  # Nobody writes a page meanwhile.
            if wal.size(database) or db.execute("PRAGMA page_size").fetchone() != (PAGE_BYTES,):
                return False
            roots = [1, *(root for (root,) in db.execute("SELECT rootpage FROM sqlite_schema WHERE rootpage"))]
            try:
                gaps = list(_used_gaps(file, roots))
            except (ValueError, struct.error):
                return False
            for offset, length in gaps:
                file.seek(offset)
                file.write(bytes(length))
            disk.sync_file(file)
            # A commit has other processes drop their cached pages.
            db.execute("UPDATE revisions SET rooms = rooms + 1")
    return True


def _used_gaps(file: BinaryIO, waiting: list[int]) -> Iterator[tuple[int, int]]:
    """The offset and length of each gap that is not all zeros, in the trees that start at these pages."""
    seen = set()
    while waiting:
        if (number := waiting.pop()) in seen or number < 1:
            raise ValueError("not a tree")
        seen.add(number)
        file.seek(offset := (number - 1) * PAGE_BYTES)
        page, header = file.read(PAGE_BYTES), HEADER_BYTES if number == 1 else 0
        _, cells, children = parse_page(page, number)
        start = header + (12 if children else 8) + 2 * len(cells)
        (end,) = struct.unpack_from(">H", page, header + 5)
        if not start <= end <= min(cells, default=PAGE_BYTES) <= len(page):
            raise ValueError("cells in the gap")
        if page.count(0, start, end) != end - start:
            yield offset + start, end - start
        waiting += reversed(children)
