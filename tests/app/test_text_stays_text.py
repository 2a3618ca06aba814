import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QTextDocument, QTextDocumentFragment
from PySide6.QtWidgets import QLabel

from palazzo.exporting.reading.markdown_html import Finish, shown_text, to_html
from palazzo_app.widgets.formatting import tooltip
from palazzo_app.widgets.text_view import TextView
from tests.exports import chatgpt_chat

HTML = '<img src="picture.png"><b>bold</b><script>alert(1)</script>'
FRAGMENTS = [
    HTML,
    "![a](",
    "[a](",
    "file:///a",
    "https://example.invalid/",
    "javascript:a",
    '"',
    ")",
    "<",
    ">",
    "\n",
    "```",
    " ",
]


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: addresses.append(url.toString()))
    return addresses


def test_html_in_a_chat_and_its_title_is_shown_as_written(qtbot, read, search):
    page = read(chatgpt_chat("a", f"{HTML} \0 \ud83d end", title=f"{HTML} \0 \ud83d"))
    (widget,) = page.view.widgets.values()
    assert widget.view.toPlainText() == f"{HTML} \ufffd \ufffd end"
    assert page.title.text() == f"{HTML} \ufffd \ufffd"
    window = page.window()
    assert search(window, "bold").results.entries[0].snippet.startswith(HTML)
    assert not window.grab().isNull()
    assert {label.textFormat() for label in window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_a_tooltip_shows_html_as_written(qapp):
    assert QTextDocumentFragment.fromHtml(tooltip(HTML)).toPlainText() == HTML


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join), st.sampled_from(["markdown", "plain", "code"]))
def test_rendering_names_no_resource_and_links_only_to_the_web(text, form):
    for tag in re.findall("<[^>]*>", to_html(text, form, Finish("xcode", "#000", 16))):
        assert re.fullmatch(
            r'<a href="https?://[^"]*">|</\w+>|<(p|br|pre|code|table|tr|td|span|blockquote)\b[^>]*>', tag
        )


def test_even_an_image_tag_loads_no_file(qtbot, tmp_path):
    picture = QImage(300, 300, QImage.Format.Format_RGB32)
    assert picture.save(str(tmp_path / "picture.png"))
    url = QUrl.fromLocalFile(tmp_path / "picture.png")
    view = TextView(f'<img src="{url.toString()}">')
    qtbot.addWidget(view)
    assert view.height_for(500) < 100
    assert view.document().resource(QTextDocument.ResourceType.ImageResource, url).width() == 1


def test_a_web_link_opens_on_a_click_and_no_other_does(qtbot, read, opened):
    (widget,) = read(chatgpt_chat("a", "[page](https://example.invalid/a) [file](file:///a.exe)")).view.widgets.values()
    view = widget.view
    assert view.toPlainText() == "page [file](file:///a.exe)"
    for address in ("file:///a.exe", "smb://example.invalid/a", "javascript:a", "https:a"):
        view.anchorClicked.emit(QUrl(address))
    assert opened == []
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.cursorRect().adjusted(8, 0, 8, 0).center())
    assert opened == ["https://example.invalid/a"]


@pytest.mark.parametrize(
    "text", [">" * 500 + " core", "- " * 300 + "core", "[" * 900 + "core", "[a]: https://core.invalid"]
)
def test_odd_markdown_hides_no_words(text):
    assert "core" in shown_text(text, "markdown")
