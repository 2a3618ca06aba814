from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLineEdit, QPlainTextEdit

from palazzo.search.records import Answer
from palazzo_app.pages import PAGES
from palazzo_app.pages.search.filters import Period
from palazzo_app.pages.search.result_items import snippet_of
from palazzo_app.shell.sidebar.branches import ROOM_ID
from palazzo_app.shell.sidebar.wing_list import PAGE_ROOMS
from tests.exports import START, chatgpt_chat, import_chats

YEAR = 365 * 86_400


@pytest.fixture
def window(launch, palace):
    import_chats(palace, chatgpt_chat("a", "Which hose for the roses?", "A soaker hose.", title="Roses"), wing="Garden")
    import_chats(
        palace, chatgpt_chat("b", "The washer hose leaks", title="Washer", start=START - 2 * YEAR), wing="Home"
    )
    return launch()


def titles(page):
    return sorted(entry.title for entry in page.results.entries)


def marked(snippet, marks):
    units = snippet.encode("utf-16-le")
    return [units[2 * start : 2 * (start + length)].decode("utf-16-le") for start, length in marks]


def test_the_keyboard_alone_finds_opens_and_returns(qtbot, window):
    page = window.page("search")
    assert page.box.hasFocus()
    qtbot.keyClicks(page.box, "hose")
    qtbot.waitUntil(lambda: bool(page.found and page.found.is_final))
    qtbot.keyClick(page.box, Qt.Key.Key_Down)
    second = page.results.entries[1]
    assert marked(second.snippet, second.marks) == ["hose"]
    assert "hose" in second.why
    qtbot.keyClick(page.box, Qt.Key.Key_Return)
    conversation = window.page("conversation")
    qtbot.waitUntil(lambda: conversation.title.text() == second.title)
    qtbot.keyClick(conversation.view, Qt.Key.Key_Escape)
    assert page.box.hasFocus()
    assert page.results.currentRow() == 1


def test_enter_pressed_before_the_answer_opens_that_answer(qtbot, window, search):
    page = search(window, "roses")
    page.box.setText("washer")
    qtbot.keyClick(page.box, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: window.page("conversation").title.text() == "Washer")


def test_an_operator_becomes_a_chip_that_removes_it(qtbot, window, search):
    page = search(window, "𝄞 wing:Home hose")
    assert titles(page) == ["Washer"]
    (chip,) = page.filters.chips
    chip.click()
    assert page.box.text() == "𝄞 hose"
    qtbot.waitUntil(lambda: titles(page) == ["Roses", "Washer"])
    assert not page.filters.chips


def test_filters_narrow_the_results(qtbot, window, search):
    page = search(window, "hose")
    menu = page.filters.wing.menu()
    menu.aboutToShow.emit()
    qtbot.waitUntil(lambda: menu.actions()[-1].text() == "Home")
    menu.actions()[-1].trigger()
    qtbot.waitUntil(lambda: titles(page) == ["Washer"])
    menu.actions()[0].trigger()
    page.filters.date.choose(Period(date(2025, 1, 1)), "Lately")
    qtbot.waitUntil(lambda: titles(page) == ["Roses"])
    page.filters.speaker.choose("Nobody")
    qtbot.waitUntil(page.empty.isVisible)
    assert "filter" in page.empty.detail.text()


def test_a_weak_answer_and_its_notices_are_shown(window, search, palace, monkeypatch):
    hits = [replace(hit, close=False) for hit in palace.search("hose").results]
    monkeypatch.setattr(palace.searches, "run", lambda _: Answer("", "hybrid", True, hits, ["The service stopped."]))
    page = search(window, "anything")
    assert "Nothing matches well" in page.heading.text()
    assert page.notices.isVisible()
    assert page.notices.text() == "The service stopped."


def test_a_hit_counts_its_near_duplicates(window, search, palace):
    import_chats(palace, *(chatgpt_chat(key, "Please translate this recipe for gazpacho") for key in "xyz"))
    (entry,) = search(window, "gazpacho").results.entries
    assert entry.repeats == "Said 3 times"


def test_a_search_that_is_too_long_says_so(window):
    page = window.page("search")
    page.box.setText("a" * 25_000)
    assert page.empty.isVisible()
    assert "Shorten" in page.empty.detail.text()


@pytest.mark.parametrize(
    "before",
    ["😀😀 ", "\ue200cite\ue202turn0\ue201 ", "\ud83d \0 \ufdd0 ", "**bold** \n\n# head\n", "word " * 900, "字" * 300],
)
def test_highlights_stay_on_their_words(before):
    snippet, marks = snippet_of(f"{before}needle, after", [(len(before), len(before) + 6)])
    assert marked(snippet, marks) == ["needle"]
    assert marks[0][0] < 100
    assert "turn0" not in snippet


def test_lists_read_more_only_as_they_scroll(qtbot, launch, palace):
    import_chats(palace, *(chatgpt_chat(f"c{number}", "hi", start=START + number * 86_400) for number in range(130)))
    window = launch()
    tree, results = window.sidebar.rooms, window.page("search").results

    def rooms():
        wing = tree.topLevelItem(0)
        return [room for row in range(wing.childCount() if wing else 0) if (room := wing.child(row).data(0, ROOM_ID))]

    def scrolled(view, count):
        view.scrollToBottom()
        return count() == 130

    qtbot.waitUntil(lambda: bool(rooms() and results.count()))
    assert len(rooms()) == PAGE_ROOMS
    assert results.count() < 130
    qtbot.waitUntil(lambda: scrolled(tree, lambda: len(rooms())))
    qtbot.waitUntil(lambda: scrolled(results, results.count))
    assert rooms() == [room.room_id for room in palace.rooms.page(limit=200)]


def test_another_process_s_import_appears(qtbot, window, palace):
    import_chats(palace, chatgpt_chat("c", "hello"), wing="Work")
    qtbot.waitUntil(lambda: window.sidebar.rooms.topLevelItemCount() == 3 == window.page("search").results.count())


def test_every_control_has_a_name(window):
    for entry in PAGES:
        window.show_page(entry.key)
        for kind in (QAbstractButton, QLineEdit, QPlainTextEdit, QAbstractItemView):
            for control in window.findChildren(kind):
                if control.isVisible() and control.focusPolicy() != Qt.FocusPolicy.NoFocus:
                    assert control.accessibleName() or (kind is QAbstractButton and control.text()), (
                        entry.key,
                        control,
                    )


def test_before_anything_is_imported_the_page_does_not_say_that_nothing_matches(qtbot, launch):
    window = launch()
    page = window.page("search")
    qtbot.waitUntil(lambda: bool(page.found))
    assert page.empty.title.text() == "Your conversations will appear here"
