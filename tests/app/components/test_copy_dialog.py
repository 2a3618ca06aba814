import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from palazzo_app.components.copy_dialog import CopyDialog
from palazzo_app.controllers.context import Place
from palazzo_app.pages.search.occurrences import OccurrencesDialog
from tests.exports import chatgpt_chat, import_chats


def opened(qtbot, page, kind):
    qtbot.waitUntil(lambda: page.findChild(kind) is not None)
    return page.findChild(kind)


def test_search_results_are_copied_with_sources_and_private_ones_only_when_asked(qtbot, launch, search, palace):
    import_chats(palace, chatgpt_chat("a", "The gazpacho needs sherry", title="Soup"), wing="Kitchen")
    import_chats(palace, chatgpt_chat("b", "Gazpacho upsets my ulcer"), wing="Health")
    with palace.store.writing() as db:
        db.execute("UPDATE wings SET private = 1 WHERE name = 'Health'")
    page = search(launch(), "gazpacho")
    page.copy_button.click()
    dialog = opened(qtbot, page, CopyDialog)
    assert "Health" in dialog.warning.text()
    assert "1 excerpt will be copied" in dialog.summary.text()
    dialog.with_private.click()
    assert "2 excerpts will be copied" in dialog.summary.text()
    dialog.with_private.click()
    with qtbot.waitSignal(page.context.announced) as said:
        dialog.copy_button.click()
    assert said.args == ["Copied 1 excerpt, and left out 1"]
    copied = QApplication.clipboard().text()
    assert "From “Soup” (Kitchen" in copied
    assert "The gazpacho needs sherry" in copied
    assert "ulcer" not in copied


def test_a_conversation_says_what_does_not_fit(qtbot, read):
    page = read(chatgpt_chat("a", "Question", "word " * 4000, "Thanks"))
    page.copy_for_any_ai()
    dialog = opened(qtbot, page, CopyDialog)
    assert "1 will not fit" in dialog.summary.text()
    dialog.sizes.setCurrentIndex(dialog.sizes.findData(32_000))
    dialog.copy_button.click()
    assert "word " * 4000 in QApplication.clipboard().text()


def test_the_other_occurrences_of_a_hit_are_a_click_away(qtbot, launch, search, palace):
    import_chats(palace, *(chatgpt_chat(key, "Translate this recipe for gazpacho") for key in "abcdefg"))
    window = launch()
    page = search(window, "gazpacho")
    qtbot.mouseClick(page.results.viewport(), Qt.MouseButton.LeftButton, pos=page.results.link_box(0).center())
    places = opened(qtbot, page, OccurrencesDialog).places
    assert (window.page_key, places.count()) == ("search", 7)
    places.setCurrentRow(3)
    with qtbot.waitSignal(window.context.place_requested) as asked:
        qtbot.keyClick(places, Qt.Key.Key_Return)
    assert asked.args[0].drawer_id == places.things[3].drawer.drawer_id


@pytest.mark.usefixtures("model")
def test_related_conversations_are_beside_the_open_one(qtbot, launch, palace):
    said = {
        "Starter": "How often should I feed my sourdough starter before baking bread?",
        "Loaf": "My sourdough bread is dense. Is the starter too weak for baking?",
        "Tax": "When is my income tax return due?",
        "Bike": "The chain of my bicycle keeps slipping.",
        "Python": "How do I sort a dictionary in Python?",
    }
    import_chats(palace, *(chatgpt_chat(title, text, title=title) for title, text in said.items()))
    palace.wait_until_indexed()
    window = launch()
    window.show_place(Place(next(room.room_id for room in palace.rooms.list() if room.title == "Starter")))
    page = window.page("conversation")
    if page.related.isHidden():
        page.related_button.click()
    qtbot.waitUntil(lambda: page.related.rooms.count() > 0, timeout=20_000)
    assert page.related.isVisible()
    page.related.rooms.setCurrentRow(0)
    qtbot.keyClick(page.related.rooms, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: page.title.text() == "Loaf")
