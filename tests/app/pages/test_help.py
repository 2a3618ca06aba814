import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication

from palazzo_app.pages.help import page as help_page
from palazzo_app.pages.help.guide import CONTENTS
from palazzo_app.widgets.language import use_language


@pytest.fixture
def open_help(launch):
    def show():
        window = launch()
        window.show_page("help")
        return window, window.page("help")

    return show


def heading_at_top(page):
    return page.view.cursorForPosition(page.view.viewport().rect().adjusted(10, 24, 0, 0).topLeft()).block().text()


def test_links_lead_to_topics_to_pages_and_back(open_help, monkeypatch):
    opened = []
    monkeypatch.setattr(help_page, "open_link", opened.append)
    window, page = open_help()
    assert page.view.topic.name == CONTENTS
    for link in ("search.md", "missing.md", "https://example.org/"):
        page.view.anchorClicked.emit(QUrl(link))
    assert (page.view.topic.name, page.topics["search"].isChecked()) == ("search", True)
    assert opened == [QUrl("https://example.org/")]
    page.back.click()
    assert page.view.topic.name == CONTENTS
    page.topics["backup"].click()
    assert page.view.topic.name == "backup"
    page.view.anchorClicked.emit(QUrl("page:backups"))
    assert window.page_key == "backups"


def test_a_section_stays_at_the_top_when_the_page_is_shown_later_or_resized(qtbot, launch):
    window = launch()
    page = window.page("help")
    page.show_topic("backup#back-up")
    window.show_page("help")
    for width in (1100, 820):
        window.resize(width, 560)
        qtbot.waitUntil(lambda: heading_at_top(page) == "Back up")
    page.show_topic("no such topic")
    assert page.view.topic.name == CONTENTS


def test_a_result_opens_at_its_section_with_the_words_marked(qtbot, open_help):
    _, page = open_help()
    page.view.setFocus()
    qtbot.keyClick(page.view, Qt.Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    qtbot.keyClicks(QApplication.focusWidget(), "restoring")
    assert page.results.isVisible()
    assert page.results.captions[0].title == "Restore a backup"
    qtbot.keyClick(page.box, Qt.Key.Key_Return)
    assert (page.view.isVisible(), page.view.topic.name, page.box.text()) == (True, "backup", "")
    assert {mark.cursor.selectedText() for mark in page.view.extraSelections()} == {"Restore", "restore"}
    page.back.click()
    assert (page.results.isVisible(), page.box.text()) == (True, "restoring")


@pytest.mark.parametrize("query", ["zebra", "<b>(*", "the", "x" * 30_000], ids=["unknown", "markup", "common", "long"])
def test_it_says_when_nothing_matches(qtbot, open_help, query):
    _, page = open_help()
    page.box.setText(query)
    assert page.nothing_found.isVisible()
    qtbot.keyClick(page.box, Qt.Key.Key_Return)
    qtbot.keyClick(page.box, Qt.Key.Key_Escape)
    assert (page.view.isVisible(), page.view.topic.name) == (True, CONTENTS)


def test_a_narrow_page_scales_its_pictures_and_folds_the_topics_into_a_button(qtbot, open_help):
    window, page = open_help()
    page.show_topic("search")
    window.resize(820, 560)
    qtbot.waitUntil(page.contents.isVisible)
    picture = page.view.document().resource(QTextDocument.ResourceType.ImageResource, QUrl("pictures/search.png"))
    assert 400 < picture.deviceIndependentSize().width() <= page.view.viewport().width()
    assert not page.topics["search"].isVisible()
    page.contents.click()
    assert page.view.topic.name == CONTENTS


def test_it_is_in_the_window_s_language(qapp, open_help):
    font = qapp.font()
    use_language("zh_CN")
    try:
        _, page = open_help()
        page.show_topic("password#set-a-password")
        assert "设置密码" in page.view.toPlainText()
        page.box.setText("forgot password")
        assert page.results.captions[0].title == "忘记密码"
    finally:
        use_language("en")
        qapp.setFont(font)


def test_an_unexpected_error_shows_one_dialog_with_a_log_that_holds_no_chat(qtbot, launch):
    window, words = launch(), "my diagnosis"

    def fail():
        raise KeyError(words)

    window.context.jobs.run(fail)
    qtbot.waitUntil(lambda: window.error_dialog is not None)
    assert window.error_dialog.isVisible()
    window.error_dialog.copy.click()
    copied = QApplication.clipboard().text()
    assert "KeyError" in copied
    assert "in fail" in copied
    assert words not in copied
    window.error_dialog.accept()
    with qtbot.waitSignal(window.context.jobs.failed):
        window.context.jobs.run(fail)
    assert not window.error_dialog.isVisible()
