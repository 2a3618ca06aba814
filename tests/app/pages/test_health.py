# ruff: noqa: F811 - fixtures of other modules are used here
import logging
import subprocess
from random import Random

import pytest
from PySide6.QtWidgets import QFileDialog

from benchmarks.fault_run import damage
from palazzo.base import logs
from palazzo.base.settings import Preferences, UserSettings
from palazzo.maintenance.backup.inventory import take_inventory
from palazzo.store import disk_errors
from palazzo_app.pages.health.page import LogsDialog
from palazzo_app.shell.launch import open_window
from palazzo_app.shell.main_window import MainWindow
from palazzo_app.shell.opening import open_palace
from tests.app.pages.test_backups import as_user, box_saying, folder, press, shown  # noqa: F401 - fixtures
from tests.exports import write
from tests.maintenance.repair.test_storage_faults import small_disk  # noqa: F401 - a fixture

PATIENCE = 120_000


@pytest.fixture
def page(folder, launch):
    window = launch()
    window.show_page("health")
    return window.page("health")


def says(qtbot, section, words):
    qtbot.waitUntil(lambda: words in section.note.text(), timeout=PATIENCE)


def test_a_fault_is_found_and_repaired(qtbot, page, palace):
    with palace.store.writing() as db:
        db.execute("INSERT INTO drawer_words (drawer_words) VALUES ('delete-all')")
    page.checkup.check_button.click()
    assert not page.space.isEnabled()
    says(qtbot, page.checkup, "needs attention")
    page.checkup.repair_button.click()
    says(qtbot, page.checkup, "is repaired")
    assert page.checkup.repair_button.isHidden() and palace.search("heron").results


def test_damage_met_while_the_window_is_open_is_repaired_under_it(qtbot, page, palace, folder):
    with palace.store.writing() as db:
        db.execute("INSERT INTO settings VALUES ('garbled', '{')")
    disk_errors.mark_damage(folder)
    page.enter()
    says(qtbot, page.checkup, "is damaged")
    page.checkup.repair_button.click()
    says(qtbot, page.checkup, "Messages saved: 1.")
    assert "Some settings" in page.checkup.note.text() and palace.search("heron").results


def test_space_is_freed_and_logs_are_shown(qtbot, page, folder):
    page.space.button.click()
    says(qtbot, page.space, "takes")
    logs.start_log(folder, "window")
    logging.getLogger("palazzo").info("<b>Started</b>")
    page.logs.button.click()
    dialog = page.findChild(LogsDialog)
    qtbot.waitUntil(lambda: "<b>Started</b>" in dialog.text.toPlainText())


def test_a_damaged_palace_is_repaired_at_start(as_user, palace, folder):
    palace.close()
    damage.HARMS["first page"](palace.store.path, Random(1))

    def script():
        press((yield box_saying("is damaged")), "Repair")
        (yield box_saying("Nothing was lost")).accept()

    with as_user(script(), lambda: open_palace(folder)) as opened:
        assert opened.search("heron").results


def test_damage_met_while_the_window_is_built_is_explained(as_user, palace, folder):
    palace.close()
    damage.HARMS["root of the wings"](palace.store.path, Random(1))

    def script():
        press((yield box_saying("is damaged")), "Repair")
        (yield box_saying("Your palace was repaired")).accept()
        (yield lambda: shown(MainWindow)).context.quit_requested.emit()

    assert as_user(script(), lambda: open_window(folder, [])) == 0


def test_a_palace_beyond_repair_can_be_given_up_at_start(as_user, palace, folder):
    palace.close()
    write(palace.store.path, "junk" * 999)

    def script():
        press((yield box_saying("is damaged")), "Repair")
        press((yield box_saying("No message could be read")), "Start an empty palace")

    with as_user(script(), lambda: open_palace(folder)) as opened:
        assert opened.status().rooms == 0
    assert [path.read_text("utf-8") for path in take_inventory(folder).unchecked] == ["junk" * 999]


def test_a_read_only_palace_is_copied_at_start(as_user, small_disk, tmp_path, monkeypatch):
    subprocess.run(["mount", "-o", "remount,ro", small_disk.parent], check=True)
    UserSettings().update(Preferences, palace=str(small_disk))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "mine"))

    def script():
        press((yield box_saying("may not write")), "Copy it elsewhere")
        (yield box_saying("Your palace was copied")).accept()

    with as_user(script(), lambda: open_palace(None)) as opened:
        assert opened.search("heron").results
    assert UserSettings().read(Preferences).palace == str(tmp_path / "mine")
