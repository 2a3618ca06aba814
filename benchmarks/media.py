"""A photograph in each conversation of a ChatGPT export: importing them, scrolling the gallery, and erasing one.

It needs about 9 GB of free space for 5,000 conversations, and a display or QT_QPA_PLATFORM=offscreen.
"""

import argparse
import io
import json
import multiprocessing
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

from benchmarks.importing import MAX_PEAK_MB, peak_mb
from palazzo.api.imports import ImportOptions
from palazzo.api.palace import Palace

PHOTO_BYTES = 430_000
PHOTO_SIZE = (2048, 1536)
MAX_TIMES_LATER = 1.2
RUNS = 3

T = TypeVar("T")


def photograph() -> bytes:
    from PIL import Image

    bands = [Image.effect_noise((PHOTO_SIZE[0] // 8, PHOTO_SIZE[1] // 8), 30).resize(PHOTO_SIZE) for _ in range(3)]
    output = io.BytesIO()
    Image.merge("RGB", bands).save(output, "JPEG", quality=60)
    return output.getvalue()


def add_photographs(export: Path, output: Path) -> None:
    """Each has its number after its end, which makes it another file."""
    photo, count = photograph(), 0
    with zipfile.ZipFile(export) as plain, zipfile.ZipFile(output, "w") as full:
        for name in plain.namelist():
            chats = json.loads(plain.read(name))
            for chat in chats:
                own_id, count = f"file_{count:032x}", count + 1
                first = next(node["message"] for node in chat["mapping"].values() if node["message"])
                first["content"]["content_type"] = "multimodal_text"
                first["content"]["parts"].insert(
                    0, {"content_type": "image_asset_pointer", "asset_pointer": f"sediment://{own_id}"}
                )
                full.writestr(f"{own_id}.dat", (photo + own_id.encode()).ljust(PHOTO_BYTES, b"\0"))
            full.writestr(name, json.dumps(chats), zipfile.ZIP_DEFLATED)


def timed_import(export: Path, folder: Path, keeps_media: bool) -> tuple[float, float, float]:
    """Seconds until the text is searchable, seconds in all, and the peak in MB."""
    started, ready = time.perf_counter(), []

    def on_text_ready(files: int, size: int) -> bool:
        ready.append(time.perf_counter() - started)
        return keeps_media

    with Palace.open(folder) as palace:
        palace.index.set_paused(True)
        if failed := palace.imports.run([export], ImportOptions(), wants_media=on_text_ready).failed:
            raise RuntimeError(failed[0].reason)
        total = time.perf_counter() - started
        palace._service.stop()
    return (ready or [total])[0], total, peak_mb()


def timed_erase(folder: Path) -> tuple[float, float]:
    from palazzo.maintenance.erase import erasing

    with Palace.open(folder) as palace:
        started = time.perf_counter()
        if problem := erasing.erase(palace._store, ["r1"]).problem:
            raise RuntimeError(problem)
    return time.perf_counter() - started, peak_mb()


def longest_gallery_stall(folder: Path) -> float:
    from benchmarks.window import Stalls, scroll, wait, wait_until
    from palazzo_app.pages.pictures.page import PicturesPage
    from palazzo_app.shell.launch import application, build_window, freeze_loaded_objects
    from palazzo_app.widgets.theme import Theme

    with Palace.open(folder) as palace:
        window, stalls = build_window(palace, Theme(application())), Stalls()
        window.show()
        freeze_loaded_objects(window)
        wait(2)
        with stalls.during("Opening the gallery"):
            window.show_page("pictures")
            gallery = cast(PicturesPage, window.page("pictures"))
            wait_until(lambda: bool(gallery.model.pictures))
            wait(1)
        for name, step in (("slowly", 40), ("from end to end", gallery.view.verticalScrollBar().maximum() // 60)):
            with stalls.during(f"Scrolling {len(gallery.model.pictures):,} pictures {name}"):
                scroll(gallery.view, step)
                wait(1)
        window.context.close()
        palace._service.stop()
    return max(gap for gap, _ in stalls.longest.values())


def in_new_process(work: Callable[..., T], *arguments: object) -> T:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(work, arguments)


def main(export: Path, scratch: Path) -> bool:
    from benchmarks.window import MOST_STALL_MILLISECONDS  # Qt must stay out of the measured processes.

    add_photographs(export, full := scratch / "full.zip")
    plain, with_media = [], []
    for run in range(RUNS):
        plain.append(in_new_process(timed_import, export, scratch / f"plain {run}", False))
        with_media.append(in_new_process(timed_import, full, folder := scratch / f"full {run}", run == RUNS - 1))
    ratio, (_, total, peak) = min(with_media)[0] / min(plain)[0], with_media[-1]
    print(
        f"Searchable after {min(with_media)[0]:.1f} s, against {min(plain)[0]:.1f} s without media: {ratio:.2f} times"
    )
    print(f"All {full.stat().st_size / 1e9:.1f} GB kept after {total:.0f} s, at a peak of {peak:.0f} MB")
    stall = longest_gallery_stall(folder)
    print("Erasing one conversation: {:.0f} s, at a peak of {:.0f} MB".format(*in_new_process(timed_erase, folder)))
    return ratio <= MAX_TIMES_LATER and peak < MAX_PEAK_MB and stall < MOST_STALL_MILLISECONDS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path)
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(not main(parser.parse_args().export, Path(temporary)))
