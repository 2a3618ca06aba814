import keyring
import pytest
from keyring.backends import fail

from palazzo_app.pages.search import session
from tests.llm.providers import KEY


@pytest.fixture
def window(garden, launch, monkeypatch):
    monkeypatch.setattr(session, "LLM_PAUSE_MILLISECONDS", 400)
    return launch()


@pytest.fixture
def chooser(qtbot, window):
    window.show_page("reranking")
    qtbot.waitUntil(lambda: window.page("reranking").state is not None)
    return window.page("reranking").chooser


@pytest.fixture
def press(qtbot, chooser):
    def press_and_wait(button):
        button.click()
        qtbot.waitUntil(lambda: not chooser.is_busy, timeout=60_000)

    return press_and_wait


def titles(page):
    return [entry.title for entry in page.results.entries]


def test_ordinary_results_come_first_and_one_call_refines_them(qtbot, window, server, turn_on, search):
    turn_on("openai")
    server.may_answer.clear()
    for text in ("h", "ho", "hos", "hose"):
        page = search(window, text)
    before = titles(page)
    assert len(before) == 3
    qtbot.waitUntil(lambda: bool(server.chats) and page.badge.isVisible())
    window.context.palace_changed.emit()
    server.may_answer.set()
    qtbot.waitUntil(lambda: titles(page) == before[::-1])
    window.context.palace_changed.emit()
    qtbot.wait(700)
    assert titles(page) == before[::-1]
    assert len(server.chats) == 1
    assert "OpenAI" in page.badge.text()


def test_a_failure_shows_a_notice_over_the_ordinary_results(qtbot, window, server, turn_on, search):
    turn_on("lm-studio")
    server.fails = (429, {})
    page = search(window, "hose")
    before = titles(page)
    qtbot.waitUntil(lambda: "too many requests" in page.notices.text())
    assert titles(page) == before
    assert not page.badge.isVisible()


def test_a_cloud_provider_is_on_only_after_consent(qtbot, window, chooser, press, server, garden, vault):
    page = window.page("reranking")
    chooser.form.show_choice(server.choice("anthropic"))
    chooser.form.key.setText(KEY)
    press(chooser.turn_on)
    assert "Anthropic" in chooser.consent.heading.text()
    press(chooser.consent.refuse)
    assert not garden.reranking.choice().is_on
    assert list(vault.saved.values()) == [KEY]
    assert server.requests == []
    press(chooser.turn_on)
    press(chooser.consent.agree)
    press(chooser.test)
    assert "It works" in chooser.outcome.text()
    qtbot.waitUntil(lambda: "test with 2 excerpts" in page.calls.text())
    window.show_page("search")
    qtbot.waitUntil(window.page("search").badge.isVisible)
    window.page("search").badge.click()
    page.turn_off.click()
    qtbot.waitUntil(lambda: page.status.text() == "Off")
    window.show_page("search")
    qtbot.waitUntil(window.page("search").badge.isHidden)


def test_with_no_keyring_the_page_says_so(chooser, press, server):
    keyring.set_keyring(fail.Keyring())
    chooser.form.show_choice(server.choice("google"))
    chooser.form.key.setText(KEY)
    press(chooser.form.save_key)
    assert "no password store" in chooser.key_note.text()
    assert chooser.form.model.count() == 2


def test_ollama_is_detected_and_its_models_are_managed(qtbot, chooser, press, server):
    form = chooser.form
    form.provider.setCurrentText("Ollama")
    form.provider.activated.emit(form.provider.currentIndex())
    qtbot.waitUntil(lambda: "3 models" in chooser.outcome.text(), timeout=30_000)
    form.model.setEditText("fresh")
    press(form.pull)
    form.model.setEditText("fresh:latest")
    assert "4 models" in chooser.outcome.text()
    press(form.delete)
    press(next(button for button in chooser.question.buttons() if button.text() == "Remove"))
    assert "3 models" in chooser.outcome.text()
    form.model.setEditText("small")
    server.fails = (500, {"error": "out of memory"})
    press(chooser.test)
    assert "out of memory" in chooser.problem.text()


def test_a_failed_download_leaves_the_built_in_reranker_off(chooser, press, garden):
    press(chooser.turn_on)
    assert "could not be downloaded" in chooser.problem.text()
    assert not garden.reranking.choice().is_on
