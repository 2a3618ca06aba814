import json

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel, QPushButton

from palazzo.integrations.activity import Activity
from palazzo.integrations.permissions import Access, Permissions
from tests.app.connecting import open_connect_dialog
from tests.exports import chatgpt_chat, import_chats, write


@pytest.fixture
def show(qtbot, launch):
    def show_tab(name):
        window = launch()
        window.show_page("assistants")
        page = window.page("assistants")
        page.show_tab(tab := getattr(page, name))
        return tab

    return show_tab


@pytest.fixture
def drawer(palace):
    import_chats(palace, chatgpt_chat("a", "Prune the <b>quince</b>", "In winter", title="Fruit & nuts"), wing="Garden")
    return palace.rooms.drawers(palace.rooms.list()[0].room_id)[0]


def words(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def press(widget, text):
    next(each for each in widget.findChildren(QPushButton) if each.isVisible() and each.text() == text).click()


def test_an_assistant_is_connected_set_up_and_disconnected(qtbot, show, palace, home):
    config = write(home / ".codex/config.toml", "# mine\n")
    tab = show("connections")
    card = tab.cards["codex"]
    qtbot.waitUntil(card.connect_button.isVisible)
    assert "Cursor" in tab.missing.text() and "Codex" not in tab.missing.text()
    dialog = open_connect_dialog(qtbot, card.connect_button)
    dialog.writes.click()
    dialog.go_button.click()
    qtbot.waitUntil(card.connected.isVisible)
    assert "mcp_servers.palazzo" in config.read_text("utf-8") and "Restart Codex" in card.note.text()
    card.test_button.click()
    qtbot.waitUntil(lambda: "It works" in card.note.text(), timeout=60_000)
    for key in ("write", "essential", "wake_up", "auto_save"):
        with qtbot.waitSignal(card.options[key].saved):
            card.options[key].switch.click()
    assert Permissions(palace.store).access("codex") == Access(read_only=True, essential=True)
    assert json.loads((home / ".codex/hooks.json").read_bytes())["hooks"].keys() >= {"Stop", "SessionStart"}
    assert "/hooks" in card.note.text()
    card.disconnect_button.click()
    qtbot.waitUntil(card.connect_button.isVisible)
    qtbot.waitUntil(lambda: not card.options["auto_save"].isVisible())
    assert config.read_text("utf-8") == "# mine\n"


def test_connecting_first_shows_what_it_will_see_and_lets_things_be_hidden(qtbot, show, palace, home, drawer):
    import_chats(palace, chatgpt_chat("b", "My scan is on Friday"), chatgpt_chat("c", "It was clear"), wing="Health")
    config = write(home / ".codex/config.toml", "# mine\n")
    card = show("connections").cards["codex"]
    qtbot.waitUntil(card.connect_button.isVisible)
    dialog = open_connect_dialog(qtbot, card.connect_button)
    assert "3 conversations" in dialog.summary.text() and "Nothing is private" in dialog.summary.text()
    assert not dialog.writes.isChecked() and dialog.masking.switch.isChecked()
    dialog.cancel_button.click()
    assert config.read_text("utf-8") == "# mine\n"

    dialog = open_connect_dialog(qtbot, card.connect_button)
    dialog.wings.options["Health"].switch.click()
    dialog.go_button.click()
    qtbot.waitUntil(card.connected.isVisible)
    assert {wing.name: wing.private for wing in palace.wings.list()} == {"Garden": False, "Health": True}
    assert Permissions(palace.store).access("codex").read_only


def test_every_wing_can_be_hidden_before_connecting(qtbot, show, palace, drawer):
    import_chats(palace, chatgpt_chat("b", "My scan is on Friday"), wing="Health")
    dialog = open_connect_dialog(qtbot, show("connections").copy_button)
    dialog.hide_all.click()
    qtbot.waitUntil(lambda: "Hidden from it: 2 conversations" in dialog.summary.text())
    assert all(wing.private for wing in palace.wings.list())


def test_a_broken_file_is_explained_and_a_failed_switch_springs_back(qtbot, show, home):
    config = write(home / ".cursor/mcp.json", "{")
    card = show("connections").cards["cursor"]
    qtbot.waitUntil(lambda: "line 1" in words(card))
    config.unlink()
    open_connect_dialog(qtbot, card.connect_button).go_button.click()
    qtbot.waitUntil(card.connected.isVisible)
    assert not card.problem.isVisible()
    write(home / ".cursor/hooks.json", "[")
    with qtbot.waitSignal(card.options["auto_save"].settled):
        card.options["auto_save"].switch.click()
    assert not card.options["auto_save"].switch.isChecked() and "hooks.json" in words(card.window().error_bar)


def test_any_other_assistant_gets_settings_to_paste(qtbot, show, palace):
    tab = show("connections")
    dialog = open_connect_dialog(qtbot, tab.copy_button)
    dialog.writes.setChecked(False)
    dialog.go_button.click()
    qtbot.waitUntil(tab.snippet.isVisible)
    assert Permissions(palace.store).access("other").read_only
    assert str(palace.store.folder) in json.loads(QGuiApplication.clipboard().text())["mcpServers"]["palazzo"]["args"]


def test_the_last_of_quick_clicks_decides_a_wings_privacy(qtbot, show, palace, drawer):
    tab = show("privacy")
    qtbot.waitUntil(lambda: "Garden" in tab.wings)
    for clicks in (1, 2):
        with qtbot.waitSignal(tab.wings["Garden"].saved):
            for _ in range(clicks):
                tab.wings["Garden"].switch.click()
        assert palace.wings.list()[0].private


def test_folders_are_allowed_and_removed(qtbot, show, palace, home):
    tab = show("privacy")
    tab.allow(home)
    qtbot.waitUntil(lambda: any(button.isVisible() for button in tab.remove_buttons.values()))
    assert Permissions(palace.store).may_import(home / "notes.md")
    press(tab, "Remove")
    qtbot.waitUntil(lambda: "None yet" in words(tab))
    assert not Permissions(palace.store).may_import(home / "notes.md")


def test_activity_says_who_received_what_and_opens_the_room(qtbot, show, palace, drawer):
    tab = show("activity")
    qtbot.waitUntil(tab.empty.isVisible)
    Activity(palace.store).record("claude-code", "search", "<i>fruit</i>", [drawer.drawer_id])
    tab.load()
    qtbot.waitUntil(lambda: "Searched for “<i>fruit</i>”" in words(tab))
    assert "Claude Code" in words(tab) and "Received 1 message" in words(tab)
    with qtbot.waitSignal(tab.context.place_requested) as opened:
        press(tab, "Fruit && nuts")
    assert (opened.args[0].drawer_id, tab.window().page_key) == (drawer.drawer_id, "conversation")
