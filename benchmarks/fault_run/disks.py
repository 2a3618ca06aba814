"""A full disk and a read-only folder, on a small tmpfs of the run's own. Mounting needs root, on Linux."""

import json
import subprocess
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random

from benchmarks.fault_run.content import Counts, audit_meaning, audit_texts, sentence, write_export
from benchmarks.fault_run.processes import Writer, is_clear, run
from palazzo.api.palace import Palace
from palazzo.ipc.client import ServiceClient

# Without its capabilities, root is bound by a file's permissions like any other owner.
UNPRIVILEGED = ("setpriv", "--bounding-set=-all", "--inh-caps=-all")


class CannotMount(Exception):
    pass


@contextmanager
def small_disk(place: Path) -> Iterator[Path]:
    """Mount a small tmpfs, and yield the folder for a palace on it."""
    place.mkdir(parents=True, exist_ok=True)
    try:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=48m", "tmpfs", place], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise CannotMount from error
    try:
        yield place / "palace"
    finally:
        ServiceClient(place / "palace").stop()
        subprocess.run(["umount", "--lazy", place], check=True)


def fill(disk: Path, leaving: int) -> Path:
    ballast = disk / "ballast"
    with ballast.open("wb", buffering=0) as file:
        with suppress(OSError):
            while file.write(bytes(2**20)):
                pass
        file.truncate(max(0, file.tell() - leaving))
    return ballast


def full_disk(work: Path, number: int, random: Random) -> Counts:
    """Use a palace on a disk that is full or fills up. In every other trial, the service already runs."""
    with small_disk(work / "disk") as folder:
        texts = _make_palace(folder, work, keep_service=number % 2 == 1)
        ballast = fill(folder.parent, 0 if number < 2 else random.randrange(2**16, 2**21))
        export, more = write_export(work, "more", 80)
        counts = _use(folder, export, texts, "is full")
        ballast.unlink()
        return _recovered(folder, export, texts, more, counts)


def read_only_folder(work: Path, number: int, _random: Random) -> Counts:
    """Use a palace on a read-only mount or with read-only permissions, in some trials after a kill."""
    with small_disk(work / "disk") as folder:
        texts = _make_palace(folder, work, keep_service=False)
        export, more = write_export(folder.parent, "more", 5)
        if number // 2 % 2:
            _leave_wal_behind(folder, texts)
        if number % 2:
            for path in (folder, *folder.rglob("*")):
                path.chmod(0o500 if path.is_dir() else 0o400)
            counts = _use(folder, export, texts, "may not write", UNPRIVILEGED)
        else:
            subprocess.run(["mount", "-o", "remount,ro", folder.parent], check=True)
            counts = _use(folder, export, texts, "may not write")
            subprocess.run(["mount", "-o", "remount,rw", folder.parent], check=True)
        return _recovered(folder, export, texts, more, counts)


def _make_palace(folder: Path, work: Path, *, keep_service: bool) -> list[str]:
    export, texts = write_export(work, "first", 10)
    with Palace.open(folder) as palace:
        palace.import_paths([export])
        palace.wait_until_indexed()
        if not keep_service:
            palace._service.stop()
    return texts


def _leave_wal_behind(folder: Path, texts: list[str]) -> None:
    service = ServiceClient(folder)
    service.start()
    with closing(Writer(folder)) as writer:
        if not writer.save(note := sentence("only in the log")):
            texts.append(note)
        service.stop()
        writer.process.kill()


def _use(folder: Path, export: Path, acknowledged: list[str], cause: str, prefix: Sequence[str] = ()) -> Counts:
    """Run commands. What fails must name the cause, and what was saved must still be searched and exported."""
    imported = run(folder, "import", export, prefix=prefix)
    failures = [imported.stdout + imported.stderr] if imported.returncode else []
    with closing(Writer(folder, prefix=prefix)) as writer:
        for note in (sentence(f"note {number}") for number in range(60)):
            if error := writer.save(note):
                failures.append(error)
                break
            acknowledged.append(note)
    for arguments in (["index", "--wait"], ["status"], ["doctor"]):
        if (result := run(folder, *arguments, prefix=prefix)).returncode:
            failures.append(result.stdout + result.stderr)
    lines = run(folder, "export", "--format", "jsonl", prefix=prefix).stdout.splitlines()
    exported = {drawer["text"] for line in lines for drawer in json.loads(line)["drawers"]}
    searched = run(folder, "search", acknowledged[0], "--json", prefix=prefix)
    return Counter(
        {
            "trials": 1,
            "failures reported": len(failures),
            "FAULT trials in which nothing failed": int(not failures),
            "FAULT unclear messages": sum(not is_clear(said, cause) for said in failures),
            "FAULT texts that could not be exported meanwhile": len(set(acknowledged) - exported),
            "FAULT searches that failed meanwhile": int(not is_clear(searched.stdout, acknowledged[0])),
        }
    )


def _recovered(folder: Path, export: Path, acknowledged: list[str], more: list[str], counts: Counts) -> Counts:
    counts.update(audit_texts(folder, acknowledged))
    counts["FAULT imports that did not resume"] += bool(run(folder, "import", export).returncode)
    counts.update(audit_texts(folder, more))
    counts.update(audit_meaning(folder))
    return counts
