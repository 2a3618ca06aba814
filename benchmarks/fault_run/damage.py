"""A database damaged in several ways, then used, examined and repaired."""

import json
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.fault_run.content import Counts, audit_meaning, audit_texts, stored_texts, write_export
from benchmarks.fault_run.processes import is_clear, run
from palazzo.api.palace import Palace
from palazzo.ipc.client import ServiceClient
from palazzo.store.connection import sqlite
from palazzo.store.layout import DATABASE_NAME
from palazzo.store.raw_pages import PAGE_BYTES

CHATS = 40
Harm = Callable[[Path, Random], None]


def overwrite(file: Path, at: int, content: bytes) -> None:
    with file.open("r+b") as opened:
        opened.seek(at)
        opened.write(content)


def wipe_root_of(table: str) -> Harm:
    def harm(file: Path, _random: Random) -> None:
        with closing(sqlite.connect(file)) as db:
            (root,) = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = ?", (table,)).fetchone()
        overwrite(file, (root - 1) * PAGE_BYTES, bytes(PAGE_BYTES))

    return harm


def _scatter(content: Callable[[Random], bytes]) -> Harm:
    def harm(file: Path, random: Random) -> None:
        for page in random.sample(range(1, file.stat().st_size // PAGE_BYTES), 12):
            overwrite(file, page * PAGE_BYTES, content(random))

    return harm


def _cut(file: Path, random: Random) -> None:
    content = file.read_bytes()
    file.write_bytes(content[: int(len(content) * random.uniform(0.5, 0.9))])


HARMS: dict[str, Harm] = {
    "header": lambda file, random: overwrite(file, 0, random.randbytes(100)),
    "first page": lambda file, _: overwrite(file, 0, bytes(PAGE_BYTES)),
    "root of the drawers": wipe_root_of("drawers"),
    "root of the rooms": wipe_root_of("rooms"),
    "root of the wings": wipe_root_of("wings"),
    "pages wiped": _scatter(lambda _: bytes(PAGE_BYTES)),
    "pages garbled": _scatter(lambda random: random.randbytes(PAGE_BYTES)),
    "cut short": _cut,
}


def damaged_database(work: Path, number: int, random: Random) -> Counts:
    folder, file = work / "palace", work / "palace" / DATABASE_NAME
    export, texts = write_export(work, "first", CHATS)
    with Palace.open(folder) as palace:
        palace.import_paths([export])
        palace.wait_until_indexed()
        palace._service.stop()
    list(HARMS.values())[number % len(HARMS)](file, random)
    try:
        counts = _use(folder, work, texts)
        damaged = file.read_bytes()
        counts["FAULT writes accepted after the damage was found"] += not run(folder, "import", export).returncode
        counts["FAULT damaged files changed after that"] += file.read_bytes() != damaged
        report = json.loads(run(folder, "doctor", "--repair", "--json").stdout)
        counts["FAULT palaces not repaired"] += not report["healthy"]
        lost = set(texts) - stored_texts(folder).keys()
        salvaged = report["salvaged"]
        counts.update(
            {
                "texts before the damage": len(texts),
                "texts destroyed by the damage": len(lost),
                "FAULT texts whole in the damaged file but not salvaged": sum(t.encode() in damaged for t in lost),
                "FAULT losses not reported": int(bool(lost) and "drawers" not in salvaged["torn"]),
                "FAULT damaged files not kept": int(Path(salvaged["kept"]).read_bytes() != damaged),
            }
        )
        counts["FAULT imports that did not resume"] += bool(run(folder, "import", export).returncode)
        counts.update(audit_texts(folder, texts))
        counts.update(audit_meaning(folder))
    finally:
        ServiceClient(folder).stop()
    return counts


def _use(folder: Path, work: Path, acknowledged: list[str]) -> Counts:
    """Run commands on the damaged palace. One that meets no damaged page may succeed, and its texts then count."""
    export, more = write_export(work, "more", 3)
    commands: list[list[object]] = [["import", export], ["status"], ["search", acknowledged[0]], ["export"], ["doctor"]]
    imported, *others, examined = results = [run(folder, *arguments) for arguments in commands]
    if not imported.returncode:
        acknowledged += more
    ServiceClient(folder).stop()
    said = [result.stdout[-2000:] + result.stderr for result in (imported, *others) if result.returncode]
    return Counter(
        {
            "trials": 1,
            "failures reported": sum(bool(result.returncode) for result in results),
            "FAULT unclear messages": sum(not is_clear(message, "is damaged") for message in said),
            "FAULT damage that doctor missed": int(not is_clear(examined.stdout, "Database: faulty")),
        }
    )
