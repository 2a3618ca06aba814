"""In a process of its own, because the Dock's events go to Palazzo's own application object."""

import subprocess
import sys

from tests.exports import write

SCRIPT = """
import sys
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QFileOpenEvent
from tests.palaces import InternalPalace
from palazzo_app.shell.launch import application, build_window
from palazzo_app.shell.mac import MacIntegration
from palazzo_app.widgets.theme import Theme
from palazzo_app.shell.tray.lifecycle import TrayLifecycle

app = application()
window = build_window(InternalPalace.open(), Theme(app))
lifecycle = TrayLifecycle(window)
mac = MacIntegration(app, lifecycle)
window.context.start()
app.applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
print("a click shows the window", window.isVisible())

actions = {action.text(): action for action in mac.menu_bar.findChildren(QAction)}
actions["All of Help"].trigger()
print("the menu shows", window.page_key, actions["Quit Palazzo"].menuRole().name)

window.context.imports.finished.connect(lambda receipt: (print("dropped", receipt.added, receipt.failed), app.exit()))
for name in ("open", input()):
    app.sendEvent(app, QFileOpenEvent(name))
QTimer.singleShot(60_000, app.exit)
app.exec()
window.context.close()
"""


def test_the_dock_and_the_menu_bar_reach_the_window(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    note = write(tmp_path / "note.txt", "The spare key is under the fern.")
    result = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", SCRIPT],
        input=str(note),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    expected = ["a click shows the window True", "the menu shows help QuitRole", "dropped 1 []"]
    assert result.stdout.splitlines() == expected, result.stderr
