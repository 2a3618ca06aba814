import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QPushButton

from palazzo.editing import rooms, trash
from palazzo.maintenance import pending_erasure
from palazzo.maintenance.backup.creation import back_up
from palazzo.maintenance.erase import erasing
from tests.maintenance.erase.scanning import SECRET, TITLE, fill, holders


@pytest.fixture
def room(palace):
    return fill(palace)


@pytest.fixture
def show(qtbot, launch):
    def show_page(entries, shelf="trashed"):
        window = launch()
        window.show_page("trash")
        page = window.page("trash")
        page.tabs[shelf].click()
        qtbot.waitUntil(lambda: len(page.list.items) == entries and (page.list.isVisible() or page.empty.isVisible()))
        return page

    return show_page


def press(widget, text):
    next(each for each in widget.findChildren(QPushButton) if each.isVisible() and each.text() == text).click()


def question(qtbot, page):
    """The question before an erasure, which comes once the page has looked for repeats."""
    qtbot.waitUntil(lambda: any(box.isVisible() for box in page.findChildren(QMessageBox)), timeout=20_000)
    return next(box for box in page.findChildren(QMessageBox) if box.isVisible())


def tick(qtbot, page, row):
    place = page.list.model().index(row)
    qtbot.waitUntil(lambda: page.list.visualRect(place).isValid())
    qtbot.mouseClick(page.list.viewport(), Qt.MouseButton.LeftButton, pos=page.list.visualRect(place).center())


def test_rooms_and_what_an_assistant_deleted_are_restored_together_and_that_is_undone(qtbot, show, palace, room):
    rooms.set_state(palace.store, [room, "r2"], "trashed")
    trash.trash(palace.store, ["d1"], actor="cursor")
    page = show(3)
    assert "Put here by Cursor" in page.list.model().index(0).data() and not page.restore_button.isEnabled()
    tick(qtbot, page, 0)
    tick(qtbot, page, 2)
    page.restore_button.click()
    qtbot.waitUntil(lambda: [entry.id for entry in page.list.items] == ["r2"])
    assert palace.drawers.get("d1").state == palace.rooms.get(room).state == "active"
    page.context.history.undo()
    qtbot.waitUntil(lambda: len(page.list.items) == 3)


@pytest.mark.parametrize(("button", "state"), [("Take out of the archive", "active"), ("Move to the trash", "trashed")])
def test_the_archive_has_two_ways_out(qtbot, show, palace, room, button, state):
    rooms.set_state(palace.store, [room], "archived")
    page = show(1, "archived")
    press(page, "Select all")
    press(page, button)
    qtbot.waitUntil(page.empty.isVisible)
    assert palace.rooms.get(room).state == state


def test_erasing_asks_first_and_names_the_backup(qtbot, show, palace, room, tmp_path):
    back_up(palace.store.folder, tmp_path / "Monday.palazzo")
    rooms.set_state(palace.store, [room], "trashed")
    page = show(1)
    tick(qtbot, page, 0)
    page.erase_button.click()
    box = question(qtbot, page)
    assert f"Erase “{TITLE} safe” for good?" in box.text() and box.defaultButton().text() == "Cancel"
    press(box, "Cancel")
    assert holders(palace.store.folder, SECRET)
    page.erase_button.click()
    press(question(qtbot, page), "Erase for good")
    qtbot.waitUntil(page.empty.isVisible, timeout=60_000)
    qtbot.waitUntil(lambda: page.outcome.title.text() == "Erased", timeout=60_000)
    assert "Monday.palazzo" in page.outcome.detail.text()
    assert holders(palace.store.folder, SECRET, TITLE) == []


def test_emptying_takes_only_what_the_user_was_asked_about(qtbot, show, palace, room):
    rooms.set_state(palace.store, [room], "trashed")
    trash.trash(palace.store, ["d1"])
    page = show(2)
    page.empty_button.click()
    assert "1 conversation and 1 message" in question(qtbot, page).text()
    trash.trash(palace.store, ["d3"], actor="cursor")
    press(page, "Erase for good")
    qtbot.waitUntil(lambda: page.outcome.title.text() == "Erased", timeout=60_000)
    assert [entry.id for entry in trash.contents(palace.store)] == ["d3"]


def test_what_left_the_trash_during_the_question_is_not_erased(qtbot, show, palace, room):
    rooms.set_state(palace.store, [room], "trashed")
    page = show(1)
    page.empty_button.click()
    question(qtbot, page)
    trash.restore(palace.store, [room])
    with qtbot.waitSignal(page.context.jobs.failed):
        press(page, "Erase for good")
    assert palace.rooms.get(room).state == "active"


@pytest.mark.parametrize("elsewhere", [False, True])
def test_an_unfinished_erasure_is_shown_until_it_is_finished(qtbot, show, palace, room, tmp_path, elsewhere):
    back_up(palace.store.folder, tmp_path / "Monday.palazzo")
    pending_erasure.update(palace.store, rooms=[int(room[1:])])
    pending_erasure.retry_mark(palace.store).touch()
    page = show(0)
    assert page.outcome.title.text() == "Erasing is not finished"
    if elsewhere:
        erasing.finish(palace.store)
    else:
        page.outcome.finish_button.click()
    qtbot.waitUntil(lambda: page.outcome.title.text() == "Erased", timeout=60_000)
    assert "Monday.palazzo" in page.outcome.detail.text()
    assert holders(palace.store.folder, SECRET, TITLE) == []


def test_the_receipt_brings_an_erased_chat_back(qtbot, launch, drop, palace, room, tmp_path):
    erasing.erase(palace.store, [room])
    window = launch()
    assert drop(window, tmp_path / "conversations.json").erased == 1
    with qtbot.waitSignal(window.context.imports.finished, timeout=60_000) as finished:
        press(window, "Bring back what I erased")
    assert (finished.args[0].added, finished.args[0].erased) == (1, 0)
