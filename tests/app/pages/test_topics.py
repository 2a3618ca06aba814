from PySide6.QtCore import Qt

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

    card("tax").name.setText("<b>Money</b>")
    card("bread").name.clear()
    qtbot.keyClick(card("dog").tick, Qt.Key.Key_Space)
    window.show_page("search")
    window.show_page("topics")
    baking = card("bread").topic.name
    with qtbot.waitSignal(window.context.page_requested):
        page.sort_button.click()
    assert [wings(palace)[chat] for chat in ("tax0", "bake0", "dog0")] == ["<b>Money</b>", baking, "ChatGPT"]

    import_chats(palace, *chats("tax", numbers=[7]))
    palace.wait_until_indexed()
    qtbot.waitUntil(lambda: wings(palace)["tax7"] == "<b>Money</b>", timeout=60_000)

    window.show_page("topics")
    qtbot.waitUntil(page.undo_button.isVisible, timeout=30_000)
    page.undo_button.click()
    qtbot.waitUntil(lambda: set(wings(palace).values()) == {"ChatGPT"})


def test_the_page_says_why_it_has_nothing_to_suggest(qtbot, launch, palace):
    window = launch()
    window.show_page("topics")
    page = window.page("topics")
    qtbot.waitUntil(lambda: page.empty.title.text() == "Nothing to sort")
    import_chats(palace, *chats())
    qtbot.waitUntil(lambda: page.empty.title.text() == "Not ready yet", timeout=30_000)
    assert not page.sort_button.isVisible()
