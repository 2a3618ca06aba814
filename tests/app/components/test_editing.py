import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QTreeWidgetItemIterator

from palazzo.editing import rooms, wings
from palazzo.importing.filing import history
from palazzo.store.settings import Profile
from palazzo_app.components.editing.dialogs import ChoiceDialog, NameDialog
from palazzo_app.components.editing.note_dialog import NoteDialog
from palazzo_app.pages.settings.about_me import AboutMeSection
from palazzo_app.shell.sidebar.room_tree import DraggedRooms
from tests.editing.chats import contents, soup, trip
from tests.exports import START, chatgpt_chat, import_chats

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


class Hand:
    """Does in the window what a user would."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.tree = qtbot, window, window.sidebar.rooms

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)
        return condition()

    def items(self, text):
        return [each.value() for each in QTreeWidgetItemIterator(self.tree) if each.value().text(0) == text]

    def spot(self, text):
        return self.tree.visualItemRect(self.until(lambda: self.items(text))[0]).center()

    def click(self, text, keys=Qt.KeyboardModifier.NoModifier):
        self.qtbot.mouseClick(self.tree.viewport(), Qt.MouseButton.LeftButton, keys, self.spot(text))

    def press(self, key, keys=Qt.KeyboardModifier.NoModifier):
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)
        self.qtbot.keyClick(self.window.focusWidget() or self.window, key, keys)

    def drop_on(self, text):
        data = DraggedRooms(self.tree.selected_rooms())
        details = (Qt.DropAction.MoveAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            QApplication.sendEvent(self.tree.viewport(), kind(self.spot(text), *details))

    def dialog(self, kind):
        return self.until(lambda: [each for each in self.window.findChildren(kind) if each.isVisible()])[0]

    def answer(self, kind, text):
        dialog = self.dialog(kind)
        dialog.box.setText(text)
        self.qtbot.keyClick(dialog.box, Qt.Key.Key_Return)
        return dialog

    def reply(self, text):
        next(button for button in self.dialog(QMessageBox).buttons() if text in button.text()).click()

    def choose(self, text):
        menu = self.until(QApplication.activePopupWidget)
        next(action for action in menu.actions() if action.text() == text).trigger()
        menu.close()

    def right_click(self, widget, spot):
        QApplication.sendEvent(
            widget, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, widget.mapToGlobal(spot))
        )


@pytest.fixture
def hand(qtbot, launch, palace):
    import_chats(palace, trip(), soup())
    wings.create(palace.store, "Home")
    hand = Hand(qtbot, launch())
    hand.click("ChatGPT")
    hand.spot("Trip")
    return hand


def test_many_rooms_are_dragged_to_a_wing_and_come_back_with_the_undo_key(hand, palace):
    before = contents(palace)
    hand.click("Trip", CTRL)
    hand.click("Soup", CTRL)
    assert hand.window.page_key == "search"
    hand.drop_on("Home")
    hand.until(lambda: not hand.items("Trip"))
    assert set(contents(palace)) == {("Home", "Trip"), ("Home", "Soup")}
    hand.until(lambda: hand.window.undo_toast.message.text() == "Moved 2 conversations to “Home”")
    hand.press(Qt.Key.Key_Z, CTRL)
    hand.until(lambda: hand.items("Trip"))
    assert contents(palace) == before


def test_leaving_a_private_wing_is_asked_about(hand, palace):
    hand.right_click(hand.tree.viewport(), hand.spot("ChatGPT"))
    hand.choose("Make private")
    hand.until(lambda: "Private" in hand.items("ChatGPT")[0].data(0, Qt.ItemDataRole.AccessibleDescriptionRole))
    hand.press(Qt.Key.Key_Z, CTRL)
    hand.reply("Cancel")
    hand.click("Trip", CTRL)
    hand.drop_on("Home")
    hand.reply("Cancel")
    assert [(wing.private, wing.rooms) for wing in palace.wings.list()] == [(True, 2), (False, 0)]
    hand.drop_on("Home")
    hand.reply("Move")
    hand.until(lambda: ("Home", "Trip") in contents(palace))


def test_keys_pin_rename_move_and_trash(hand, palace):
    hand.click("Trip", CTRL)
    hand.press(Qt.Key.Key_D, CTRL)
    hand.until(lambda: len(hand.items("Trip")) == 2)
    assert hand.tree.topLevelItem(0).text(0) == "Pinned"
    hand.press(Qt.Key.Key_F2)
    hand.answer(NameDialog, "<b>{0} & co")
    hand.spot("<b>{0} & co")
    hand.press(Qt.Key.Key_Delete)
    hand.until(lambda: not hand.items("Pinned"))
    hand.window.undo_toast.button.click()
    hand.click("<b>{0} & co", CTRL)
    hand.press(Qt.Key.Key_M, CTRL | SHIFT)
    hand.answer(ChoiceDialog, "Travel")
    hand.until(lambda: ("Travel", "<b>{0} & co") in contents(palace))


def test_a_taken_name_is_explained_in_the_dialog(hand):
    hand.press(Qt.Key.Key_N, CTRL | SHIFT)
    dialog = hand.answer(NameDialog, "home")
    hand.until(lambda: "already" in dialog.problem.text())
    hand.answer(NameDialog, "Garden")
    hand.spot("Garden")
    assert hand.items("ChatGPT")[0].isExpanded()


def test_select_all_reaches_unread_rooms_and_outlives_a_refresh(hand, palace):
    import_chats(palace, *(chatgpt_chat(f"c{n}", "hi", start=START + n * 86_400) for n in range(130)))
    hand.window.context.palace_changed.emit()
    hand.spot("Chat c129")
    hand.press(Qt.Key.Key_A, CTRL)
    hand.until(lambda: len(hand.tree.selected_rooms()) == 132)
    rooms.rename(palace.store, {"r1": "Lyon"})
    hand.window.context.palace_changed.emit()
    hand.spot("Lyon")
    hand.press(Qt.Key.Key_E, CTRL)
    hand.until(lambda: palace.status().rooms == 0)


def test_a_note_is_kept_as_typed_and_not_lost_by_escape(hand, palace, qtbot):
    hand.press(Qt.Key.Key_N, CTRL)
    dialog = hand.dialog(NoteDialog)
    dialog.editor.setPlainText("Gate\n47\u00a011 ")
    qtbot.keyClick(dialog.editor, Qt.Key.Key_Escape)
    hand.reply("Go on")
    dialog.go_button.click()
    hand.spot("Notes")
    assert contents(palace)["Notes", "Gate"] == ("Gate\n47\u00a011 ",)


def test_about_me_is_undone(hand, palace, qtbot):
    palace.settings.update(Profile, about_me="I bake.")
    hand.window.show_page("settings")
    editor = hand.window.findChild(AboutMeSection).editor
    hand.until(lambda: editor.toPlainText() == "I bake.")
    editor.setFocus()
    editor.selectAll()
    qtbot.keyClicks(editor, "Oops")
    hand.tree.setFocus()
    hand.until(hand.window.undo_toast.isVisible)
    assert palace.settings.read(Profile).about_me == "Oops"
    hand.press(Qt.Key.Key_Z, CTRL)
    hand.until(lambda: editor.toPlainText() == "I bake.")
    assert palace.settings.read(Profile).about_me == "I bake."


def test_the_undo_key_in_the_search_box_takes_back_whatever_came_last(hand, palace, qtbot):
    box = hand.window.page("search").box
    hand.click("Trip", CTRL)
    hand.press(Qt.Key.Key_D, CTRL)
    hand.spot("Pinned")
    box.setFocus()
    hand.press(Qt.Key.Key_Z, CTRL)
    hand.until(lambda: not hand.items("Pinned"))
    qtbot.keyClicks(box, "leek")
    hand.press(Qt.Key.Key_Z, CTRL)
    assert box.text() == ""


def test_the_open_conversation_follows_a_split_a_merge_and_the_trash(hand, palace):
    hand.click("Trip")
    page = hand.window.page("conversation")

    def shows(title, count):
        hand.until(lambda: page.title.text() == title and len(page.view.widgets) == count)

    shows("Trip", 4)
    third = page.view.widgets[page.view.rows[2]]
    hand.right_click(third, third.rect().center())
    hand.choose("Split the conversation here…")
    hand.answer(NameDialog, "Taxi")
    shows("Trip", 2)
    page.actions_button.click()
    hand.choose("Merge with another…")
    hand.answer(ChoiceDialog, "sou")
    shows("Soup", 4)
    page.actions_button.click()
    hand.choose("Split…")
    hand.answer(ChoiceDialog, "simmer")
    hand.answer(NameDialog, "Rest")
    shows("Soup", 3)
    page.view.setFocus()
    hand.press(Qt.Key.Key_Delete)
    hand.until(lambda: "In the trash" in page.state.text())
    assert {title for _, title in contents(palace)} == {"Taxi", "Rest"}


def test_an_open_conversation_that_is_gone_leaves_the_screen(hand, palace):
    hand.click("Trip")
    page = hand.window.page("conversation")
    hand.until(lambda: page.view.widgets)
    hand.window.show_page("settings")
    history.undo(palace.store, history.newest_id(palace.store))
    hand.until(lambda: page.view.transcript is None and not page.title.text())
