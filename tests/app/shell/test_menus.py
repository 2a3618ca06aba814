from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from palazzo_app.shell.menu_bar import MenuBar
from tests.exports import chatgpt_chat, import_chats


def entries(window):
    bar = MenuBar(window.context, window)
    bar.setParent(window)
    bar.mark_page(window.page_key)
    bar.fill_all()
    return {action.text(): action for action in bar.findChildren(QAction)}


def test_the_menus_name_what_undo_takes_back_and_lead_to_pages(qtbot, launch, palace):
    import_chats(palace, chatgpt_chat("a", "heron"))
    window = launch()
    assert [entries(window)[name].isEnabled() for name in ("Undo", "Redo", "Print…")] == [False] * 3
    with qtbot.waitSignal(window.context.history.offered):
        window.context.edit(lambda: palace.wings.create("Salt & sea"), "Made “Salt & sea”")
    with qtbot.waitSignal(window.context.history.changed):
        entries(window)["Undo: Made “Salt && sea”"].trigger()
    assert [wing.name for wing in palace.wings.list()] == ["ChatGPT"]
    for name, page in (("Back up or restore…", "backups"), ("Set a password…", "password"), ("Pictures", "pictures")):
        entries(window)[name].trigger()
        assert window.page_key == page


def test_f1_and_the_button_open_the_help_of_the_page(qtbot, launch, palace):
    window = launch()
    window.show_page("backups")
    qtbot.keyClick(window, Qt.Key.Key_F1)
    assert (window.page_key, window.page("help").view.topic.name) == ("help", "backup")
    window.show_page("ask")
    window.top_bar.help.click()
    assert window.page("help").view.topic.name == "ask"


def test_back_leads_from_help_to_the_conversation_and_from_there_to_the_search(read):
    page = read(chatgpt_chat("a", "heron"))
    window = page.window()
    window.top_bar.help.click()
    window.page("help").back.click()
    assert window.page_key == "conversation"
    window.context.back_requested.emit()
    assert window.page_key == "search"
