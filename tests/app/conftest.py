"""A real window on the test's palace."""

import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog

from palazzo_app.controllers.context import Place
from palazzo_app.shell.launch import build_window
from palazzo_app.widgets.theme import Theme
from tests.exports import import_chats


@pytest.fixture
def launch(qtbot, qapp, palace, monkeypatch):
    """Opens the window. Fill the palace first to skip the first-run screen."""
    # A first import asks for the model, and only the `model` fixture may use the network.
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    windows = []

    def open_window():
        window = build_window(palace, Theme(qapp))
        windows.append(window)
        qtbot.addWidget(window)
        window.resize(1100, 760)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield open_window
    for window in windows:
        window.context.close()
    for dialog in QApplication.topLevelWidgets():
        if isinstance(dialog, QDialog):
            dialog.hide()  # Or the next test would find it open.


@pytest.fixture
def drop(qtbot):
    """Drags files onto a widget as the window system does, and returns the receipt."""

    def drop_on(widget, *paths):
        window = widget.window()
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        where = widget.mapTo(window, widget.rect().center())
        details = (where, Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        with qtbot.waitSignal(window.context.imports.finished, timeout=60_000) as finished:
            for event in (QDragEnterEvent(*details), QDropEvent(*details)):
                QApplication.sendEvent(window.windowHandle(), event)
                assert event.isAccepted()
        return finished.args[0]

    return drop_on


@pytest.fixture
def search(qtbot):
    """Enters a text in the search box, and returns the page once it shows the last answer."""

    def search_for(window, text):
        window.show_page("search")
        page = window.page("search")
        page.box.setText(text)
        qtbot.waitUntil(lambda: bool(page.found and page.found.is_final), timeout=60_000)
        return page

    return search_for


@pytest.fixture
def read(qtbot, launch, palace):
    """Imports one chat, and returns the page that shows it."""

    def open_chat(chat):
        import_chats(palace, chat)
        window = launch()
        window.show_place(Place(palace.rooms.list()[0].room_id))
        page = window.page("conversation")
        qtbot.waitUntil(lambda: bool(page.view.widgets), timeout=20_000)
        return page

    return open_chat
