import json
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from palazzo.base.settings import UserSettings
from palazzo.daemon.server import Service
from palazzo.importing.filing.history import newest_id
from palazzo.indexing.queue import IndexStatus
from palazzo.integrations import autostart
from palazzo.integrations.auto_save import HookSettings, record_save
from palazzo.ipc.single_window import Launch
from palazzo_app.controllers import index_monitor
from palazzo_app.controllers.tray import TrayPreferences
from palazzo_app.pages.settings.tray import TraySection
from palazzo_app.shell.launch import build_window
from palazzo_app.shell.tray import icon, lifecycle
from palazzo_app.widgets.theme import Theme
from tests.exports import chatgpt_chat, import_chats, write

PASSAGE = "Prune the <b>quince</b> in\n\n  **March**."


@pytest.fixture
def start(qtbot, qapp, palace, monkeypatch):
    """Starts the app as `open_window` does. Its `ends` counts the times that it would exit."""
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setattr(lifecycle, "TRAY_WAIT_MILLISECONDS", 10)
    monkeypatch.setattr(icon, "SAVES_MILLISECONDS", 20)
    monkeypatch.setattr(autostart, "_entry", lambda _: autostart._DesktopEntry(palace.store.folder / "login"))
    import_chats(palace, chatgpt_chat("a", "When?", PASSAGE, title="Orchard"), chatgpt_chat("b", "Quince jam, please"))
    apps = []

    def start_app(show="window", *, tray=True):
        monkeypatch.setattr("palazzo_app.controllers.tray.has_tray", lambda: tray)
        window = build_window(palace, Theme(qapp))
        qtbot.addWidget(window)
        app = lifecycle.TrayLifecycle(window)
        app.window, app.ends = window, []
        app.ended.connect(lambda: app.ends.append(True))
        app.begin(Launch(show))
        qtbot.waitUntil(lambda: window.context.index.status is not None)
        apps.append(app)
        return app

    yield start_app
    for app in apps:
        app.quit()
        app.window.context.close()


def entries(app):
    app.icon.menu.aboutToShow.emit()
    return {action.text(): action for action in app.icon.menu.actions() if action.text()}


def test_a_hidden_start_stays_in_the_tray_until_it_is_opened(qtbot, start):
    app = start("hidden")
    qtbot.wait(50)
    assert app.icon.isVisible()
    assert not app.window.isVisible()
    entries(app)["Settings"].trigger()
    assert app.window.isVisible()
    assert app.window.page_key == "settings"


def test_with_no_tray_a_hidden_start_shows_the_window_and_closing_quits(qtbot, start):
    app = start("hidden", tray=False)
    qtbot.waitUntil(app.window.isVisible)
    app.window.close()
    qtbot.waitUntil(lambda: app.ends == [True])


@pytest.mark.parametrize("stays", [True, False])
def test_only_the_first_close_explains_the_tray(qtbot, start, stays):
    app = start()
    app.window.close()
    qtbot.waitUntil(lambda: app.explanation is not None)
    (app.explanation.keep if stays else app.explanation.leave).click()
    qtbot.waitUntil(lambda: UserSettings().read(TrayPreferences) == TrayPreferences(stays, True))
    again = start()
    again.window.close()
    qtbot.wait(50)
    assert again.explanation is None
    assert bool(app.ends) == bool(again.ends) == (not stays)


@pytest.mark.parametrize(
    ("state", "line", "action"),
    [
        ("indexing", "Preparing search: 1,200 of 5,000 messages", "Pause preparing search"),
        ("paused", "Paused: 1,200 of 5,000 messages", "Resume preparing search"),
        ("failed", "Search by meaning is off", "Retry search by meaning"),
    ],
)
def test_the_menu_follows_the_index(start, state, line, action):
    app = start("hidden")
    app.window.context.index.status = IndexStatus(1200, 5000, state)
    assert entries(app)[action].isEnabled()
    assert line in entries(app)
    assert line in app.icon.toolTip()


def test_the_menu_and_the_settings_agree(qtbot, start, palace):
    app = start()
    app.window.show_page("settings")
    section = app.window.findChild(TraySection)
    qtbot.waitUntil(section.close_to_tray.isChecked)
    entries(app)["Start when I log in"].trigger()
    qtbot.waitUntil(section.at_login.isChecked)
    # No polling: under Wine, reading the registry on one thread makes a deletion on another fail.
    with qtbot.waitSignal(app.window.context.login_changed):
        section.at_login.click()
    assert not entries(app)["Start when I log in"].isChecked()
    section.close_to_tray.click()
    qtbot.waitUntil(lambda: not UserSettings().read(TrayPreferences).close_to_tray)
    section.notify.click()
    qtbot.waitUntil(lambda: palace.settings.read(HookSettings).desktop_toast)


def test_quit_stops_a_handed_over_import_and_the_rest_can_follow(qtbot, start, palace, tmp_path):
    path = write(tmp_path / "many.json", json.dumps([chatgpt_chat(f"c{n}", f"Note {n}") for n in range(1500)]))
    app = start("hidden")
    with qtbot.waitSignal(app.window.context.imports.started):
        app.launched.emit(Launch("window", (str(path),)))
    assert app.window.isVisible()
    entries(app)["Stop importing and quit"].trigger()
    app.window.context.close()
    assert app.ends
    assert len(palace.rooms.page(limit=2000)) < 1502
    palace.import_paths(path)
    assert len(palace.rooms.page(limit=2000)) == 1502


def test_the_service_stays_while_the_tray_runs(qtbot, start, palace, monkeypatch):
    monkeypatch.setattr(index_monitor, "IDLE_MILLISECONDS", 50)
    app = start("hidden")
    service = threading.Thread(target=Service(palace.store.folder, idle_seconds=1.5).run)
    service.start()
    qtbot.wait(2600)
    assert service.is_alive()
    app.window.context.close()
    qtbot.waitUntil(lambda: not service.is_alive(), timeout=20_000)


def test_a_save_is_announced_once_and_only_if_wanted(qtbot, start, palace, monkeypatch):
    shown = []
    monkeypatch.setattr(icon.TrayIcon, "showMessage", lambda _, _title, detail, _icon: shown.append(detail))
    app = start("hidden")
    before = app.icon._announced_until
    record_save(palace.store, "codex", newest_id(palace.store), 5)
    qtbot.waitUntil(lambda: app.icon._announced_until > before)
    palace.settings.update(HookSettings, desktop_toast=True)
    record_save(palace.store, "claude-code", newest_id(palace.store), 2)
    qtbot.waitUntil(lambda: bool(shown))
    qtbot.wait(100)
    assert shown == ["2 messages from Claude Code"]


def test_the_menu_bar_gets_a_template_icon(qapp):
    assert icon.tray_picture("darwin").isMask()
    assert not icon.tray_picture("linux").isMask()


def test_quick_search_copies_the_stored_text_with_its_source(qtbot, start):
    quick = start("quick").quick
    qtbot.keyClicks(quick.box, "prune")
    qtbot.keyClick(quick.box, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(quick.toast.isVisible)
    text, source = QApplication.clipboard().text().split("\n\n— ")
    assert text == PASSAGE
    assert "“Orchard”, ChatGPT, " in source


def test_one_key_in_quick_search_copies_the_evidence_with_the_question(qtbot, start):
    quick = start("quick").quick
    qtbot.waitUntil(quick.isActiveWindow)
    qtbot.keyClicks(quick.box, "prune")
    qtbot.keyClick(quick.box, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(quick.toast.isVisible)
    assert "=== From “Orchard”" in QApplication.clipboard().text()
    assert QApplication.clipboard().text().endswith("My question: prune")


def test_quick_search_opens_the_chosen_message(qtbot, start):
    app = start("quick", tray=False)
    quick = app.quick
    qtbot.keyClicks(quick.box, "quince")
    qtbot.waitUntil(lambda: bool(quick.found and quick.found.is_final))
    qtbot.keyClick(quick.box, Qt.Key.Key_Down)
    with qtbot.waitSignal(quick.opened) as opened:
        qtbot.keyClick(quick.box, Qt.Key.Key_Return)
    second = quick.results.entries[1]
    assert opened.args == [second.place]
    qtbot.waitUntil(lambda: app.window.page("conversation").title.text() == second.title)
    assert (app.window.isVisible(), quick.isVisible(), app.ends) == (True, False, [])


@pytest.mark.parametrize("tray", [True, False])
def test_escape_closes_quick_search_and_quits_only_if_nothing_is_left(qtbot, start, tray):
    app = start("quick", tray=tray)
    qtbot.waitUntil(app.quick.isActiveWindow)
    qtbot.keyClick(app.quick.box, Qt.Key.Key_Escape)
    qtbot.wait(50)
    assert not app.quick.isVisible()
    assert bool(app.ends) == (not tray)
