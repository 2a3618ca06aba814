"""Reading rows straight from the pages of a database file, past any damage.

SQLite stops at the first bad page, and its own recovery extension is not in Python's build. The layout is described
at https://www.sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, BinaryIO

PAGE_BYTES = 4096  # SQLite's default, which no palace changes.
HEADER_BYTES = 100
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_GARBLED = (ValueError, IndexError, struct.error)

# The row's id, which an index and a table without row ids lack, and its values.
Row = tuple[int | None, list[Any]]


class RawPages:
    def __init__(self, database: BinaryIO, log: BinaryIO, key: bytes | None = None) -> None:
        from palazzo.store.keys.page_cipher import PageCipher  # Slow to import.

        self._cipher = PageCipher(key) if key else None
        self._database, self._log = database, log
        self._count = -(-database.seek(0, 2) // PAGE_BYTES)
        self._logged: dict[int, int] = {}
        self._reached: set[int] = set()
        self._read_log()

    def tree(self, root: int) -> Iterator[Row | None]:
        """The rows of a table or index, with None for each row or page that cannot be read."""
        waiting, seen = [root], set()
        while waiting:
            number = waiting.pop()
            try:
                if number in seen:
                    raise ValueError("a loop")
                seen.add(number)
                page = self._page(number)
                kind, cells, children = parse_page(page, number)
            except _GARBLED:
                yield None
                continue
            self._reached.add(number)
            waiting += reversed(children)
            if kind != _TABLE_BRANCH:
                yield from (self._row(page, kind, cell) for cell in cells)

    def orphan_rows(self) -> Iterator[Row]:
        """Rows on pages that no tree read so far leads to, and that are not known to be free."""
        for number in sorted(set(range(2, self._count + 1)) - self._reached - self._free()):
            with suppress(*_GARBLED):
                page = self._page(number)
                if page[0] == _TABLE_LEAF:
                    yield from filter(None, (self._row(page, _TABLE_LEAF, at) for at in parse_page(page, number)[1]))

    def _page(self, number: int) -> bytes:
        file = self._log if number in self._logged else self._database
        if not 0 < number <= self._count:
            raise ValueError("no such page")
        file.seek(self._logged.get(number, (number - 1) * PAGE_BYTES))
        page = file.read(PAGE_BYTES)
        if len(page) < PAGE_BYTES:
            raise ValueError("the file is cut")
        return self._cipher.decrypted(page, number) if self._cipher else page

    def _read_log(self) -> None:
        size, uncommitted = self._log.seek(0, 2), {}
        self._log.seek(16)
        salt = self._log.read(8)
        for frame in range(32, size - PAGE_BYTES - 23, PAGE_BYTES + 24):
            self._log.seek(frame)
            number, pages_after_commit, own_salt = struct.unpack(">II8s", self._log.read(16))
            if own_salt != salt:
                return
            uncommitted[number] = frame + 24
            if pages_after_commit:
                self._logged |= uncommitted
                self._count, uncommitted = min(pages_after_commit, self._count + len(self._logged)), {}

    def _free(self) -> set[int]:
        free: set[int] = set()
        with suppress(*_GARBLED):
            first = self._page(1)
            trunk = int.from_bytes(first[32:36]) if first.startswith(b"SQLite format 3") else 0
            while trunk and trunk not in free:
                page = self._page(trunk)
                free |= {trunk, *struct.unpack_from(f">{int.from_bytes(page[4:8])}I", page, 8)}
                trunk = int.from_bytes(page[:4])
        return free

    def _row(self, page: bytes, kind: int, at: int) -> Row | None:
        try:
            size, at = _varint(page, at + 4 if kind == _INDEX_BRANCH else at)
            rowid, at = _varint(page, at) if kind == _TABLE_LEAF else (None, at)
            if size > self._count * PAGE_BYTES or (rowid or 0) >= 2**63:
                return None
            local = _local_bytes(size, kind, len(page))
            payload = bytearray(page[at : at + local])
            following = int.from_bytes(page[at + local : at + local + 4])
            while local < size and len(payload) < size:
                more = self._page(following)
                payload += more[4 : 4 + size - len(payload)]
                following = int.from_bytes(more[:4])
                if len(payload) == size and following:
                    return None  # The last page of a chain leads nowhere.
            return rowid, _values(bytes(payload), size)
        except _GARBLED:
            return None


def parse_page(page: bytes, number: int) -> tuple[int, tuple[int, ...], list[int]]:
    """The page's kind, where its cells begin, and the pages below it."""
    start = HEADER_BYTES if number == 1 else 0
    kind, _, count, _, _, last_child = struct.unpack_from(">BHHHBI", page, start)
    if kind in (_INDEX_LEAF, _TABLE_LEAF):
        return kind, struct.unpack_from(f">{count}H", page, start + 8), []
    if kind not in (_INDEX_BRANCH, _TABLE_BRANCH):
        raise ValueError("not a page of a tree")
    cells = struct.unpack_from(f">{count}H", page, start + 12)
    return kind, cells, [*(int.from_bytes(page[cell : cell + 4]) for cell in cells), last_child]


def _local_bytes(size: int, kind: int, usable: int) -> int:
    """How much of a row lies on its own page, of which `usable` bytes hold data. The rest is on a chain of others."""
    most = usable - 35 if kind == _TABLE_LEAF else (usable - 12) * 64 // 255 - 23
    if size <= most:
        return size
    least = (usable - 12) * 32 // 255 - 23
    filling = least + (size - least) % (usable - 4)
    return filling if filling <= most else least


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    return value << 8 | data[at + 8], at + 9


def _values(record: bytes, size: int) -> list[Any]:
    header_end, at = _varint(record, 0)
    values, start = [], header_end
    while at < header_end:
        code, at = _varint(record, at)
        end = start + ((code - 12) // 2 if code >= 12 else 8 if code == 7 else _INTEGER_BYTES.get(code, 0))
        values.append(_value(code, record[start:end]))
        start = end
    if not values or start != size or len(record) != size:
        raise ValueError("the row's parts do not add up")
    return values


def _value(code: int, data: bytes) -> object:
    if code >= 12:
        return data.decode("utf-8", "surrogatepass") if code % 2 else data
    if code == 7:
        return struct.unpack(">d", data)[0]
    return int.from_bytes(data, signed=True) if code in _INTEGER_BYTES else {8: 0, 9: 1}.get(code)
