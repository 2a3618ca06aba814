"""How long the event loop ever stalls on each page of a palace that exists, such as the one that `million` leaves.

It needs a display with a window manager, or QT_QPA_PLATFORM=offscreen.
"""

import argparse
import sys
from pathlib import Path

from benchmarks.window import MOST_STALL_MILLISECONDS, Stalls, read_room, scroll, type_searches, wait
from benchmarks.window_pages import use_map
from palazzo.api.palace import Palace
from palazzo_app.pages import PAGES
from palazzo_app.shell.launch import application, build_window, freeze_loaded_objects
from palazzo_app.widgets.theme import Theme


def measure(palace: Palace) -> float:
    window = build_window(palace, Theme(application()))
    window.show()
    freeze_loaded_objects(window)
    wait(2.5)  # The window loads its pages in its first moments.
    stalls, room = Stalls(), palace.rooms.page(limit=1, offset=900)[0].room_id
    try:
        with stalls.during("Typing searches"):
            type_searches(window)
        with stalls.during("Scrolling the sidebar"):
            window.sidebar.rooms.expandAll()
            scroll(window.sidebar.rooms, 110)
        with stalls.during("Reading a chat of ten years"):
            read_room(window, room)
        with stalls.during("Using the map"):
            use_map(window)
        for key in (page.key for page in PAGES):
            with stalls.during(f"Opening {key}"):
                window.show_page(key)
                wait(2)
    finally:
        window.close()
        window.context.close()
    return max(gap for gap, _ in stalls.longest.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("palace", type=Path)
    with Palace.open(parser.parse_args().palace) as opened:
        stall = measure(opened)
    print(f"Longest stall: {stall:.0f} ms (limit {MOST_STALL_MILLISECONDS})")
    sys.exit(stall >= MOST_STALL_MILLISECONDS)
