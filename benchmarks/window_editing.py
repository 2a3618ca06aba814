"""How long the window's event loop ever stalls while all rooms are selected and moved in the sidebar.

    python -m benchmarks.window_editing EXPORT_ZIP

It needs a display with a window manager, or QT_QPA_PLATFORM=offscreen. Indexing is paused.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.window import MOST_STALL_MILLISECONDS, Stalls, scroll, wait, wait_until
from palazzo.api.palace import Palace
from palazzo_app.components.editing.room_menu import RoomActions
from palazzo_app.shell.launch import application, build_window, freeze_loaded_objects
from palazzo_app.shell.main_window import MainWindow
from palazzo_app.widgets.theme import Theme


def edit_all_rooms(window: MainWindow, stalls: Stalls) -> None:
    context, tree = window.context, window.sidebar.rooms
    [wing] = context.palace.wings.list()
    with stalls.during(f"Selecting {wing.rooms:,} rooms"):
        tree.setCurrentIndex(tree.model().index(0, 0))
        tree.selectAll()
        wait_until(lambda: tree.selectionModel().hasSelection())
    with stalls.during("Scrolling through them"):
        scroll(tree, tree.verticalScrollBar().maximum() // 60)
    with stalls.during("Pinning one of them"):
        RoomActions(context, tree, tree.selected_rooms()[:1]).pin()
        wait_until(lambda: tree.topLevelItemCount() == 2)
    with stalls.during("Opening their menu"):
        if menu := tree.menu():
            menu.popup(window.pos())
            wait(0.1)
            menu.close()
    with stalls.during("Moving them to a new wing"):
        RoomActions(context, tree, tree.selected_rooms()).move_to("Moved")
        wait_until(lambda: tree.topLevelItemCount() == 3)
    if context.palace.rooms.page(wing.name, limit=1):
        raise RuntimeError("Some rooms were not moved.")
    with stalls.during("Undoing that"):
        context.history.undo()
        wait_until(lambda: tree.topLevelItemCount() == 2)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("export", type=Path)
    export = parser.parse_args().export
    with tempfile.TemporaryDirectory() as scratch, Palace.open(Path(scratch) / "palace") as palace:
        palace.index.set_paused(True)
        palace.import_paths(export, wing="Imported")
        window = build_window(palace, Theme(application()))
        window.show()
        freeze_loaded_objects(window)
        wait(2)
        try:
            edit_all_rooms(window, stalls := Stalls())
        finally:
            window.context.close()
            palace._service.stop()
    stall = max(gap for gap, _ in stalls.longest.values())
    print(f"Longest stall: {stall:.0f} ms (limit {MOST_STALL_MILLISECONDS})")
    return int(stall >= MOST_STALL_MILLISECONDS)


if __name__ == "__main__":
    sys.exit(main())
