import pytest

from palazzo_app.controllers.global_shortcut.keys import parse


@pytest.mark.parametrize("keys", ["Ctrl+Shift+Space", "Alt+Space", "Meta+K", "Ctrl+Alt+7", "Ctrl+F9"])
def test_a_combination_is_taken(keys):
    assert parse(keys).key == keys.rpartition("+")[2]


@pytest.mark.parametrize(
    "keys", ["", "K", "Shift+K", "F5", "Ctrl+C", "Alt+F4", "Ctrl+Alt+É", "Ctrl+Alt++", "Num+Alt+1"]
)
def test_keys_that_other_programs_need_are_refused(keys):
    assert parse(keys) is None


def test_a_desktop_that_allows_no_shortcut_is_given_the_command(launch, qapp):
    page = launch().page("settings")
    (section,) = (each for each in page.sections if hasattr(each, "copy_command"))
    section.copy_command.click()
    assert qapp.clipboard().text().endswith(" quick") and section.keys.isHidden()
