import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from palazzo.base.settings import Preferences, UserSettings
from palazzo.maintenance.backup import plan, schedule
from palazzo.maintenance.backup.creation import back_up
from palazzo.maintenance.backup.inventory import list_backups
from palazzo_app.controllers.automatic_backups import AutomaticBackups
from palazzo_app.pages.advanced.location import LocationSection
from palazzo_app.shell.launch import open_window
from palazzo_app.shell.main_window import MainWindow
from palazzo_app.shell.opening import open_palace
from tests.exports import chatgpt_chat, import_chats, write

PATIENCE = 30_000


@pytest.fixture
def folder(palace):
    import_chats(palace, chatgpt_chat("a", "heron"))
    return palace.store.folder


@pytest.fixture
def page(folder, launch):
    window = launch()
    window.show_page("backups")
    return window.page("backups")


@pytest.fixture
def as_user(qapp):
    """Plays a script while a call runs its own event loop. The script yields conditions, and is sent their values."""
    timer, failures = QTimer(interval=20), []

    def play(script, call):
        condition = next(script)

        def step():
            nonlocal condition
            try:
                if value := condition():
                    condition = script.send(value)
            except StopIteration:
                timer.stop()
            except Exception as error:  # noqa: BLE001 - raised again below
                failures.append(error)
                timer.stop()
                qapp.exit()

        timer.timeout.connect(step)
        timer.start()
        limit = QTimer(singleShot=True, interval=2 * PATIENCE)
        limit.timeout.connect(qapp.exit)
        limit.start()
        result = call()
        limit.stop()
        assert (failures, timer.isActive()) == ([], False)
        return result

    yield play
    timer.stop()


def shown(kind):
    return next((each for each in QApplication.topLevelWidgets() if isinstance(each, kind) and each.isVisible()), None)


def box_saying(words):
    return lambda: box if (box := shown(QMessageBox)) and words in box.text() else None


def press(box, title):
    next(button for button in box.buttons() if title in button.text()).click()


def answer(qtbot, words, title):
    qtbot.waitUntil(lambda: bool(box_saying(words)()), timeout=PATIENCE)
    press(shown(QMessageBox), title)


def test_a_backup_is_made_listed_and_deleted(qtbot, page, folder):
    qtbot.waitUntil(page.list.empty.isVisible)
    page.list.now_button.click()
    qtbot.waitUntil(lambda: bool(page.list.delete_buttons), timeout=PATIENCE)
    (backup,) = list_backups(folder)
    page.list.delete_buttons[backup.path].click()
    answer(qtbot, "Delete this backup?", "Delete")
    qtbot.waitUntil(page.list.empty.isVisible, timeout=PATIENCE)
    assert not backup.path.exists()


def test_nothing_goes_to_a_synced_folder_without_a_yes(qtbot, page, folder, tmp_path):
    (synced := tmp_path / "Dropbox").mkdir()
    for act in (page.plan.use_folder, page.exports.export_markdown, lambda path: page.list.back_up_to(path / "x")):
        act(synced)
        answer(qtbot, "Dropbox copies this folder", "Cancel")
    page.plan.buttons["week"].click()
    qtbot.waitUntil(lambda: plan.read(folder).every == "week")
    assert list(synced.iterdir()) == []
    page.plan.use_folder(synced)
    answer(qtbot, "Dropbox", "Use this folder")
    qtbot.waitUntil(lambda: [path.parent for path in page.list.restore_buttons] == [synced], timeout=PATIENCE)


def test_both_exports_are_written(qtbot, page, tmp_path):
    page.exports.export_markdown(tmp_path / "vault")
    qtbot.waitUntil(lambda: "vault" in page.exports.note.text(), timeout=PATIENCE)
    page.exports.export_jsonl(tmp_path / "all.jsonl")
    qtbot.waitUntil(lambda: "all.jsonl" in page.exports.note.text(), timeout=PATIENCE)
    assert all("heron" in (tmp_path / name).read_text("utf-8") for name in ("all.jsonl", "vault/ChatGPT/Chat a.md"))


def test_the_window_alone_backs_up_and_reports_a_failure(qtbot, page, folder, tmp_path):
    automatic = AutomaticBackups(page.context)
    automatic.look()
    qtbot.waitUntil(lambda: plan.read(folder).backed_up_at > 0, timeout=PATIENCE)
    assert [backup.reason for backup in list_backups(folder)] == ["scheduled"]
    (drive := tmp_path / "drive").mkdir()
    schedule.set_folder(folder, drive)
    drive.rmdir()
    automatic.look()
    qtbot.waitUntil(lambda: "Connect its drive" in page.window().error_bar.message.text(), timeout=PATIENCE)


def test_the_window_carries_on_after_a_restore_and_a_move(as_user, palace, folder, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.excepthook", None)  # The window sets its own.
    backup = back_up(folder).path
    import_chats(palace, chatgpt_chat("b", "stork"))

    def script():
        window = yield lambda: shown(MainWindow)
        window.show_page("backups")
        (yield lambda: window.page("backups").list.restore_buttons.get(backup)).click()
        press((yield box_saying("Restore the backup of")), "Restore")
        (yield box_saying("Your palace is back")).accept()

        window = shown(MainWindow)
        assert (window.page_key, len(window.context.palace.rooms.list())) == ("backups", 1)
        window.show_page("advanced")
        window.findChild(LocationSection).move_to(tmp_path / "OneDrive")
        press((yield box_saying("OneDrive copies this folder")), "Move anyway")
        (yield box_saying("Your palace is now in")).accept()

        context = shown(MainWindow).context
        assert (context.palace.folder, len(context.palace.rooms.list())) == (tmp_path / "OneDrive", 1)
        context.quit_requested.emit()

    assert as_user(script(), lambda: open_window(folder, [])) == 0


@pytest.mark.parametrize("words", ["is damaged", "There is no palace"])
def test_a_damaged_or_missing_palace_is_restored_at_start(as_user, palace, folder, monkeypatch, words):
    backup = back_up(folder).path
    palace.close()
    UserSettings().update(Preferences, palace=str(folder))
    write(palace.store.path, "junk" * 999)
    if "no palace" in words:
        palace.store.path.unlink()
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda _parent, _title, start, _kinds: (start, ""))

    def script():
        press((yield box_saying(words)), "Restore a backup")
        press((yield box_saying("Restore the backup of")), "Cancel")
        press((yield box_saying("Your newest backup is from")), "Restore a backup")
        press((yield box_saying("Restore the backup of")), "Restore")
        (yield box_saying("Your palace was restored")).accept()

    with as_user(script(), lambda: open_palace(None)) as opened:
        assert (opened.status().rooms, backup.exists()) == (1, True)
