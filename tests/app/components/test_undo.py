from PySide6.QtGui import QKeySequence

from palazzo.editing import adding
from palazzo_app.components.editing.note_dialog import EditNoteDialog
from palazzo_app.components.editing.room_menu import RoomMenu
from palazzo_app.controllers.context import Place
from tests.exports import chatgpt_chat, import_chats


def test_an_edited_note_is_a_new_drawer_and_undo_brings_the_old_one_back(qtbot, launch, palace):
    room = adding.write(palace.store, "Water the\u00a0quince").room_id
    [old] = palace.rooms.drawers(room)
    window = launch()
    window.show_place(Place(room))
    view = window.page("conversation").view

    def shown():
        return view.transcript and [drawer.text for drawer in view.transcript.drawers]

    qtbot.waitUntil(lambda: shown() == [old.text])
    menu = RoomMenu(window.context, window, [view.transcript.room], view.transcript.drawers)
    next(action for action in menu.actions() if action.text() == "Edit the note…").trigger()
    dialog = window.findChild(EditNoteDialog)
    assert not dialog.go_button.isEnabled()
    dialog.editor.appendPlainText("on Sunday")
    dialog.go_button.click()
    qtbot.waitUntil(lambda: shown() == ["Water the\u00a0quince\non Sunday"])
    assert palace.rooms.drawers(room)[0].drawer_id != old.drawer_id
    window.context.history.undo()
    qtbot.waitUntil(lambda: shown() == [old.text])


def test_the_privacy_switch_is_a_step_whose_undo_asks_before_it_exposes(qtbot, launch, palace):
    adding.write(palace.store, "Water the quince", wing="Garden")
    window = launch()
    window.show_page("assistants")
    page, history = window.page("assistants"), window.context.history
    page.show_tab(page.privacy)
    qtbot.waitUntil(lambda: "Garden" in page.privacy.wings)
    option = page.privacy.wings["Garden"]
    for _ in range(2):
        with qtbot.waitSignal(option.saved):
            option.switch.click()
    assert window.undo_toast.message.text() == "Let assistants read “Garden”"
    history.undo()
    qtbot.waitUntil(lambda: palace.wings.list()[0].private and option.switch.isChecked())
    with qtbot.waitSignal(history.consent_needed):
        history.undo()
    assert palace.wings.list()[0].private


def test_undo_and_redo_walk_back_and_forth_until_a_new_edit(qtbot, launch, palace):
    import_chats(palace, chatgpt_chat("a", "Where do herons nest?", title="Herons"))
    window = launch()
    [room] = palace.rooms.list()
    bar, edit = window.top_bar, window.context.edit

    def press(button):
        qtbot.waitUntil(button.isEnabled)
        with qtbot.waitSignal(window.context.history.changed):
            button.click()
        now = palace.rooms.get(room.room_id)
        return now.title, now.wing

    assert not bar.undo.isEnabled() and not bar.redo.isEnabled()
    edit(lambda: palace.rooms.rename({room.room_id: "Birds"}), "Renamed")
    edit(lambda: palace.rooms.move([room.room_id], "Nature"), "Moved")
    qtbot.waitUntil(lambda: "Moved" in bar.undo.toolTip())
    assert [press(button) for button in (bar.undo, bar.undo, bar.redo, bar.redo, bar.undo)] == [
        ("Birds", "ChatGPT"),
        ("Herons", "ChatGPT"),
        ("Birds", "ChatGPT"),
        ("Birds", "Nature"),
        ("Birds", "ChatGPT"),
    ]
    edit(lambda: palace.rooms.pin([room.room_id]), "Pinned")
    qtbot.waitUntil(lambda: not bar.redo.isEnabled())


def test_the_redo_key_writes_a_note_again_and_forgets_the_edits_of_the_old_one(qtbot, launch, palace):
    adding.write(palace.store, "Water the quince")
    window = launch()
    history, made = window.context.history, []
    history.run(lambda: palace.rooms.add_note("Prune the fig", title="Fig"), "Kept", made.append)
    history.run(lambda: palace.rooms.rename({made[0].room_id: "Figs"}), "Renamed")
    history.undo()
    history.undo()
    qtbot.waitUntil(lambda: history.redoable == "Kept")
    assert not palace.search("fig", mode="keyword").results
    window.page("search").box.setFocus()
    qtbot.keySequence(window.page("search").box, QKeySequence(QKeySequence.StandardKey.Redo))
    qtbot.waitUntil(lambda: history.undoable == "Kept")
    assert [hit.text for hit in palace.search("prune", mode="keyword").results] == ["Prune the fig"]
    assert history.redoable == ""


def test_the_toast_stays_whole_when_a_bar_appears_below_it(qtbot, launch):
    window = launch()
    toast = window.undo_toast
    toast.offer("Moved")
    height = toast.parentWidget().height()
    window.error_bar.show_error("The disk is full.")
    qtbot.waitUntil(lambda: toast.parentWidget().height() < height)
    assert toast.parentWidget().rect().contains(toast.geometry())
