import shutil

import pytest
from PySide6.QtCore import QUrl

from palazzo.indexing import spaces
from palazzo.ipc.single_window import Launch
from palazzo.models.catalogue import DEFAULT_MODEL
from palazzo_app.pages.welcome import model_notice
from palazzo_app.pages.welcome.progress import Step, is_newcomer
from palazzo_app.shell.tray.lifecycle import TrayLifecycle
from tests.app.connecting import open_connect_dialog
from tests.app.shell.test_first_run import SAMPLE, words_in
from tests.exports import chatgpt_chat, import_chats, write


def test_the_welcome_is_shown_once_and_an_empty_palace_still_invites_an_import(qtbot, launch):
    window = launch()
    welcome = window.page("welcome")
    for step in Step:
        assert welcome.step == step and f"Step {int(step)} of 3" in words_in(welcome)
        welcome.next.click()
    qtbot.waitUntil(lambda: not is_newcomer())
    for page in (welcome, launch().page("welcome")):
        assert page.drop_zone.isVisible() and not page.next.isVisible()


def test_a_skipped_welcome_is_not_offered_after_an_import(launch, drop):
    window = launch()
    window.page("welcome").skip.click()
    drop(window.sidebar, SAMPLE)
    assert window.page_key == "search" and not window.offers.assistant.isVisible()


@pytest.mark.parametrize("step", Step)
def test_a_drop_at_any_step_leads_to_search_where_the_last_step_waits(launch, drop, step):
    window = launch()
    window.show_welcome(step)
    assert drop(window.page("welcome").title, SAMPLE).added == 12
    assert window.page("search").box.hasFocus() and window.offers.assistant.isVisible()
    window.offers.assistant.accept.click()
    assert window.page("welcome").assistants.isVisible()
    window.page("welcome").next.click()
    assert window.page_key == "search" and not window.offers.assistant.isVisible()


def test_a_file_named_at_the_first_start_is_imported_without_a_click(qtbot, launch, palace):
    window = launch()
    TrayLifecycle(window).begin(Launch("window", (str(SAMPLE),)))
    qtbot.waitUntil(lambda: window.page_key == "search" and palace.status().rooms == 12, timeout=30_000)


def test_a_full_palace_sees_the_welcome_only_when_asked(launch, palace):
    import_chats(palace, chatgpt_chat("a", "hello"))
    window = launch()
    assert window.page_key == "search" and not window.offers.assistant.isVisible()
    window.page("help").view.anchorClicked.emit(QUrl("page:welcome"))
    assert (window.page_key, window.page("welcome").step) == ("welcome", Step.PRIVACY)


def test_an_assistant_that_is_found_connects_in_one_click_and_is_not_offered_again(qtbot, launch, drop, home):
    config = write(home / ".codex/config.toml", "")
    window = launch()
    window.show_welcome(Step.ASSISTANTS)
    found = window.page("welcome").assistants
    qtbot.waitUntil(found.cards["codex"].isVisible)
    assert "goes to the company" in words_in(found) and not found.cards["cursor"].isVisible()
    open_connect_dialog(qtbot, found.cards["codex"].connect_button).go_button.click()
    qtbot.waitUntil(found.cards["codex"].connected.isVisible)
    assert "mcp_servers.palazzo" in config.read_text("utf-8")
    drop(window.sidebar, SAMPLE)
    assert window.page_key == "search" and not window.offers.assistant.isVisible()


@pytest.mark.parametrize("is_english", [True, False])
def test_nothing_speaks_of_a_download_when_the_model_is_here(
    qtbot, downloaded_models, launch, palace, monkeypatch, tmp_path, is_english
):
    shutil.copytree(downloaded_models / DEFAULT_MODEL, tmp_path / "models" / DEFAULT_MODEL)
    monkeypatch.setenv("PALAZZO_MODELS", str(tmp_path / "models"))
    monkeypatch.setattr(model_notice, "system_is_english", lambda: is_english)
    window = launch()
    notice = window.page("welcome").notice
    assert "download" not in words_in(window).lower()
    qtbot.waitUntil(lambda: bool(window.context.index.status) and notice.multilingual.isHidden() == is_english)
    assert "download" not in words_in(window).lower()
    assert spaces.model_settings(palace.store).chosen == DEFAULT_MODEL
    palace.service.start()  # The window has asked for it, and only one that is up can be stopped afterwards.
    if not is_english:
        notice.multilingual.click()
        qtbot.waitUntil(lambda: "128 MB" in notice.words.text(), timeout=30_000)
