from palazzo.editing import adding
from palazzo_app.components.editing.note_dialog import EditNoteDialog
from palazzo_app.components.editing.room_menu import RoomMenu
from palazzo_app.controllers.context import Place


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
