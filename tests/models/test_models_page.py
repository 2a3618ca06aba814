import pytest
from PySide6.QtCore import Qt

from palazzo.indexing import spaces
from palazzo.models.catalogue import DEFAULT_MODEL, MULTILINGUAL_MODEL
from palazzo_app.pages.welcome import model_notice
from tests.exports import chatgpt_chat, import_chats


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=120_000)


@pytest.fixture
def open_page(hub, launch, palace, until, monkeypatch):
    monkeypatch.delenv("HF_HUB_OFFLINE")  # The hub is on loopback.

    def opened():
        import_chats(palace, chatgpt_chat("pet", "The puppy keeps chewing the sofa"))
        window = launch()
        window.show_page("models")
        until(lambda: window.page("models").cards)
        return window.page("models")

    return opened


def card_of(page, name):
    return next((card for card in page.cards.values() if card.model.name == name), None)


def test_a_model_is_added_cancelled_used_and_the_old_one_removed(qtbot, english, hub, open_page, palace, until):
    page = open_page()
    old = page.cards[DEFAULT_MODEL]
    until(lambda: "paragraphs a minute" in old.facts.text())
    assert old.badge.text() == "In use" and not old.remove.isVisible()

    hub.stall_at = 5_000_000
    qtbot.keyClicks(page.adder.name, "someone/tiny")
    qtbot.keyClick(page.adder.name, Qt.Key.Key_Return)
    until(lambda: (new := card_of(page, "someone/tiny")) and "6 of 24 MB" in new.progress.text())
    new = card_of(page, "someone/tiny")
    new.cancel.click()
    until(lambda: new.progress.text().startswith("Stopped at 6"))
    hub.go_on.set()
    new.use.click()
    until(lambda: new.badge.text() == "In use" and old.remove.isVisible())
    assert palace.search("dog destroying furniture").results[0].conversation_id == "pet"

    old.remove.click()
    next(button for button in page.question.buttons() if button.text() == "Remove").click()
    until(lambda: not english.exists() and not old.remove.isVisible())


def test_ollamas_embedding_models_are_offered_and_a_bad_name_is_explained(hub, server, open_page, until):
    page = open_page()
    adder = page.adder
    adder.name.setText("nobody/none")
    adder.add.click()
    until(lambda: "does not exist" in adder.problem.text())
    adder.source.setCurrentIndex(adder.source.findData("ollama"))
    until(lambda: adder.offered.currentText() == "vectors:latest")
    adder.add.click()
    until(lambda: card_of(page, "ollama:vectors:latest"))


def test_a_system_in_another_language_is_proposed_the_multilingual_model(launch, palace, until, monkeypatch):
    monkeypatch.setattr(model_notice, "system_is_english", lambda: False)
    notice = launch().page("welcome").notice
    until(lambda: "128 MB" in notice.words.text())
    assert notice.multilingual.isChecked() and spaces.model_settings(palace.store).serving == MULTILINGUAL_MODEL
    assert not palace.service.running()
    notice.multilingual.click()
    until(lambda: "24 MB" in notice.words.text())
    assert not palace.models.set_first_model()


def test_a_palace_in_another_language_switches_in_one_click(launch, palace, until):
    import_chats(palace, *(chatgpt_chat(f"c{n}", f"周末去杭州玩有什么推荐的吗 {n}") for n in range(12)))
    offer = launch().sidebar.index_panel.recommendation
    until(offer.isVisible)
    assert "128 MB" in offer.detail.text()
    offer.accept.click()
    until(lambda: spaces.model_settings(palace.store).chosen == MULTILINGUAL_MODEL)
    assert not offer.isVisible()


def test_the_service_downloads_from_the_mirror_that_is_typed(qtbot, hub, open_page, palace, until, monkeypatch):
    monkeypatch.delenv("HF_ENDPOINT")
    mirror = open_page().mirror
    until(lambda: mirror.address.text() == "https://huggingface.co")
    mirror.address.setText(hub.address)
    qtbot.keyClick(mirror.address, Qt.Key.Key_Return)
    until(lambda: mirror.outcome.text() == "Saved.")
    model = palace.models.add_from_hub("someone/tiny")
    until(lambda: palace.models.downloads([model])[0].state == "ready")
