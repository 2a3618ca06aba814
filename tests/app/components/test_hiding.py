import pytest
from PySide6.QtWidgets import QCheckBox

from palazzo_app.components.editing.repeats_dialog import RepeatsDialog
from palazzo_app.components.editing.room_menu import RoomActions, RoomMenu
from palazzo_app.components.editing.wing_dialogs import MoveDialog, WingNameDialog
from palazzo_app.components.editing.wing_menu import WingMenu, create_wing
from palazzo_app.components.wing_switches import WingOption
from palazzo_app.controllers.context import Place
from tests.app.components.test_editing import Hand
from tests.editing.chats import contents
from tests.editing.test_private_rooms import ids, import_days, readable
from tests.knowledge.test_repeats import REPEAT, SAID, two_chats


@pytest.fixture
def hand(qtbot, launch, palace):
    two_chats(palace, SAID, REPEAT)
    return Hand(qtbot, launch())


def trigger(menu, text):
    next(action for action in menu.actions() if action.text() == text).trigger()


def rooms(palace, title):
    return [palace.rooms.get(room) for room in ids(palace, title)]


def test_the_button_above_a_conversation_hides_it_with_its_repeats_and_shares_it_again(hand, palace):
    hand.window.show_place(Place(*ids(palace, "Source")))
    page = hand.window.page("conversation")
    hand.until(lambda: page.view.transcript)
    page.edits.private.click()
    dialog = hand.dialog(RepeatsDialog)
    assert "raw onions" in dialog.list.topLevelItem(0).text(0)
    dialog.go_button.click()
    hand.until(lambda: page.state.text() == "Hidden from assistants")
    assert readable(palace) == []
    page.edits.private.click()
    hand.reply("Let them read")
    hand.until(lambda: readable(palace) == ["Source"])


def test_the_menu_asks_nothing_if_nothing_repeats_it(hand, palace):
    palace.rooms.add_note("Buy leeks", title="List")
    trigger(RoomMenu(hand.window.context, hand.window, rooms(palace, "List")), "Make private")
    hand.until(lambda: readable(palace) == ["Other", "Source"])


def test_a_day_offers_the_rest_of_its_chat(hand, palace, tmp_path):
    import_days(palace, tmp_path, 20, 21)
    RoomActions(hand.window.context, hand.window, rooms(palace, "Priya · 2026-03-20")).make_private()
    dialog = hand.dialog(RepeatsDialog)
    dialog.findChild(QCheckBox).click()
    hand.until(dialog.go_button.isEnabled)
    dialog.go_button.click()
    hand.until(lambda: palace.wings.private_names() == {"Priya"})


def test_moving_to_a_new_wing_called_private_hides_it(hand, palace):
    RoomActions(hand.window.context, hand.window, rooms(palace, "Source")).move()
    hand.answer(MoveDialog, "Private")
    hand.dialog(RepeatsDialog).reject()
    assert (readable(palace), palace.wings.private_names()) == (["Other"], {"Private"})


def test_the_switch_follows_a_wings_name_until_the_user_sets_it(hand, palace):
    create_wing(hand.window.context, hand.window)
    dialog = hand.dialog(WingNameDialog)
    dialog.box.setText("Secret")
    assert dialog.private.is_on
    dialog.private.switch.click()
    with hand.qtbot.waitSignal(dialog.accepted):
        hand.answer(WingNameDialog, "Secret Santa")
    assert palace.wings.exists("Secret Santa") and palace.wings.private_names() == set()
    trigger(WingMenu(hand.window.context, hand.window, palace.wings.list()[:1]), "Rename…")
    hand.answer(WingNameDialog, "私密")
    hand.until(lambda: palace.wings.private_names() == {"私密"})


def test_a_wings_switch_goes_back_if_the_question_is_cancelled(hand, palace):
    palace.rooms.move(ids(palace, "Source"), "Health")
    option = WingOption(hand.window.context, "Health", "Health")
    option.setParent(hand.window)
    option.switch.click()
    hand.dialog(RepeatsDialog).reject()
    assert (option.switch.isChecked(), option.is_saving, palace.wings.private_names()) == (False, False, set())


def test_erasing_takes_only_the_repeats_that_are_ticked(hand, palace):
    palace.rooms.trash(ids(palace, "Source"))
    hand.window.show_page("trash")
    page = hand.window.page("trash")
    hand.until(lambda: page.list.items)
    page.empty_button.click()
    dialog = hand.dialog(RepeatsDialog)
    assert dialog.ticked() == [] and dialog.cancel_button.isDefault()
    dialog.tick_button.click()
    dialog.go_button.click()
    hand.until(lambda: page.outcome.shown)
    assert contents(palace) == {("ChatGPT", "Other"): ("What do you know?",)}
