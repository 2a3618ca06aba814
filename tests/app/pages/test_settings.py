import subprocess
import sys

from palazzo.base.settings import Preferences, UserSettings, default_palace_folder
from palazzo.store.settings import Profile
from palazzo_app.pages.advanced.location import LocationSection
from palazzo_app.pages.settings.about_me import AboutMeSection
from palazzo_app.pages.settings.page import AppearanceSection
from palazzo_app.widgets import theme
from tests.exports import write


def section(window, kind, page="settings"):
    window.show_page(page)
    return window.findChild(kind)


def test_appearance_changes_at_once_and_is_remembered(qtbot, launch):
    section(launch(), AppearanceSection).buttons["dark"].click()
    assert theme.colours() is theme.DARK
    qtbot.waitUntil(lambda: UserSettings().read(Preferences).appearance == "dark")
    assert launch().context.theme.appearance == "dark"


def test_about_me_is_saved_even_when_the_window_closes_at_once(qtbot, launch, palace):
    palace.settings.update(Profile, about_me="I bake.")
    window = launch()
    editor = section(window, AboutMeSection).editor
    qtbot.waitUntil(lambda: editor.toPlainText() == "I bake.")
    qtbot.keyClicks(editor, "Hello. ")
    window.close()
    window.context.close()
    assert palace.settings.read(Profile).about_me == "Hello. I bake."


def test_another_folder_is_used_only_if_it_can_hold_a_palace(qtbot, launch, tmp_path):
    window = launch()
    place = section(window, LocationSection, "advanced")
    place.use_folder(write(tmp_path / "a file", "text"))
    qtbot.waitUntil(window.error_bar.isVisible)
    assert UserSettings().read(Preferences).palace is None
    place.use_folder(tmp_path / "other")
    qtbot.waitUntil(place.note.isVisible)
    assert default_palace_folder() == tmp_path / "other"


def test_the_window_opens_and_closes_without_loading_slow_libraries(tmp_path):
    script = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from palazzo_app.shell.launch import application, open_window
app = application()
QTimer.singleShot(200, app.closeAllWindows)
code = open_window(Path(sys.argv[1]), [])
print(code, sorted({"chromadb", "onnxruntime", "torch", "pygments"} & sys.modules.keys()))
"""
    run = subprocess.run(
        [sys.executable, "-c", script, tmp_path], capture_output=True, text=True, timeout=120, check=True
    )
    assert run.stdout.strip() == "0 []"
