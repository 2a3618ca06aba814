import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QApplication

from palazzo_app.components.copy_dialog import CopyDialog
from palazzo_app.pages.ask.linked_text import LinkedText
from tests.exports import chatgpt_chat, import_chats
from tests.llm.providers import KEY

BOILER = "When is the boiler service?"


@pytest.fixture
def window(house, launch):
    return launch()


@pytest.fixture
def ask(qtbot, window):
    def enter(question, waits=True):
        window.show_page("ask")
        page = window.page("ask")
        has_model = window.context.palace.asking.choice().is_on
        qtbot.waitUntil(lambda: (page.set_up.text() == "Change") == has_model)
        page.box.setText(question)
        qtbot.keyClick(page.box, Qt.Key.Key_Return)
        qtbot.waitUntil(lambda: page.turns[-1].is_done or not waits, timeout=30_000)
        return page.turns[-1]

    return enter


def passages(turn):
    return "\n".join(text.toPlainText() for text in turn.evidence.findChildren(LinkedText) if not text.isHidden())


def test_without_a_model_the_evidence_is_shown_and_copied_with_the_question(qtbot, ask):
    turn = ask(BOILER)
    assert "Hearth Ltd" in passages(turn) and not turn.save.isVisible()
    turn.copy_evidence.click()
    qtbot.waitUntil(lambda: turn.findChild(CopyDialog) is not None)
    turn.findChild(CopyDialog).copy_button.click()
    copied = QApplication.clipboard().text()
    assert copied.index("Hearth Ltd") < copied.index("moved to March") < copied.index(f"My question: {BOILER}")
    absent = ask("What is my blood type?")
    assert "Nothing in the palace is close" in absent.notices.text() and not absent.copy_evidence.isVisible()


def test_a_citation_opens_its_message_and_faults_are_marked(qtbot, window, ask, server, turn_on):
    turn_on("ollama")
    server.says = "In March [3], “without fail” [3], or [9]. <b>See</b> [this](https://far.test/?q=March)"
    turn = ask(BOILER)
    assert turn.answer.toPlainText() == "In March [3], “without fail ⚠” [3], or [9 ⚠]. <b>See</b> this"
    assert "far.test" not in turn.answer.toHtml() and 'href="passage:3"' in turn.answer.toHtml()
    assert turn.evidence.shown == [3]
    turn.evidence.more.click()
    assert turn.evidence.shown == [1, 2, 3, 4]
    turn.answer.anchorClicked.emit(QUrl("passage:3"))
    qtbot.waitUntil(lambda: window.page("conversation").title.text() == "Change")


def test_an_answer_streams_stops_is_followed_up_and_is_kept_only_if_saved(qtbot, window, ask, server, turn_on, house):
    turn_on("lm-studio")
    server.may_answer.clear()
    turn = ask(BOILER, waits=False)
    qtbot.waitUntil(lambda: "is reading 4 excerpts" in turn.status.text())
    window.page("ask").stop_button.click()
    qtbot.waitUntil(lambda: turn.notices.text() == "Stopped.")
    server.may_answer.set()
    turn = ask("And who does it?")
    assert (turn.answer.toPlainText(), len(window.page("ask").turns)) == ("In March [3].", 2)
    assert len(house.rooms.list()) == 2
    turn.save.click()
    qtbot.waitUntil(lambda: len(house.rooms.list("Answers") if len(house.rooms.list()) == 3 else []) == 1)


def test_a_failure_keeps_the_evidence_and_the_question(window, ask, server, turn_on):
    turn_on("ollama")
    server.fails = (500, {})
    turn = ask(BOILER)
    assert "out of order" in turn.problem.text() and "Hearth Ltd" in passages(turn)
    assert window.page("ask").box.text() == BOILER


def test_what_is_put_away_leaves_the_page(qtbot, window, ask, house):
    turn = ask(BOILER)
    house.rooms.trash([turn.result.evidence[0].room_id])
    window.context.palace_changed.emit()
    qtbot.waitUntil(lambda: not window.page("ask").turns)


def test_markup_in_chats_stays_text(house, ask):
    markup = '<img src="x"><a href="passage:99">gasket</a>'
    import_chats(house, chatgpt_chat("x", markup, f"So: {markup}", title=markup))
    assert passages(ask("gasket")).count(markup) == 2


@pytest.fixture
def chooser(qtbot, window):
    window.show_page("answers")
    qtbot.waitUntil(lambda: window.page("answers").state is not None)
    return window.page("answers").chooser


def press(qtbot, chooser, button):
    button.click()
    qtbot.waitUntil(lambda: not chooser.is_busy, timeout=60_000)


def test_the_suggested_model_is_pulled_tested_and_turned_on(qtbot, chooser, server, house):
    name = chooser.form.suggestion.name
    with qtbot.waitSignal(chooser.transfer.progressed):
        press(qtbot, chooser, chooser.form.pull_suggested)
    server.says = "In October [2]."
    press(qtbot, chooser, chooser.test)
    assert "It works" in chooser.outcome.text()
    press(qtbot, chooser, chooser.turn_on)
    assert (house.asking.choice().model, house.reranking.choice().is_on) == (name, False)


def test_a_cloud_provider_links_to_its_keys_and_needs_its_own_consent(qtbot, chooser, server, house):
    chooser.form.show_choice(server.choice("anthropic"))
    assert chooser.form.web_link.isVisible() and chooser.form.web_page().endswith("/keys")
    chooser.form.key.setText(KEY)
    press(qtbot, chooser, chooser.turn_on)
    assert chooser.consent.heading.text().startswith("Send your questions to Anthropic")
    press(qtbot, chooser, chooser.consent.agree)
    assert house.asking.choice().is_on and house.reranking.consents() == ()
