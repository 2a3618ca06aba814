"""How long the event loop ever stalls on the map, people, diaries, related conversations and copying.

    python -m benchmarks.window_pages EXPORT_ZIP [--palace DIR]

It needs a display with a window manager, or QT_QPA_PLATFORM=offscreen. The model is downloaded if it is not installed.
Wings, tunnels, facts, diaries and repeats are made up, in proportion to the export.
"""

import argparse
import random
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.window import MOST_STALL_MILLISECONDS, Stalls, scroll, search_page, wait, wait_until
from palazzo.api.palace import Palace
from palazzo.editing import rooms
from palazzo.editing.adding import add_drawer
from palazzo.knowledge.diaries import Diaries
from palazzo.knowledge.graph.facts import Facts
from palazzo.knowledge.graph.tunnels import Tunnels
from palazzo.store.connection import sqlite
from palazzo.store.layout import DATABASE_NAME
from palazzo_app.controllers.context import Place
from palazzo_app.shell.launch import application, build_window, freeze_loaded_objects
from palazzo_app.shell.main_window import MainWindow
from palazzo_app.widgets.theme import Theme

WINGS = 200
REPEATED = "My sourdough starter is called Clint."


def add_invented_records(palace: Palace) -> None:
    store, chance, every = palace._store, random.Random(0), palace.rooms.page(limit=-1)
    with store.writing():
        for number, room in enumerate(every):
            year, (drawer,) = chance.randrange(1990, 2026), palace.rooms.drawers(room.room_id, limit=1)
            Facts(store).add(
                f"Person {number % 400}", "visited", room.title, valid_from=str(year), source_drawer_id=drawer.drawer_id
            )
            if number % 5 == 0:
                Diaries(store).write(f"Agent {number % 3}", drawer.text)
            if number % 25 == 1:
                add_drawer(store, "Notes", f"Note {number}", REPEATED, speaker="You")
                Tunnels(store).create(room.wing, room.room_id, "Notes", f"Note {number}", "See also")


def spread_over_wings(palace: Palace) -> None:
    """Sort the largest wing's rooms into many wings. The nth gets about 1/n as many as the first."""
    largest = max(palace.wings.list(), key=lambda wing: wing.rooms)
    chance, wings = random.Random(0), dict[str, list[str]]()
    for room in palace.rooms.page(largest.name, limit=-1):
        (number,) = chance.choices(range(WINGS), [1 / (rank + 1) for rank in range(WINGS)])
        wings.setdefault(f"Wing {number}", []).append(room.room_id)
    rooms.sort_into(palace._store, wings)


def show_page(window: MainWindow, key: str, is_ready: Callable[[Any], object]) -> Any:
    window.show_page(key)
    wait_until(lambda: is_ready(window.page(key)))
    return window.page(key)


def click(widget: QWidget, point: QPoint) -> None:
    QTest.mouseMove(widget, point)
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point)
    wait(0.05)


def dialog() -> Any:
    wait_until(QApplication.activeModalWidget)
    wait(0.1)
    return QApplication.activeModalWidget()


def use_map(window: MainWindow) -> None:
    page = show_page(window, "home", lambda page: page.map.tiles)
    scroll(page.contents.rooms, 220)
    days = page.calendar.days
    for x in range(10, days.width(), days.width() // 8):
        click(days, QPoint(x, 5))
        click(days, QPoint(x, days.height() // 2))
    page.choose(None, None)
    for tile in page.map.tiles:
        click(page.map, tile.box.topLeft() + QPoint(8, 8))
    page.choose(None, None)
    for change in (60, -60):
        window.resize(window.width() + change, window.height())
        wait(0.15)


def use_tunnels(window: MainWindow) -> None:
    page = show_page(window, "home", lambda page: page.crossings is not None)
    page.larger_button.click()
    page.contents.tunnels_tab.click()
    scroll(page.contents.tunnels, 220, 30)
    page.contents.rooms_tab.click()
    use_map(window)


def use_people(window: MainWindow) -> None:
    page = show_page(window, "people", lambda page: page.timeline.count())
    scroll(page.timeline, 220)
    scroll(page.names, 220, 30)
    for letter in "person 1":
        QTest.keyClicks(page.finder, letter)
        wait(0.08)
    page.finder.clear()
    page.timeline.setCurrentRow(0)
    page.edit_button.click()
    editor, before = dialog(), page.entities
    editor.fields[2].setText("Lisbon")
    editor.save_button.click()
    wait_until(lambda: page.entities is not before)


def use_diaries(window: MainWindow) -> None:
    page = show_page(window, "diaries", lambda page: page.cards.count())
    for number in range(page.writers.count()):
        page.writers.setCurrentRow(number)
        scroll(page.area, 110, 20)
        page.older.click()
        wait(0.3)


def use_related(window: MainWindow) -> None:
    page: Any = window.page("conversation")
    for room in window.context.palace.rooms.page(limit=5, offset=300) or window.context.palace.rooms.page(limit=5):
        window.show_place(Place(room.room_id))
        wait_until(lambda: page.view.widgets and page.related.has_answer)
        scroll(page.view, 110, 10)
    page.copy_for_any_ai()
    dialog().copy_button.click()


def use_results(window: MainWindow) -> None:
    window.show_page("search")
    page = search_page(window)
    page.box.setText(REPEATED)
    wait_until(lambda: page.found and page.found.is_final)
    page.results.request_occurrences()
    dialog().reject()
    page.copy_button.click()
    copier = dialog()
    copier.table.tick_all(True)
    copier.copy_button.click()


def measure(palace: Palace) -> float:
    window = build_window(palace, Theme(application()))
    window.resize(1180, 800)  # Wide enough for the related conversations, whatever the screen.
    window.show()
    freeze_loaded_objects(window)
    wait(2.5)  # The window loads its pages in its first moments.
    stalls = Stalls()
    try:
        with stalls.during("The map, with one large wing"):
            use_map(window)
        window.show_page("search")
        spread_over_wings(palace)
        with stalls.during(f"Changing to {WINGS} wings"):
            show_page(window, "home", lambda page: len(page.palace_map.wings) > 10)
        for activity, use in {
            "The map, while tunnels are worked out": use_map,
            "The map, with its tunnels": use_tunnels,
            "People and facts": use_people,
            "Diaries": use_diaries,
            "Related conversations, and copying one": use_related,
            "Occurrences, and copying results": use_results,
        }.items():
            with stalls.during(activity):
                use(window)
    finally:
        window.close()
        window.context.close()
    return max(gap for gap, _ in stalls.longest.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("export", type=Path)
    parser.add_argument("--palace", type=Path, help="start from a copy of this palace, to reuse its vectors")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.palace:
            source = sqlite.connect(f"{(arguments.palace / DATABASE_NAME).resolve().as_uri()}?mode=ro", uri=True)
            with closing(source), closing(sqlite.connect(Path(scratch) / DATABASE_NAME)) as copy:
                source.backup(copy)
        with Palace.open(scratch) as palace:
            try:
                palace.import_paths(arguments.export)
                add_invented_records(palace)
                print(f"{palace.wait_until_indexed().rooms:,} rooms, indexed")
                stall = measure(palace)
            finally:
                palace._service.stop()
    print(f"Longest stall: {stall:.0f} ms (limit {MOST_STALL_MILLISECONDS})")
    return int(stall >= MOST_STALL_MILLISECONDS)


if __name__ == "__main__":
    sys.exit(main())
