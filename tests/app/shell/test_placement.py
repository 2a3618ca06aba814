from PySide6.QtCore import QMargins, QRect, Qt

from palazzo.base import folders
from palazzo_app.shell.launch import build_window
from palazzo_app.widgets.theme import Theme
from tests.exports import chatgpt_chat, import_chats, write


def opened(qtbot, qapp, palace):
    window = build_window(palace, Theme(qapp))
    qtbot.addWidget(window, before_close_func=lambda each: each.context.close())
    with qtbot.waitExposed(window):
        window.show()
    return window


def test_the_window_opens_whole_and_then_where_it_was_closed(qtbot, qapp, palace):
    first = opened(qtbot, qapp, palace)
    assert first.screen().availableGeometry().contains(first.frameGeometry())
    first.setGeometry(QRect(300, 90, 683, 500))
    first.close()
    assert opened(qtbot, qapp, palace).geometry() == QRect(300, 90, 683, 500)


def test_a_window_from_a_screen_that_has_gone_comes_back_whole(qtbot, qapp, palace):
    first = opened(qtbot, qapp, palace)
    first.setGeometry(QRect(2400, 900, 1500, 1000))
    first.close()
    second = opened(qtbot, qapp, palace)
    assert second.screen().availableGeometry().contains(second.geometry().marginsRemoved(QMargins(4, 4, 4, 4)))


def test_a_damaged_record_of_its_place_is_passed_over(qtbot, qapp, palace):
    write(folders.config_folder() / "settings.json", '{"window": {"geometry": "not base 64!"}}')
    window = opened(qtbot, qapp, palace)
    assert window.screen().availableGeometry().contains(window.frameGeometry())


def test_in_half_a_screen_the_wings_open_over_the_page(qtbot, launch, palace):
    import_chats(palace, chatgpt_chat("a", "Where do herons nest?", title="Herons"))
    window = launch()
    window.resize(683, 700)
    qtbot.waitUntil(lambda: window.body.rail.isVisible() and window.page("search").width() > 600)
    width, rooms = window.page("search").width(), window.sidebar.rooms
    assert not rooms.isVisible()

    window.body.wings_button.click()
    qtbot.waitUntil(lambda: rooms.hasFocus() and rooms.topLevelItemCount() == 1)
    assert window.page("search").width() == width
    qtbot.keyClick(rooms, Qt.Key.Key_Escape)
    assert not rooms.isVisible()

    window.body.wings_button.click()
    rooms.setCurrentItem(rooms.topLevelItem(0).child(1))
    qtbot.keyClick(rooms, Qt.Key.Key_Return)
    assert window.page_key == "conversation" and not rooms.isVisible()
    window.resize(1180, 700)
    qtbot.waitUntil(lambda: rooms.isVisible() and not window.body.rail.isVisible())
