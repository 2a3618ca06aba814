import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from palazzo.base.resources import resources_folder
from palazzo.indexing.queue import IndexStatus
from palazzo_app.widgets.receipt_view import ReceiptView
from tests.exports import chatgpt_chat, import_chats, write, zipped

SAMPLE = resources_folder() / "sample" / "conversations.json"


def words_in(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def test_a_dropped_export_is_found_by_a_paraphrase(qtbot, model, launch, drop, search, palace, tmp_path):
    export = write(tmp_path / "export.zip", zipped({"conversations.json": SAMPLE.read_bytes()}))
    window = launch()

    receipt = drop(window.page("welcome").drop_zone, export)
    assert receipt.added == len(json.loads(SAMPLE.read_bytes()))
    index = window.context.index
    qtbot.waitUntil(
        lambda: bool(index.status and index.status.total and index.status.state == "ready"), timeout=120_000
    )
    assert list((palace.store.folder / "index").rglob("chroma.sqlite3"))

    paraphrase, title = "portugal vacation itinerary", "Four days in Lisbon with Mum"
    assert title not in [hit.room for hit in palace.search(paraphrase, mode="keyword").results]
    page = search(window, paraphrase)
    assert page.results.entries[0].title == title
    qtbot.keyClick(page.box, Qt.Key.Key_Return)
    view = window.page("conversation").view
    qtbot.waitUntil(lambda: any(row.drawer.drawer_id == view.target for row in view.widgets))


def test_the_model_is_asked_for_only_after_the_notice_and_an_import(qtbot, launch, palace, monkeypatch):
    asked = []
    monkeypatch.setattr(palace.index, "fetch_model", lambda: asked.append(True))
    window = launch()
    welcome = window.page("welcome")
    assert welcome.notice.isVisible()
    assert "24 MB" in welcome.notice.words.text()
    qtbot.waitUntil(lambda: window.context.index.status is not None)
    assert not asked

    welcome.next.click()
    welcome.drop_zone.sample_button.click()
    qtbot.waitUntil(lambda: bool(asked) and "12 conversations added" in words_in(window.import_panel))
    assert window.page_key == "search"


def test_without_the_first_screen_the_download_waits_for_a_click(qtbot, launch, drop, palace, monkeypatch, tmp_path):
    asked = []
    monkeypatch.setattr(palace.index, "fetch_model", lambda: asked.append(True))
    import_chats(palace, chatgpt_chat("a", "hello"))
    window = launch()
    drop(window.page("search").box, write(tmp_path / "more.json", [chatgpt_chat("b", "again")]))
    assert window.page("search").box.text() == ""
    panel = window.sidebar.index_panel
    qtbot.waitUntil(panel.isVisible)
    assert "24 MB" in panel.detail.text()
    assert not asked
    panel.button.click()
    qtbot.waitUntil(lambda: bool(asked))


def test_a_failed_download_says_why_and_can_be_retried(qtbot, launch, palace, monkeypatch):
    asked = []
    monkeypatch.setattr(palace.index, "fetch_model", lambda: asked.append(True))
    monkeypatch.setattr(palace.index, "status", lambda: IndexStatus(0, 5, "failed", "There is no network."))
    panel = launch().sidebar.index_panel
    qtbot.waitUntil(panel.isVisible)
    assert (panel.detail.text(), panel.button.text()) == ("There is no network.", "Retry")
    panel.button.click()
    qtbot.waitUntil(lambda: bool(asked))


@pytest.mark.parametrize(
    ("status", "words", "button"),
    [
        (IndexStatus(1, 500, "indexing", seconds_left=610), "About 10 minutes left.", "Pause"),
        (IndexStatus(1, 500, "paused", waits_for_power=True), "plugged in", "Use the battery"),
    ],
)
def test_the_sidebar_tells_the_time_left_and_a_wait_for_power(
    qtbot, launch, palace, monkeypatch, status, words, button
):
    monkeypatch.setattr(palace.index, "status", lambda: status)
    panel = launch().sidebar.index_panel
    qtbot.waitUntil(panel.isVisible)
    assert words in panel.detail.text() and panel.button.text() == button


def test_paused_indexing_resumes_from_the_sidebar(qtbot, model, launch, palace):
    palace.index.set_paused(True)
    import_chats(palace, chatgpt_chat("a", "hello there"))
    window = launch()
    panel = window.sidebar.index_panel
    qtbot.waitUntil(lambda: panel.button.text() == "Resume", timeout=60_000)
    panel.button.click()
    qtbot.waitUntil(panel.isHidden, timeout=120_000)
    assert window.context.index.status.done == 1


def test_bad_input_is_explained_and_the_first_screen_stays(launch, drop, tmp_path):
    window = launch()
    receipt = drop(window.sidebar, write(tmp_path / "broken.zip", b"PK\x03\x04 cut short"))
    assert receipt.failed[0].reason in words_in(window.import_panel)
    assert window.page_key == "welcome"


def test_a_queued_import_leaves_the_failure_before_it_in_view(qtbot, launch, palace, tmp_path):
    import_chats(palace, chatgpt_chat("a", "hello"))
    window = launch()
    imports = window.context.imports
    imports.start([tmp_path / "missing.zip"])
    imports.start([write(tmp_path / "good.json", [chatgpt_chat("b", "again")])])
    qtbot.waitUntil(lambda: not imports.is_running)
    assert len(window.import_panel.findChildren(ReceiptView)) == 2
    assert "missing.zip" in words_in(window.import_panel)


def test_cancel_stops_an_import_and_keeps_what_was_stored(qtbot, launch, palace, tmp_path):
    import_chats(palace, chatgpt_chat("a", "hello"))
    window = launch()
    window.context.imports.progressed.connect(window.import_panel.cancel_button.click)
    export = write(tmp_path / "many.json", [chatgpt_chat(f"c{number}", "one", "two") for number in range(5000)])
    with qtbot.waitSignal(window.context.imports.finished, timeout=60_000) as finished:
        window.context.imports.start([export])
    receipt = finished.args[0]
    assert receipt.cancelled
    assert 0 < receipt.added == palace.status().rooms - 1 < 5000
    assert "Import stopped" in words_in(window.import_panel)
