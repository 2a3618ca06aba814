import os
import re
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QAbstractButton, QDialogButtonBox, QLabel, QLineEdit, QWidget

from palazzo.base.errors import DiskFull
from palazzo.base.messages import Message, joined
from palazzo.base.settings import Preferences, UserSettings
from palazzo.importing.readers.skips import Skip, sentences
from palazzo.importing.receipt import Receipt, summary_lines
from palazzo.store.copying import explained
from palazzo_app.pages import PAGES
from palazzo_app.pages.settings.language import LanguageSection
from palazzo_app.widgets import formatting
from palazzo_app.widgets.language import language_for, use_language
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.receipt_view import ReceiptView
from tests.exports import chatgpt_chat, import_chats, write

CHINESE = re.compile("[\u4e00-\u9fff]")
ENGLISH = re.compile(r"(?<![\w./-])[A-Za-z]+ [a-z]{2,}\b(?![./-]\w)")  # Two words, unlike a name or a path.


@pytest.fixture
def chinese(qapp):
    font = qapp.font()
    use_language("zh_CN")
    yield
    use_language("en")
    qapp.setFont(font)


def words_of(widget):
    for child in widget.findChildren(QWidget):
        yield child.accessibleName()
        if isinstance(child, QLabel | QAbstractButton):
            yield child.text()
        if isinstance(child, QLineEdit):
            yield child.placeholderText()


@pytest.mark.parametrize(
    ("preferred", "language"),
    [
        (["zh-Hans-CN", "en"], "zh_CN"),
        (["zh-SG"], "zh_CN"),
        (["de-DE", "zh-CN"], "zh_CN"),
        (["en-US", "zh-CN"], "en"),
        (["zh-TW", "zh"], "en"),
        (["zh-Hant-HK", "zh"], "en"),
        (["C"], "en"),
    ],
)
def test_the_system_s_languages_choose(preferred, language):
    assert language_for("system", preferred) == language
    assert language_for("zh_CN", preferred) == "zh_CN"


def test_every_page_is_in_chinese(chinese, launch, palace, read, qtbot):
    window = read(chatgpt_chat("a", "白鹭在哪里", "在河边", title="白鹭")).window()
    for entry in PAGES:
        window.show_page(entry.key)
        qtbot.wait(150)
        assert CHINESE.search(" ".join(words_of(window.page(entry.key)))), entry.key
    assert [text for text in words_of(window) if ENGLISH.search(text) and not CHINESE.search(text)] == []


def test_english_does_not_keep_the_chinese_font(qapp):
    usual = qapp.font().families()
    use_language("zh_CN")
    assert len(qapp.font().families()) == max(len(usual), 1) + 1
    use_language("en")
    assert qapp.font().families() == (usual or [qapp.font().family()])


def test_dates_and_qt_s_own_words_are_chinese(chinese):
    moment = "2025-03-04T15:30:00"
    assert (formatting.month(moment), formatting.day_and_time(moment)) == ("2025年3月", "2025年3月4日 15:30")
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert "取消" in box.buttons()[0].text()


def test_results_and_failures_are_chinese_around_the_user_s_words(chinese, launch, palace, search, qtbot):
    import_chats(palace, chatgpt_chat("a", "Try again.", title="The title matches"), wing="Downloads")
    window = launch()
    entry = search(window, "try").found.entries[0]
    assert (entry.title, entry.snippet, entry.why) == ("The title matches", "Try again.", "精确包含“Try”")

    def fail():
        raise DiskFull(Message("store.disk_full", folder="/Users/J. Smith/Try again."))

    window.context.jobs.run(fail)
    qtbot.waitUntil(window.error_bar.isVisible)
    said = "/Users/J. Smith/Try again. 所在的磁盘已满。之前保存的内容是安全的。请腾出一些空间，然后重试。"
    assert window.error_bar.message.text() == said


def test_a_real_receipt_is_chinese(chinese, palace, tmp_path):
    write(tmp_path / "in" / "conversations.json", [chatgpt_chat("a", "heron", "stork")])
    receipt = palace.import_paths([tmp_path / "in", write(tmp_path / "cut.zip", b"PK\x03\x04 cut off")])
    view = ReceiptView(receipt)
    assert view.summary.text() == "新增 1 个对话  ·  一字不差地保存了 2 条新消息"
    assert [text for text in words_of(view) if "cut.zip" in text and not ENGLISH.search(text)]


def test_messages_that_are_made_of_others_are_translated_whole(chinese):
    receipts = [Receipt(), Receipt(1, 2, 3, 4, 5, 6000, cancelled=True, erased_messages=1), Receipt(2, documents=2)]
    receipts.append(Receipt(3, documents=1))
    lines = [line for receipt in receipts for line in summary_lines(receipt)]
    for number in (1, 2, 9):
        lines += sentences((skip, f"{name}.bin") for skip in Skip for name in range(number))
    with pytest.raises(Exception, match="not restored") as failure, explained(Message("backup.not_restored")):
        raise PermissionError(13, "Permission denied")
    assert [line for line in map(translated, [*lines, failure.value.message]) if ENGLISH.search(line)] == []


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        (
            Message("store.no_such_wing", name="Try again. Not reranked. {0}"),
            "分区“Try again. Not reranked. {0}”不存在。",
        ),
        (joined(Message("store.no_such_wing", name="room"), "Never said."), "分区“room”不存在。Never said."),
        ("Never said. Nor this.", "Never said. Nor this."),
    ],
)
def test_names_and_unknown_sentences_stay_as_they_are(chinese, said, shown):
    assert translated(said) == shown


def test_a_running_import_is_not_stopped_for_a_language(launch, qtbot, monkeypatch):
    window = launch()
    monkeypatch.setattr(type(window.context.imports), "is_running", True, raising=False)
    section = window.page("settings").findChild(LanguageSection)
    with qtbot.assertNotEmitted(window.context.reopen_requested):
        section.buttons["zh_CN"].click()
        qtbot.waitUntil(lambda: "next starts" in section.note.text())
    assert UserSettings().read(Preferences).language == "zh_CN"


SWITCHING = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from palazzo_app.widgets import formatting
from palazzo_app.shell.launch import application, open_window
from palazzo_app.shell.main_window import MainWindow
from palazzo_app.pages.settings.language import LanguageSection

app, choices = application(), ["en", "system", None]

def look():
    for window in app.topLevelWidgets():
        if isinstance(window, MainWindow) and window.isVisible() and not window.property("seen"):
            window.setProperty("seen", True)
            section = window.page("settings").findChild(LanguageSection)
            print(section.buttons["system"].text(), formatting.day("2025-03-04T12:00:00"))
            choice = choices.pop(0)
            section.buttons[choice].click() if choice else window.context.quit_requested.emit()

timer = QTimer(interval=50, timeout=look)
timer.start()
sys.exit(open_window(Path(sys.argv[1]), []))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only there does the environment set the system's language.")
def test_the_window_follows_a_chinese_system_and_reopens_in_a_chosen_language(tmp_path):
    setting = os.environ | {"LC_ALL": "zh_CN.UTF-8", "LANGUAGE": "zh_CN", "PYTHONUTF8": "1", "HF_HUB_OFFLINE": "1"}
    command = [sys.executable, "-c", SWITCHING, tmp_path / "palace"]
    run = subprocess.run(command, env=setting, capture_output=True, encoding="utf-8", timeout=120, check=True)
    assert run.stdout.splitlines() == ["跟随系统 2025年3月4日", "System 4 Mar 2025", "跟随系统 2025年3月4日"]
