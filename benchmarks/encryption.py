"""An encrypted palace against a plain one: importing an export, and warm search.

python -m benchmarks.encryption EXPORT WORK_FOLDER

Imports alternate, into new palaces. Search uses one indexed palace and its encrypted copy, each query on both in turn.
"""

import shutil
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import click

from palazzo.api import encryption
from palazzo.api.launching import stop_service
from palazzo.api.palace import Palace
from palazzo.api.searches import Mode

PASSWORD = "only a benchmark"
QUERIES = 150


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def _remove(folder: Path) -> None:
    if folder.exists():
        stop_service(folder)
        shutil.rmtree(folder)


def _import_seconds(export: Path, folder: Path, *, encrypted: bool) -> float:
    _remove(folder)
    if encrypted:
        encryption.encrypt(folder, PASSWORD, encryption.new_code())
    with Palace.open(folder) as palace:
        palace.index.set_paused(True)
        seconds = _seconds(partial(palace.import_paths, [export]))
    _remove(folder)
    return seconds


def _report(name: str, plain: list[float], encrypted: list[float]) -> None:
    ours, theirs = statistics.median(encrypted), statistics.median(plain)
    print(
        f"{name}: {theirs * 1000:,.1f} ms plain, {ours * 1000:,.1f} ms encrypted, {ours / theirs:.2f} times", flush=True
    )


def _compare_search(export: Path, work: Path) -> None:
    with Palace.open(work / "plain") as plain:
        plain.import_paths([export])
        print(plain.wait_until_indexed(), flush=True)
        _remove(work / "encrypted")
        with Palace.open(work / "encrypted") as copy:
            copy.backups.restore(plain.backups.create(work / "backup").path)
            size = copy._store.path.stat().st_size
            took = _seconds(partial(encryption.encrypt, copy.folder, PASSWORD, encryption.new_code()))
            print(f"Encrypting {size / 1e6:,.0f} MB: {took:.1f} s")
            copy.wait_until_indexed()
            sql = "SELECT text FROM drawers WHERE role = 'user' AND length > 60"
            asked = [" ".join(text.split()[2:9]) for (text,) in Random(1).sample(plain._store.rows(sql), 3 * QUERIES)]
            timed: dict[Mode, list[str]] = {"keyword": asked[:QUERIES], "hybrid": asked[QUERIES : 2 * QUERIES]}
            for mode, queries in timed.items():
                for palace in (plain, copy):
                    for query in asked[2 * QUERIES :]:  # Warmed with others than those that are timed.
                        palace.search(query, mode=mode)
                pairs = [[_seconds(partial(p.search, q, mode=mode)) for p in (plain, copy)] for q in queries]
                _report(f"Warm {mode} search", *map(list, zip(*pairs, strict=True)))
    stop_service(work / "plain")
    _remove(work / "encrypted")


@click.command(help=__doc__)
@click.argument("export", type=click.Path(exists=True, path_type=Path))
@click.argument("work", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.option("--rounds", default=3)
@click.option("--only-import", is_flag=True)
def main(export: Path, work: Path, rounds: int, only_import: bool) -> None:
    pairs = [[_import_seconds(export, work / "new", encrypted=on) for on in (False, True)] for _ in range(rounds)]
    _report("Import", *map(list, zip(*pairs, strict=True)))
    if not only_import:
        _compare_search(export, work)


if __name__ == "__main__":
    main()
