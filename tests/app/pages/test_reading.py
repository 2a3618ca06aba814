"""Pictures, maths, tables, threads, copying and printing in the window."""

from datetime import date, timedelta

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QDesktopServices, QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from palazzo.base import disk
from palazzo.base.settings import Preferences, UserSettings
from palazzo_app.components.picture_viewer import PictureViewer
from palazzo_app.controllers import imports
from palazzo_app.controllers.context import Place
from palazzo_app.pages.conversation import transcript
from palazzo_app.pages.conversation.date_picker import DatePicker
from tests.app.pages.test_conversation import texts_in_view, words_in_view
from tests.exports import chatgpt_chat, write
from tests.importing.formats.test_documents import pdf
from tests.media import export_with, kept, picture

PNG = picture(1, (200, 100))
CONTROL = Qt.KeyboardModifier.ControlModifier
WIDE_TABLE = "|" + "Heading|" * 12 + "\n|" + "-|" * 12 + "\n|" + "".join(f"1,234,5{n:02}.50|" for n in range(12))


@pytest.fixture
def show(qtbot, launch):
    def opened(room_id="r1"):
        window = launch()
        window.show_place(Place(room_id))
        page = window.page("conversation")
        qtbot.waitUntil(lambda: bool(texts_in_view(page.view)), timeout=20_000)
        return page

    return opened


@pytest.fixture
def saves_to(tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "saved"), ""))
    return tmp_path / "saved"


def test_a_picture_opens_in_the_viewer_to_be_copied_or_saved(qtbot, palace, show, tmp_path, saves_to):
    palace.import_paths([export_with(tmp_path, {"cut.png": PNG[:300], "shed.png": PNG})])
    page = show()
    assert "sediment" not in words_in_view(page.view)
    texts_in_view(page.view)[0].files[0].click()
    viewer = page.window().findChild(PictureViewer)
    qtbot.waitUntil(lambda: "damaged" in str(viewer.canvas.shown))
    viewer._later.click()
    qtbot.waitUntil(lambda: isinstance(viewer.canvas.shown, QImage))
    viewer.copy_button.click()
    viewer.save_button.click()
    qtbot.waitUntil(lambda: QApplication.clipboard().image().width() == 200 and saves_to.exists())
    assert saves_to.read_bytes() == PNG


def test_a_document_opens_and_a_program_is_only_saved(qtbot, palace, show, tmp_path, saves_to, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.fileName()) or True)
    palace.import_paths([export_with(tmp_path, {"lease.exe": pdf("Rent"), "photo.pdf": b"MZ\x90\0" + bytes(99)})])
    for chip in texts_in_view(show().view)[0].files:
        chip.click()
    qtbot.waitUntil(lambda: opened == ["lease.pdf"] and saves_to.exists())


def test_the_gallery_leads_to_the_chat(qtbot, palace, launch, tmp_path):
    palace.import_paths([export_with(tmp_path, {"shed.png": PNG})])
    window = launch()
    window.show_page("pictures")
    gallery = window.page("pictures")
    qtbot.waitUntil(lambda: gallery.count.text() == "1 picture")
    gallery.view.clicked.emit(gallery.model.index(0))
    window.findChild(PictureViewer).chat_button.click()
    qtbot.waitUntil(lambda: "Look at this" in words_in_view(window.page("conversation").view))


@pytest.mark.parametrize("wanted", [True, False])
def test_much_media_is_asked_about_once_the_text_is_in(qtbot, palace, launch, tmp_path, monkeypatch, wanted):
    monkeypatch.setattr(imports, "ASKS_FROM_BYTES", 100)
    window = launch()
    panel = window.import_panel
    window.context.imports.start([export_with(tmp_path, {"shed.png": PNG})])
    qtbot.waitUntil(panel.keep_button.isVisible, timeout=20_000)
    assert ("60 kB" in panel.media_question.text(), kept(palace)) == (True, [("shed.png", None)])
    with qtbot.waitSignal(window.context.imports.finished):
        (panel.keep_button if wanted else panel.leave_button).click()
    assert kept(palace) == [("shed.png", PNG if wanted else None)]


def test_maths_is_drawn_and_a_selection_copies_its_tex(qtbot, read):
    (widget,) = texts_in_view(read(chatgpt_chat("a", r"Half is \(\frac{1}{2} < 1\) here")).view)
    qtbot.waitUntil(lambda: widget.view.toPlainText() == "Half is \ufffc here", timeout=20_000)
    widget.view.selectAll()
    widget.view.copy()
    assert QApplication.clipboard().text() == r"Half is \(\frac{1}{2} < 1\) here"


def test_copy_gives_what_is_seen_as_rich_and_plain_text(qtbot, read):
    (widget,) = texts_in_view(read(chatgpt_chat("a", "**Sow** now\ue200cite\ue202turn0\ue201")).view)
    widget.copy_button.click()
    qtbot.waitUntil(lambda: QApplication.clipboard().text() == "Sow now")
    assert "<strong>Sow</strong>" in QApplication.clipboard().mimeData().html()


def test_the_button_on_code_copies_the_whole_block(read):
    code = "\n".join(f"line({number})" for number in range(200))
    first = texts_in_view(
        read(chatgpt_chat("a", f"```\nshort\n```\n\n- Then:\n  ```\n  inner\n  ```\n\n```py\n{code}\n```")).view
    )[0]
    copied = [button.click() or QApplication.clipboard().text() for button in first.view.code_buttons]
    assert copied == ["short", "inner", code]


def test_a_wide_table_scrolls_by_itself_and_breaks_no_number(qtbot, read):
    view = read(chatgpt_chat("a", f"Before\n{WIDE_TABLE}\n\nAfter")).view
    qtbot.waitUntil(lambda: len(texts_in_view(view)) == 3)
    before, table, _ = (widget.view for widget in texts_in_view(view))
    assert (before.horizontalScrollBar().maximum(), table.horizontalScrollBar().maximum() > 0) == (0, True)
    document = table.document()
    assert max(document.findBlockByNumber(n).layout().lineCount() for n in range(document.blockCount())) == 1


def test_the_text_size_follows_the_keys_and_is_remembered(qtbot, read):
    view = read(chatgpt_chat("a", "Hello")).view
    usual = texts_in_view(view)[0].view.font().pointSizeF()
    for key in (Qt.Key.Key_Equal, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
        qtbot.keyClick(view, key, CONTROL)
    assert texts_in_view(view)[0].view.font().pointSizeF() == pytest.approx(usual * 1.1)
    qtbot.waitUntil(lambda: UserSettings().read(Preferences).text_percent == 110)


def test_a_messenger_chat_is_one_thread_with_a_jump_to_a_date(qtbot, palace, show, tmp_path, monkeypatch):
    monkeypatch.setattr(transcript, "MOST_DAYS_AROUND", 10)
    days = [date(2025, 3, 13) + timedelta(2 * number) for number in range(40)]
    lines = [f"{day:%d/%m/%Y}, 09:05 - {name}: {name} on {day}" for day in days for name in ("Noor", "Ivo")]
    palace.import_paths([write(tmp_path / "WhatsApp Chat with Noor.txt", "\n".join(lines))])
    page = show()
    qtbot.waitUntil(lambda: "Ivo on 2025-03-15" in words_in_view(page.view))
    assert len({widget._colour.name() for widget in texts_in_view(page.view)}) == 2
    qtbot.keyClick(page.view, Qt.Key.Key_End)
    qtbot.waitUntil(lambda: page.title.text() >= "Noor · 2025-03-27")
    page.view.widgets[page.view.rows[-1]].button.click()
    qtbot.waitUntil(lambda: "Noor on 2025-04-04" in words_in_view(page.view))
    page.date_button.click()
    page.findChild(DatePicker).calendar.clicked.emit(QDate(2025, 5, 20))
    qtbot.waitUntil(
        lambda: page.title.text() == "Noor · 2025-05-20" and "Noor on 2025-05-20" in words_in_view(page.view)
    )


def test_a_pdf_has_the_words_the_picture_and_all_of_a_wide_table(qtbot, palace, show, tmp_path, saves_to):
    palace.import_paths(
        [
            export_with(tmp_path, {"shed.png": PNG}),
            write(tmp_path / "c.json", [chatgpt_chat("b", f"<b>bold</b>\n\n{WIDE_TABLE}")]),
        ]
    )
    show().saving.save("pdf", ["r1", "r2"])
    qtbot.waitUntil(saves_to.exists, timeout=20_000)
    [page] = disk.when_unshared(lambda: PdfReader(saves_to)).pages
    words = " ".join(page.extract_text().split())
    assert [text for text in ("Look at this", "<b>bold</b>", "1,234,511.50") if text not in words] == []
    assert len(page.images) == 1


def test_the_menu_leads_to_the_original(read, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()))
    menu = read(chatgpt_chat("abc-1", "Hello")).saving.menu()
    next(action for action in menu.actions() if action.text() == "Open in ChatGPT").trigger()
    assert opened == ["https://chatgpt.com/c/abc-1"]
