from PySide6.QtCore import QPoint, Qt

from tests.exports import import_chats
from tests.knowledge.topics.chats import chats, wings


def test_topics_are_renamed_unticked_accepted_and_undone(qtbot, launch, palace, model):
    import_chats(palace, *chats())
    palace.wait_until_indexed()
    window = launch()
    window.show_page("topics")
    page = window.page("topics")

    def card(word):
        qtbot.waitUntil(lambda: bool(page.cards), timeout=30_000)
        return next(shown for shown in page.cards if word in shown.topic.name.lower())

    card("money").name.setText("<b>Money</b>")
    card("cooking").name.clear()
    qtbot.keyClick(card("pets").tick, Qt.Key.Key_Space)
    window.show_page("search")
    window.show_page("topics")
    card("cooking")
    with qtbot.waitSignal(window.context.page_requested):
        page.sort_button.click()
    assert [wings(palace)[chat] for chat in ("tax0", "bake0", "dog0")] == ["<b>Money</b>", "Cooking", "ChatGPT"]

    import_chats(palace, *chats("tax", numbers=[7]))
    palace.wait_until_indexed()
    qtbot.waitUntil(lambda: wings(palace)["tax7"] == "<b>Money</b>", timeout=60_000)

    window.show_page("topics")
    qtbot.waitUntil(page.undo_button.isVisible, timeout=30_000)
    page.undo_button.click()
    qtbot.waitUntil(lambda: set(wings(palace).values()) == {"ChatGPT"})


def test_a_group_unfolds_and_a_theme_is_added_and_edits_outlast_reading_a_conversation(qtbot, launch, palace, model):
    import_chats(palace, *chats("bake", "dog", "tax"), *chats("odd", numbers=[0]))
    palace.wings.create("Pets")
    palace.wings.set_private(["Pets"], True)
    palace.wait_until_indexed()
    window = launch()
    window.show_page("topics")
    page = window.page("topics")

    def card(name):
        qtbot.waitUntil(lambda: any(shown.topic.name == name for shown in page.cards), timeout=30_000)
        return next(shown for shown in page.cards if shown.topic.name == name)

    def unfolded(shown):
        shown.rooms.fold_button.click()
        qtbot.waitUntil(lambda: bool(shown.rooms.view and shown.rooms.view.isVisible()))
        return shown.rooms.view

    assert (card("Pets").tick.isChecked(), card("Pets").private.isChecked()) == (False, True)
    for name in ("Sourdough", "Volcanoes"):
        page.theme_field.setText(name)
        page.add_button.click()
    qtbot.waitUntil(lambda: "matches “Volcanoes”" in page.note.text(), timeout=30_000)
    assert page.cards[0].topic.name == "Sourdough"
    assert unfolded(page.left_card).model().index(0).data() == "Who won the battle of Lepanto?"

    card("Money").name.setText("Tax")
    view = unfolded(card("Money"))
    assert view.model().rowCount() == 6
    first = view.visualRect(view.model().index(0))
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(14, first.center().y()))
    assert (window.page_key, card("Money").amount.text()) == ("topics", "5 conversations")
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=first.center())
    assert window.page_key == "conversation"
    window.context.palace_changed.emit()
    window.context.back_requested.emit()
    assert card("Money").rooms.is_unfolded

    with qtbot.waitSignal(window.context.page_requested):
        page.sort_button.click()
    placed = wings(palace)
    assert (placed["bake0"], placed["dog0"], list(placed.values()).count("Tax")) == ("Sourdough", "ChatGPT", 5)


def test_the_page_says_why_it_has_nothing_to_suggest(qtbot, launch, palace):
    window = launch()
    window.show_page("topics")
    page = window.page("topics")
    qtbot.waitUntil(lambda: page.empty.title.text() == "Nothing to sort")
    import_chats(palace, *chats())
    qtbot.waitUntil(lambda: page.empty.title.text() == "Not ready yet", timeout=30_000)
    assert not page.sort_button.isVisible()
