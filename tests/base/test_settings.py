import pytest

from palazzo import Palace, PalaceError
from palazzo.base.settings import Preferences, UserSettings
from palazzo.store.settings import Profile
from tests.palaces import InternalPalace


def test_a_palace_setting_is_seen_by_every_opener(palace):
    with InternalPalace.open(palace.store.folder) as other:
        assert other.settings.read(Profile).about_me == ""
        palace.settings.update(Profile, about_me="I keep bees 🐝")
        assert other.settings.read(Profile).about_me == "I keep bees 🐝"


@pytest.mark.parametrize("change", [{"appearance": "mauve"}, {"no_such_setting": 1}])
def test_a_wrong_setting_is_refused_and_changes_nothing(change):
    UserSettings().update(Preferences, appearance="dark")
    with pytest.raises(PalaceError):
        UserSettings().update(Preferences, **change)
    assert UserSettings().read(Preferences).appearance == "dark"


def test_the_environment_names_the_palace_before_the_setting(tmp_path, monkeypatch):
    UserSettings().update(Preferences, palace=str(tmp_path / "chosen"))
    Palace.open().close()
    monkeypatch.setenv("PALAZZO_PALACE", str(tmp_path / "named"))
    Palace.open().close()
    assert sorted(path.parent.name for path in tmp_path.rglob("palace.sqlite3")) == ["chosen", "named"]
