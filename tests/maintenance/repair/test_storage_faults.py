"""Small versions of the fault run in `benchmarks/`."""

import itertools
import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.fault_run import disks, held_reader
from benchmarks.fault_run.content import audit_texts, stored_texts, write_export
from benchmarks.fault_run.processes import Writer, command, wait_for
from palazzo.base.errors import DiskFull, ReadOnlyPalace, ServiceUnavailable, StorageError
from palazzo.editing.adding import add_drawer
from palazzo.indexing.backends.chroma import ChromaBackend
from palazzo.indexing.backends.file_mirror import FileMirror
from palazzo.maintenance.repair import doctor
from palazzo.store import database, wal
from palazzo.store.database import Store
from tests.indexing.backends.test_file_mirror import add_vectors, restart
from tests.palaces import InternalPalace

ROOT = Path(__file__).parents[3]


def note(palace, text, room="Today"):
    add_drawer(palace.store, "Notes", room, text, speaker="me")


def mirror_of(store):
    return FileMirror(store, 1, ChromaBackend(store.folder / "chroma"), store.folder / "chroma.seal")


@pytest.fixture
def small_disk(tmp_path):
    try:
        with disks.small_disk(tmp_path / "disk") as folder:
            with InternalPalace.open(folder) as palace:
                note(palace, "a heron")
            yield folder
    except disks.CannotMount:
        pytest.skip("Mounting a tmpfs needs root, on Linux")


def test_a_killed_import_keeps_whole_chats_and_resumes(palace, tmp_path):
    folder = palace.store.folder
    export, texts = write_export(tmp_path, "chats", 400)
    with subprocess.Popen(command(folder, "import", export)) as importer:
        wait_for(lambda: palace.store.value("SELECT count(*) FROM rooms"))
        importer.kill()
    status = palace.status()
    assert 0 < status.rooms < 400 and status.drawers == 3 * status.rooms
    assert palace.import_paths([export]).added == 400 - status.rooms
    assert not +audit_texts(folder, texts) and doctor.examine(folder).healthy


def test_what_a_killed_server_acknowledged_is_kept(tmp_path):
    with closing(Writer(tmp_path / "palace")) as writer:
        assert writer.save("leaves at nine") == ""
        writer.process.kill()
    assert stored_texts(tmp_path / "palace") == {"leaves at nine": 1}


def die_at_the_third_write(folder):
    steps = itertools.count(1)
    mirror_of(Store(Path(folder))).catch_up(lambda: next(steps) == 3 and os._exit(9))


def test_a_kill_while_the_index_is_written_rebuilds_it(palace):
    vectors, folder = add_vectors(palace, 1500), palace.store.folder
    script = "import sys, tests.maintenance.repair.test_storage_faults as own; own.die_at_the_third_write(sys.argv[1])"
    assert subprocess.run([sys.executable, "-c", script, folder], cwd=ROOT, check=False).returncode == 9
    assert restart(palace, vectors[1400]) == (3, [1401])


def test_an_outdated_index_is_rebuilt(palace, tmp_path):
    files = palace.store.folder / "chroma"
    restart(palace, add_vectors(palace, 5)[0])
    shutil.copytree(files, tmp_path / "old")
    newer = add_vectors(palace, 2)
    restart(palace, newer[0])
    shutil.rmtree(files)
    shutil.copytree(tmp_path / "old", files)
    assert restart(palace, newer[1]) == (1, [7])


def test_drawers_added_one_by_one_leave_the_indexes_and_the_log_bounded(palace):
    peak = 0
    with closing(mirror_of(palace.store)) as mirror:
        for number in range(5000):
            with palace.store.writing(durable=False):
                note(palace, f"note {number}", f"Day {number // 100}")
            if number % 50 == 49:
                add_vectors(palace, 50, seed=number)
                mirror.catch_up(lambda: None)
            peak = max(peak, wal.size(palace.store.path))
    assert peak < wal.KEPT_BYTES
    assert palace.store.value("SELECT count(DISTINCT segid) FROM drawer_words_idx") < 3 * 48
    assert sum(path.stat().st_size for path in (palace.store.folder / "chroma").rglob("*")) < 5000 * 1000


@pytest.fixture
def small_log(monkeypatch):
    monkeypatch.setattr(wal, "MOST_BYTES", 2**20)
    return lambda palace, number: note(palace, f"{number} ".ljust(50_000, "."))


def test_overlapping_readers_do_not_starve_the_checkpoint(palace, small_log):
    with held_reader.overlapping(palace.store.path):
        for number in range(60):
            small_log(palace, number)
            assert wal.size(palace.store.path) < 1.2 * wal.MOST_BYTES


def test_a_reader_that_never_ends_stops_writers_with_a_clear_message(palace, small_log, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.1)
    with held_reader.snapshot(palace.store.path), pytest.raises(StorageError, match="has been reading"):
        for number in range(60):
            small_log(palace, number)
    assert wal.size(palace.store.path) < 1.2 * wal.MOST_BYTES
    small_log(palace, number)
    assert palace.status().drawers == number + 1


def test_a_full_disk_is_named_and_the_palace_is_still_searched(small_disk):
    ballast = disks.fill(small_disk.parent, 0)
    with InternalPalace.open(small_disk) as palace:
        with pytest.raises(DiskFull):
            note(palace, "refused")
        assert palace.search("heron").results
        assert "is full" in doctor.repair(small_disk).checks[0].detail
        ballast.unlink()
        note(palace, "a stork")
    assert stored_texts(small_disk) == {"a heron": 1, "a stork": 1}


def test_a_read_only_folder_is_named_and_the_palace_is_still_searched(small_disk):
    subprocess.run(["mount", "-o", "remount,ro", small_disk.parent], check=True)
    with InternalPalace.open(small_disk) as palace:
        with pytest.raises(ReadOnlyPalace):
            note(palace, "refused")
        assert palace.search("heron").results
        with pytest.raises(ServiceUnavailable, match="may not write"):
            palace.service.start()


def test_a_copy_of_a_palace_in_use_is_not_answered_by_the_originals_service(palace, tmp_path):
    palace.service.start()
    with InternalPalace.open(tmp_path / "copy") as copy:
        shutil.copy(palace.store.folder / "service.json", copy.store.folder)
        assert copy.service.running() is None and palace.service.running()


def test_every_dependency_is_held_below_its_next_major_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = [
        *project["dependencies"],
        *(name for extra in project["optional-dependencies"].values() for name in extra),
    ]
    assert [name for name in needed if "<" not in name.partition(";")[0]] == []
