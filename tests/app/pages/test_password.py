# ruff: noqa: F811 - fixtures of other modules are used here
"""Setting a password, the lock screen, and encrypted backups, as a user meets them."""

import os
import time
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QPdfWriter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from palazzo.api import encryption
from palazzo.api.launching import Launch, hand_over, is_locked
from palazzo.store.keys import held_keys
from palazzo.store.keys.held_keys import HELD_KEYS
from palazzo_app.components.file_actions import FileActions
from palazzo_app.components.password_form import PasswordDialog
from palazzo_app.controllers.lock_watcher import LockWatcher
from palazzo_app.pages.password.recovery_dialog import RecoveryDialog
from palazzo_app.shell.launch import open_window
from palazzo_app.shell.lock_screen import LockScreen
from palazzo_app.shell.main_window import MainWindow
from tests.app.pages.test_backups import PATIENCE, as_user, box_saying, press, shown  # noqa: F401
from tests.encrypted import CODE, PASSWORD
from tests.exports import chatgpt_chat, import_chats, write
from tests.media import export_with, picture
from tests.palaces import InternalPalace


@pytest.fixture(autouse=True)
def filled(palace, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setattr(HELD_KEYS, "counts_as_use", True)  # Opening the window changes it.
    import_chats(palace, chatgpt_chat("a", "a heron by the weir", title="Heron"))


@pytest.fixture
def until(qtbot):
    def wait(condition):
        qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)
        return condition()

    return wait


def enter(form, *texts):
    for field, text in zip(form.fields, texts, strict=True):
        field.setText(text)
    form.submitted.emit()


def password_page(window):
    window.show_page("password")
    return window.page("password")


def test_setting_changing_and_removing_a_password(launch, palace, until, tmp_path):
    older = palace.backups.create()
    page = password_page(window := launch())
    page.offer.button.click()
    form = until(lambda: shown(PasswordDialog)).form
    for typed, said in ((("short", "short"), "8 to"), ((PASSWORD, PASSWORD + " "), "not the same")):
        enter(form, *typed)
        assert said in form.problem.text()
    enter(form, PASSWORD, PASSWORD)

    recovery = until(lambda: shown(RecoveryDialog))
    recovery.save_to(tmp_path / "code.txt")
    recovery.print_on(QPdfWriter(str(tmp_path / "code.pdf")))
    until(lambda: "Saved" in recovery.note.text())
    code = recovery.code
    assert code in (tmp_path / "code.txt").read_text("utf-8")
    assert len(PdfReader(tmp_path / "code.pdf").pages) == 1
    recovery.next.click()
    recovery.typed.setText(CODE)
    recovery.agree.click()
    assert recovery.problem.isVisible() and not palace.is_encrypted
    recovery.typed.setText(code.lower())
    recovery.agree.click()
    assert until(lambda: page.plain_copies.paths) == [older.path]
    assert window.top_bar.lock.isVisible() and not page.offer.isVisible()
    page.plain_copies.encrypt_button.click()
    until(page.plain_copies.isHidden)
    assert [backup.encrypted for backup in palace.backups.list()] == [True]

    page.password.change_button.click()
    enter(until(lambda: shown(PasswordDialog)).form, "another long one", "another long one")
    until(lambda: not shown(PasswordDialog))
    page.password.remove_button.click()
    enter(form := until(lambda: shown(PasswordDialog)).form, PASSWORD)
    until(form.problem.isVisible)
    enter(form, code)
    until(page.offer.isVisible)
    assert not palace.is_encrypted and palace.search("heron").results


def test_deleting_the_plain_backups_leaves_an_encrypted_one(launch, palace, until):
    palace.backups.create()
    encryption.encrypt(palace.folder, PASSWORD, CODE)
    section = password_page(launch()).plain_copies
    until(section.isVisible)
    section.delete_button.click()
    press(until(box_saying("cannot be undone")), "Delete")
    until(section.isHidden)
    assert [backup.encrypted for backup in palace.backups.list()] == [True]


def test_a_locked_window_shows_nothing_and_keeps_what_is_dropped_on_it(as_user, palace, tmp_path):
    encryption.encrypt(folder := palace.folder, PASSWORD, CODE)
    encryption.lock(folder)
    export = write(tmp_path / "later.json", [chatgpt_chat("b", "a quokka")])

    def shows_nothing():
        visible = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
        return [type(widget) for widget in visible] == [LockScreen] and not any(
            "Heron" in label.text() for label in visible[0].findChildren(QLabel)
        )

    def script():
        screen = yield lambda: shown(LockScreen)
        assert shows_nothing() and hand_over(folder, Launch("window", (str(export),)))
        enter(screen.form, "not the password")
        yield screen.form.problem.isVisible
        enter(screen.form, PASSWORD)
        window = yield lambda: shown(MainWindow)
        yield lambda: palace.search("quokka").results and not window.context.imports.is_running

        window.top_bar.lock.click()
        yield lambda: shown(LockScreen)
        assert shows_nothing() and is_locked(folder)
        encryption.unlock(folder, CODE)
        password_page((yield lambda: shown(MainWindow))).password.change_button.click()
        yield lambda: shown(PasswordDialog)
        encryption.lock(folder)
        screen = yield lambda: shown(LockScreen)
        assert shows_nothing()
        screen.ended.emit()

    assert as_user(script(), lambda: open_window(folder, [])) == 0


def test_typing_in_the_window_puts_the_idle_lock_off(launch, palace, qtbot):
    encryption.encrypt(palace.folder, PASSWORD, CODE)
    HELD_KEYS.counts_as_use = False
    window = launch()
    LockWatcher(window.context)._watch(window.windowHandle())
    os.utime(mark := palace.folder / held_keys.USE_MARK, (earlier := int(time.time()) - 100, earlier))
    qtbot.wait(300)
    assert mark.stat().st_mtime == earlier
    QTest.keyClick(window.windowHandle(), "a")
    assert mark.stat().st_mtime > earlier


def test_another_palaces_backup_asks_for_its_password(launch, palace, until, tmp_path, qtbot):
    with InternalPalace.open(tmp_path / "other") as other:
        import_chats(other, chatgpt_chat("b", "a quokka"))
        encryption.encrypt(other.folder, PASSWORD, CODE)
        backup = other.backups.create()
    (window := launch()).show_page("backups")
    window.page("backups").list.restorer.offer(backup)
    press(until(box_saying("Restore the backup")), "Restore")
    enter(form := until(lambda: shown(PasswordDialog)).form, "not the password")
    assert "does not open" in until(form.problem.text)
    with qtbot.waitSignal(window.context.reopen_requested, timeout=PATIENCE):
        enter(form, PASSWORD)
    assert palace.is_encrypted and palace.search("quokka").results


def test_a_file_is_opened_from_where_the_user_saves_it(launch, palace, until, tmp_path, monkeypatch):
    palace.import_paths([export_with(tmp_path, {"run.bat": picture()})])
    encryption.encrypt(palace.folder, PASSWORD, CODE)
    opened = []
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda _, __, start: (str(tmp_path / Path(start).name), ""))
    monkeypatch.setattr(FileActions, "_hand_over", lambda _, path: opened.append(path))
    window = launch()
    FileActions(window.context, window).open(palace.attachments.pictures()[0].attachment)
    assert until(lambda: opened) == [tmp_path / "run.png"]
    assert not (palace.folder / "opened").exists()
