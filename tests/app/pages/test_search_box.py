import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu

from tests.exports import START, chatgpt_chat, import_chats


@pytest.fixture
def window(launch, palace):
    import_chats(
        palace,
        chatgpt_chat("roses", "Which hose for the roses?", "A soaker hose.", title="Roses", start=START + 9000),
        chatgpt_chat("washer", "The washer hose leaks", "```\nturn it off\n```", title="Washer"),
        chatgpt_chat("rates", "Should we fix the mortgage?", title="Rates"),
    )
    return launch()


def titles(page):
    return [entry.title for entry in page.results.entries]


def test_the_less_related_are_folded_until_asked_for(qtbot, window, search):
    page = search(window, "washer hose")
    assert (titles(page), page.heading.text()) == (["Washer"], "1 conversation")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        qtbot.keyClick(page.box, key)
    assert (titles(page), page.results.item(1).text()) == (["Washer", "Roses"], "Less related")
    search(window, "hose pipe ban")
    assert (titles(page), page.heading.text(), page.results.count()) == ([], "Nothing matches well", 1)


def test_did_you_mean_searches_for_the_correction(window, search):
    page = search(window, "morgage")
    assert (titles(page), page.advice.suggestion.text()) == (["Rates"], "Did you mean “mortgage”?")
    page.advice.suggestion.click()
    assert page.box.text() == "mortgage"


def test_every_mention_is_listed_in_order_of_time(qtbot, window, search):
    page = search(window, "hose")
    assert page.mentions_button.text() == "Show all 3 mentions"
    page.mentions_button.click()
    page.filters.order.choose("oldest")
    qtbot.waitUntil(lambda: titles(page) == ["Washer", "Roses", "Roses"])
    assert page.heading.text() == "3 mentions"
    page.filters.order.choose("newest")
    qtbot.waitUntil(lambda: titles(page) == ["Roses", "Roses", "Washer"])


def test_the_menu_of_contents_adds_its_operator(qtbot, window, search):
    page = search(window, "hose")
    menu = page.filters.contents.menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == "Code").trigger()
    qtbot.waitUntil(lambda: titles(page) == ["Washer"])
    assert page.filters.chips[0].text().startswith("Contains: Code")


def test_a_search_that_led_somewhere_is_offered_again_until_cleared(qtbot, window, search, palace):
    search(window, "roses").results.open_current()
    qtbot.waitUntil(lambda: palace.searches.recent() == ["roses"])
    page = search(window, "")
    qtbot.waitUntil(page.recent.isVisible)
    page.recent.buttons[0].click()
    assert page.box.text() == "roses" and page.recent.isHidden()
    search(window, "")
    qtbot.waitUntil(page.recent.isVisible)
    page.recent.clear_button.click()
    qtbot.waitUntil(page.recent.isHidden)
    assert palace.searches.recent() == []


def test_a_result_has_a_menu(qtbot, window, search):
    def choose(text):
        qtbot.mouseClick(page.results.viewport(), Qt.MouseButton.LeftButton, pos=page.results.menu_box(0).center())
        qtbot.waitUntil(lambda: bool(page.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)))
        menu = page.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)[0]
        next(action for action in menu.actions() if action.text() == text).trigger()
        with qtbot.waitSignal(menu.destroyed):
            menu.close()

    page = search(window, "mortgage")
    choose("Copy with source")
    qtbot.waitUntil(lambda: QApplication.clipboard().text().startswith("Should we fix the mortgage?\n\n— You"))
    choose("Move to the trash")
    qtbot.waitUntil(lambda: titles(page) == [])


def test_another_language_offers_its_model_in_one_click(qtbot, model, window, search, palace):
    palace.wait_until_indexed()
    page = search(window, "房贷利率")
    assert "128 MB" in page.advice.offer.text() and page.advice.offer.isVisible()
    page.advice.offer.click()
    qtbot.waitUntil(lambda: "multilingual" in palace.index.status().model, timeout=30_000)
    assert page.advice.offer.isHidden()
