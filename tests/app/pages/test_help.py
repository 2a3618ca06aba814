import re

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QApplication

from palazzo_app.pages.help import manual_view
from palazzo_app.pages.help.manual_view import CONTENTS, anchor_of, manual_folder

PAGES = sorted(manual_folder().glob("*.md"))


def links_in(page):
    return re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_page_is_in_the_contents_and_links_only_to_what_is_installed(page):
    assert page.name in [CONTENTS, *dict(links_in(manual_folder() / CONTENTS))]
    for name, anchor in links_in(page):
        target = (page.parent / (name or page.name)).resolve()
        assert target.is_file()
        assert target.is_relative_to(manual_folder().parent)
        if anchor:
            assert anchor in map(anchor_of, re.findall("(?m)^#+ (.*)", target.read_text("utf-8")))


def test_help_opens_the_manual_and_follows_its_links(qtbot, launch, monkeypatch):
    opened = []
    monkeypatch.setattr(manual_view, "open_link", opened.append)
    window = launch()
    qtbot.keyClick(window, Qt.Key.Key_F1)
    page = window.page("help")
    assert (window.page_key, page.view.page, page.back.isVisible()) == ("help", CONTENTS, False)
    for link in ("search.md", "missing.md", "https://example.org/"):
        page.view.anchorClicked.emit(QUrl(link))
    assert page.view.toPlainText().split()[0] == "Search"
    assert opened == [QUrl("https://example.org/")]
    page.back.click()
    assert page.view.page == CONTENTS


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
