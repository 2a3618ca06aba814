"""The memory of the window and the service after ten idle minutes in the tray, and the first searches after that.

PALACE is an indexed palace, such as `large_palace` leaves. The window searches and reads, and is then hidden.
It needs a display, or QT_QPA_PLATFORM=offscreen.
"""

import argparse
import time
from pathlib import Path

import psutil

from benchmarks.window import read_room, search_page, type_searches, wait, wait_until
from palazzo.api.palace import Palace
from palazzo_app.shell.launch import application, build_window, freeze_loaded_objects
from palazzo_app.shell.tray.lifecycle import TrayLifecycle
from palazzo_app.widgets.theme import Theme

IDLE_MINUTES = 10


def report(palace: Palace, when: str) -> None:
    window, service = (psutil.Process(pid).memory_full_info() for pid in (None, palace._service.start().pid))
    print(f"| {when} | {window.rss / 1e6:.0f} | {service.rss / 1e6:.0f} | {(window.uss + service.uss) / 1e6:.0f} |")


def measure(palace: Palace) -> None:
    window = build_window(palace, Theme(application()))
    TrayLifecycle(window)
    window.show()
    freeze_loaded_objects(window)
    wait(3)
    type_searches(window)
    read_room(window, palace.rooms.page(limit=1)[0].room_id)
    print("| MB | Window, resident | Service, resident | Both, not shared |\n|---|---|---|---|")
    report(palace, "In use")
    window.hide()
    wait(IDLE_MINUTES * 60)
    report(palace, f"After {IDLE_MINUTES} idle minutes")
    window.show()
    window.show_page("search")
    page, began = search_page(window), time.perf_counter()
    before = page.found
    page.box.setText("a recipe for lentil soup")
    wait_until(lambda: page.found and page.found is not before)
    keywords = time.perf_counter() - began
    wait_until(lambda: page.found and page.found.is_final)
    print(f"\nThen keyword hits after {keywords:.2f} s, and meaning after {time.perf_counter() - began:.2f} s")
    window.context.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("palace", type=Path)
    with Palace.open(parser.parse_args().palace) as opened:
        try:
            opened.wait_until_indexed()
            measure(opened)
        finally:
            opened._service.stop()
