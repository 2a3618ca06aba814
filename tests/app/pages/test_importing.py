import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QMessageBox

from palazzo.importing import watched_places
from palazzo_app.components.paste_dialog import PasteDialog
from palazzo_app.pages.importing.history import ReportDialog
from tests.exports import chatgpt_chat, exported, import_chats, texts, write


@pytest.fixture
def page(launch):
    window = launch()
    window.show_page("import")
    return window.page("import")


def words(widget):
    return " ".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def test_every_source_has_its_own_steps(qtbot, page):
    guide, shown = page.adding.guide, set()
    for index in range(guide.services.count()):
        guide.services.setCurrentIndex(index)
        qtbot.waitUntil(lambda: "1" in words(guide).split())
        shown.add(words(guide))
    assert len(shown) == 21


def test_the_date_order_applies_to_a_drop(page, palace, drop, tmp_path):
    page.adding.date_order.setCurrentIndex(page.adding.date_order.findData("mdy"))
    drop(page, write(tmp_path / "chat.txt", "03/04/2026, 10:00 - Ana: hello\n"))
    assert [room.title for room in palace.rooms.list()] == ["Ana · 2026-03-04"]


def test_a_project_folder(qtbot, page, palace, tmp_path, monkeypatch):
    write(tmp_path / "shed/main.py", "print('rake')\n")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "shed"))
    with qtbot.waitSignal(page.context.imports.finished, timeout=30_000):
        page.adding.project_button.click()
    assert texts(exported(palace)[0]) == ["print('rake')\n"]


def test_pasted_text_is_shown_then_kept_exactly(qtbot, page, palace):
    text = "<b>one</b>\r\ntwo\u00a0three"
    QApplication.clipboard().setText(text)
    qtbot.keyClick(page, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    dialog = page.window().findChild(PasteDialog)
    assert dialog.preview.toPlainText().startswith("<b>one</b>")
    assert not palace.status().rooms
    dialog.title.setText("Numbers")
    with qtbot.waitSignal(page.context.imports.finished, timeout=30_000):
        dialog.keep_button.click()
    assert [(room["room"], texts(room)) for room in exported(palace)] == [("Numbers", [text])]


def test_a_text_box_keeps_its_own_paste(qtbot, palace, launch):
    import_chats(palace, chatgpt_chat("a", "one"))
    window = launch()
    box = window.page("search").box
    QApplication.clipboard().setText("rake")
    qtbot.keyClick(box, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert (box.text(), window.findChild(PasteDialog)) == ("rake", None)


def test_dropped_text_is_kept(qtbot, page, palace):
    data = QMimeData()
    data.setText("a dragged thought")
    details = (
        QPoint(500, 300),
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    with qtbot.waitSignal(page.context.imports.finished, timeout=30_000):
        for event in (QDragEnterEvent(*details), QDropEvent(*details)):
            QApplication.sendEvent(page.window().windowHandle(), event)
    assert texts(exported(palace)[0]) == ["a dragged thought"]


def test_undo_asks_first(qtbot, page, palace):
    import_chats(palace, chatgpt_chat("a", "one"))
    page.show_tab(page.history)
    qtbot.waitUntil(lambda: "1 conversation added" in words(page.history))

    def answer(choice):
        page.history.undo_buttons[1].click()
        [box] = [box for box in page.findChildren(QMessageBox) if box.isVisible()]
        next(button for button in box.buttons() if button.text() == choice).click()

    answer("Keep it")
    assert palace.status().rooms == 1
    answer("Undo import")
    qtbot.waitUntil(lambda: "Undone" in words(page.history))
    assert (palace.status().rooms, page.history.undo_buttons) == (0, {})


def test_a_failure_offers_a_report_without_its_words(qtbot, page, palace, tmp_path):
    palace.import_paths(write(tmp_path / "conversations.json", [{"title": "zanzibar"}]))
    page.show_tab(page.history)
    qtbot.waitUntil(lambda: 1 in page.history.report_buttons)
    page.history.report_buttons[1].click()
    dialog = page.findChild(ReportDialog)
    qtbot.waitUntil(dialog.copy_button.isEnabled)
    dialog.copy_button.click()
    assert "$[].title: text" in QApplication.clipboard().text()
    assert "zanzibar" not in QApplication.clipboard().text()


def test_a_switch_starts_the_service_which_finds_the_chats(qtbot, page, palace, home):
    message = {"versions": [{"type": "singleStep", "role": "user", "content": [{"type": "text", "text": "Hello"}]}]}
    write(home / ".lmstudio/conversations/1.conversation.json", {"name": "Hi", "createdAt": 1, "messages": [message]})
    page.show_tab(page.watching)
    assert not any(switch.isChecked() for switch in page.watching.switches.values())
    page.watching.switches["lm-studio"].click()
    qtbot.waitUntil(lambda: "Watching 1 file." in words(page.watching))
    qtbot.waitUntil(lambda: palace.status().rooms == 1, timeout=60_000)
    page.watching.switches["lm-studio"].click()
    qtbot.waitUntil(lambda: not watched_places.watched(palace.store))


def test_opening_the_window_resumes_watching(qtbot, palace, launch):
    watched_places.set_consent(palace.store, "cursor", True)
    launch()
    qtbot.waitUntil(lambda: palace.service.running() is not None, timeout=60_000)
