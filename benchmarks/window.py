"""How soon the window is ready, and how long its event loop ever stalls.

    python -m benchmarks.window EXPORT_ZIP

It needs a display with a window manager, or QT_QPA_PLATFORM=offscreen. The model is downloaded if it is not installed.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea

from palazzo.api.palace import Palace
from palazzo_app.controllers.context import Place
from palazzo_app.shell.launch import application, build_window, freeze_loaded_objects
from palazzo_app.shell.main_window import MainWindow
from palazzo_app.widgets.theme import Theme

# Loading the pages is part of what is measured.
if TYPE_CHECKING:
    from palazzo_app.pages.conversation.page import ConversationPage
    from palazzo_app.pages.search.page import SearchPage

MOST_START_RATIO = 3
MOST_STALL_MILLISECONDS = 100
STARTS = 7
QUERIES = ("how do I fix the leak", "what did we decide last month", '"exact phrase" -python from:You')

# Prints a line once the window is on screen with a text box focused.
_WATCH = """
import os, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit
app = QApplication([])
def look():
    box = app.focusWidget()
    if isinstance(box, QLineEdit) and box.window().windowHandle().isExposed():
        box.window().repaint()
        print("ready", flush=True)
        os._exit(0)
timer = QTimer(interval=2, timeout=look)
timer.start()
QTimer.singleShot(30_000, lambda: os._exit(1))
"""
_EMPTY_WINDOW = _WATCH + "box = QLineEdit(); box.resize(1180, 800); box.show(); app.exec()"
_PALAZZO = _WATCH + "from palazzo.__main__ import main; main()"


class Stalls:
    """The longest gap between the ticks of a fast timer, and the longest that the GUI thread itself computed."""

    def __init__(self) -> None:
        self.longest: dict[str, tuple[float, float]] = {}
        self._gap = self._busy = 0.0
        self._last = (time.perf_counter(), time.thread_time())
        self._timer = QTimer(interval=4, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    @contextmanager
    def during(self, activity: str) -> Iterator[None]:
        self._tick()
        self._gap = self._busy = 0.0
        yield
        wait(0.3)
        self.longest[activity] = (self._gap * 1000, self._busy * 1000)
        print(f"{activity:<44}{self._gap * 1000:6.0f} ms   (GUI thread computing: {self._busy * 1000:.0f} ms)")

    def _tick(self) -> None:
        (wall, cpu), self._last = self._last, (time.perf_counter(), time.thread_time())
        self._gap, self._busy = max(self._gap, self._last[0] - wall), max(self._busy, self._last[1] - cpu)


def wait(seconds: float) -> None:
    # QTest.qWait would keep the interpreter's lock from the jobs.
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def wait_until(condition: Callable[[], object], seconds: float = 600) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("The window did not reach the expected state.")
        wait(0.02)


def scroll(view: QAbstractScrollArea, step: int, times: int = 60) -> None:
    bar = view.verticalScrollBar()
    for _ in range(times):
        bar.setValue(bar.value() + step)
        wait(0.016)


def search_page(window: MainWindow) -> "SearchPage":
    return cast("SearchPage", window.page("search"))


def type_searches(window: MainWindow) -> None:
    window.show_page("search")
    page = search_page(window)
    for query in QUERIES:
        page.box.clear()
        for letter in query:
            QTest.keyClicks(page.box, letter)
            wait(0.08)
        wait_until(lambda: page.found and page.found.is_final)


def read_room(window: MainWindow, room_id: str) -> None:
    window.show_place(Place(room_id))
    page = cast("ConversationPage", window.page("conversation"))
    wait_until(lambda: page.view.widgets)
    scroll(page.view, 110)
    scroll(page.view, page.view.verticalScrollBar().maximum() // 20, 20)
    scroll(page.view, -110, 30)
    page.find_bar.open()
    page.find_bar.box.setText("the")
    wait_until(page.find_bar.count.text)


def huge_room(folder: Path) -> Path:
    """Make a room of 3,000 messages, the first of 200 KB."""
    block = "## Step\n\nStir the **sauce** slowly, and taste it.\n\n```python\nprint(sum(range(9)))\n```\n\n"
    texts = [block * (200_000 // len(block)), *(f"Message {number} of the *long* room." for number in range(2999))]
    mapping = {
        str(number): {
            "parent": str(number - 1),
            "message": {"author": {"role": ("assistant", "user")[number % 2]}, "content": {"parts": [text]}},
        }
        for number, text in enumerate(texts)
    }
    path = folder / "huge.json"
    path.write_text(json.dumps([{"id": "huge", "title": "Huge", "mapping": mapping, "current_node": "2999"}]))
    return path


def measure_stalls(palace: Palace, export: Path, scratch: Path) -> float:
    window = build_window(palace, Theme(application()))
    window.show()
    freeze_loaded_objects(window)
    wait(0.5)
    context, stalls = window.context, Stalls()
    try:
        with stalls.during("Importing"):
            context.imports.start([export])
            wait_until(lambda: window.page_key == "search" or not context.imports.is_running)
        with stalls.during("Typing searches while importing"):
            type_searches(window)
            wait_until(lambda: not context.imports.is_running)
        with stalls.during("Indexing"):
            wait_until(lambda: context.index.status and context.index.status.done)
            wait(3)
        with stalls.during("Typing searches while indexing"):
            type_searches(window)
        with stalls.during("Scrolling results and the sidebar"):
            search_page(window).box.setText("how")
            scroll(search_page(window).results, 110)
            window.sidebar.rooms.expandAll()
            scroll(window.sidebar.rooms, 110)
        room_id = palace.rooms.page(limit=1)[0].room_id
        with stalls.during("Opening, scrolling and searching a room"):
            read_room(window, room_id)
        palace.import_paths(huge_room(scratch), wing="Huge")
        room_id = palace.rooms.list("Huge")[0].room_id
        with stalls.during("The same with 3,000 messages, one of 200 KB"):
            read_room(window, room_id)
    finally:
        window.close()
        context.close()
    return max(gap for gap, _ in stalls.longest.values())


def seconds_to_ready(script: str, *arguments: str) -> float:
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", script, *arguments], stdout=subprocess.PIPE) as process:
        if not process.stdout or process.stdout.readline().strip() != b"ready":
            raise RuntimeError("The window did not start.")
        return time.perf_counter() - began


def measure_start(palace: Palace) -> float:
    palace.index.set_paused(True)
    wait(2)
    arguments = ("--palace", str(palace.folder))
    pairs = [(seconds_to_ready(_EMPTY_WINDOW), seconds_to_ready(_PALAZZO, *arguments)) for _ in range(STARTS)]
    empty, ours = map(statistics.median, zip(*pairs, strict=True))
    print(f"Ready for typing in {ours:.2f} s; an empty window in {empty:.2f} s: {ours / empty:.1f} times (medians)")
    return float(ours / empty)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("export", type=Path)
    export = parser.parse_args().export
    with tempfile.TemporaryDirectory() as scratch, Palace.open(Path(scratch) / "palace") as palace:
        try:
            stall = measure_stalls(palace, export, Path(scratch))
            ratio = measure_start(palace)
        finally:
            palace._service.stop()
    print(f"Longest stall: {stall:.0f} ms (limit {MOST_STALL_MILLISECONDS})")
    print(f"Start: {ratio:.1f} times (limit {MOST_START_RATIO})")
    return int(stall >= MOST_STALL_MILLISECONDS or ratio > MOST_START_RATIO)


if __name__ == "__main__":
    sys.exit(main())
