from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from palazzo.exporting.reading.markdown_html import to_html
from palazzo_app.controllers.context import Place
from palazzo_app.pages.conversation.message_widget import TextWidget
from palazzo_app.pages.conversation.pieces import MOST_CHARACTERS, cut
from palazzo_app.pages.conversation.row_widgets import FoldWidget
from tests.exports import chatgpt_chat, chatgpt_node, chatgpt_tree, import_chats

THOUGHTS = {"content_type": "thoughts", "thoughts": [{"content": "😀 weighing a **hidden** marmot"}]}
TREE = chatgpt_tree(
    "tree",
    [
        chatgpt_node("question", "root", "user", "Name an animal"),
        chatgpt_node("old", "question", "assistant", "A walrus"),
        chatgpt_node("older", "question", "assistant", "A newt"),
        chatgpt_node("thought", "question", "assistant", THOUGHTS),
        chatgpt_node("answer", "thought", "assistant", "A heron"),
    ],
    "answer",
)


def texts_in_view(view):
    return [widget for widget in view.widgets.values() if isinstance(widget, TextWidget)]


def words_in_view(view):
    return "\n".join(widget.view.toPlainText() for widget in texts_in_view(view))


def marks_in_view(view):
    return [
        mark.cursor.selectedText()
        for widget in texts_in_view(view)
        for mark in widget.view.extraSelections()
        if view.rect().contains(widget.view.mapTo(view, widget.view.cursorRect(mark.cursor).center()))
    ]


def test_reasoning_and_other_branches_are_folded_until_asked_for(qtbot, read):
    view = read(TREE).view
    qtbot.waitUntil(lambda: "heron" in words_in_view(view))
    assert "walrus" not in words_in_view(view)
    assert "marmot" not in words_in_view(view)
    folds = {row.drawer.text: widget for row, widget in view.widgets.items() if isinstance(widget, FoldWidget)}
    assert len(folds) == 3
    folds["A walrus"].button.click()
    qtbot.waitUntil(lambda: "walrus" in words_in_view(view))
    assert "newt" not in words_in_view(view)


def test_find_reaches_folded_text_across_its_markup(qtbot, read):
    page = read(TREE)
    qtbot.keyClick(page.view, Qt.Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    qtbot.keyClicks(QApplication.focusWidget(), "HIDDEN marmot")
    qtbot.waitUntil(lambda: marks_in_view(page.view) == ["hidden marmot"])
    assert page.find_bar.count.text() == "1 of 1"


def test_a_hit_deep_in_a_huge_message_is_brought_into_view(qtbot, launch, search, palace):
    filler = "".join(f"Paragraph {number} says little, at some length, about nothing.\n\n" for number in range(2000))
    import_chats(palace, chatgpt_chat("big", "Go on", f"{filler}Here is the axolotl.\n\n{filler}"))
    window = launch()
    search(window, "axolotl").results.open_current()
    view = window.page("conversation").view
    qtbot.waitUntil(lambda: marks_in_view(view) == ["axolotl"])
    assert len(words_in_view(view)) < 10_000


def test_a_long_room_builds_only_what_is_in_view(qtbot, read):
    view = read(chatgpt_chat("long", *(f"Message {number}." for number in range(3000)))).view
    qtbot.keyClick(view, Qt.Key.Key_End)
    qtbot.waitUntil(lambda: "Message 2999." in words_in_view(view) and "Message 2995." in words_in_view(view))
    assert len(view.widgets) < 20
    assert view.widgets[view.rows[-1]].geometry().bottom() <= view.viewport().height()
    qtbot.keyClick(view, Qt.Key.Key_PageUp)
    qtbot.waitUntil(lambda: "Message 2988." in words_in_view(view))
    qtbot.keyClick(view, Qt.Key.Key_Home)
    qtbot.waitUntil(lambda: "Message 0." in words_in_view(view))


def test_the_exact_original_can_be_copied(read):
    text = "  **a**\r\n\t<b>\u00a0\0 😀 \ufeff \ue200cite\ue202turn0\ue201\n\n"
    (widget,) = texts_in_view(read(chatgpt_chat("a", text)).view)
    widget.copy_exactly()
    assert QApplication.clipboard().text() == text


def test_code_is_coloured_and_unchanged(qtbot, read):
    code = "def f(x):\n    return x < 1 and '&amp;'"
    (widget,) = texts_in_view(read(chatgpt_chat("a", f"```python\n{code}\n```")).view)
    qtbot.waitUntil(lambda: any("color:" in html for html in widget.row.finished.values()))
    assert widget.view.toPlainText().strip() == code


def test_a_room_that_is_gone_says_so(qtbot, read):
    page = read(chatgpt_chat("a", "hello"))
    page.show_place(Place("r999"))
    qtbot.waitUntil(page.failure.isVisible)
    assert "r999" in page.failure.detail.text()


@given(
    st.lists(
        st.tuples(st.sampled_from(["word ", "x", "\n", "\n\n", "```\n", "|a|b|\n|-|-|\n"]), st.integers(1, 4000)),
        max_size=6,
    )
)
def test_pieces_are_small_and_lose_nothing(runs):
    text = "".join(part * times for part, times in runs)
    pieces = cut(text)
    assert "".join(piece.text for piece in pieces) == text
    assert all(len(piece.text) <= MOST_CHARACTERS and text.startswith(piece.text, piece.start) for piece in pieces)


def test_code_and_tables_go_on_across_pieces():
    for text, tag in (
        ("```py\n" + "# a *note*\n" * 500 + "```", "<pre>"),
        ("|a|b|\n|-|-|\n" + "|1|2|\n" * 500, "<th "),
    ):
        pieces = cut(text)
        assert len(pieces) > 1
        assert all(tag in to_html(piece.opening + piece.text, "markdown") for piece in pieces)
