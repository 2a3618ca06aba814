"""Opens the window as a user does, with a file to import, visits every page, and stays until its input closes."""

import os
import signal
import sys
import threading
import traceback
from pathlib import Path

from PySide6.QtCore import QTimer

from palazzo_app.controllers.context import Place
from palazzo_app.pages import PAGES
from palazzo_app.shell.launch import application, open_window
from palazzo_app.shell.main_window import MainWindow


def tour(app, question):
    """Yields whenever the window is to run for a moment."""
    while not (windows := [widget for widget in app.topLevelWidgets() if isinstance(widget, MainWindow)]):
        yield
    [window] = windows
    rooms = window.context.palace.rooms
    while len(rooms.list()) < 4:
        yield
    for entry in PAGES:
        window.show_page(entry.key)
        yield
        window.grab()
    window.show_page("search")
    page = window.page("search")
    page.box.setText(question)
    while not (page.found and page.found.is_final):
        yield
    window.show_place(Place(rooms.list()[0].room_id))
    while not window.page("conversation").view.widgets:
        yield
    print("toured", flush=True)


def advance(steps):
    try:
        next(steps, None)
    except Exception:  # noqa: BLE001 - the window would show it in a dialog, and carry on
        traceback.print_exc()
        os._exit(1)


def quit_when_input_closes():
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    steps = tour(application(), sys.argv[2])
    timer = QTimer(interval=200, timeout=lambda: advance(steps))
    timer.start()
    threading.Thread(target=quit_when_input_closes, daemon=True).start()
    sys.exit(open_window(None, [Path(sys.argv[1])]))
