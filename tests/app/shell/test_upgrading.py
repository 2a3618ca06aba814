from palazzo.store import migrations
from palazzo_app.components.dialogs import WaitingDialog
from palazzo_app.shell.upgrading import Upgrader
from tests.compatibility.test_old_palaces import unpacked


def test_only_an_older_palace_opens_behind_a_dialog(qtbot, tmp_path, monkeypatch):
    shown, show = [], WaitingDialog.exec
    monkeypatch.setattr(WaitingDialog, "exec", lambda dialog: shown.append(show(dialog)))
    unpacked(len(migrations.scripts()) - 1, tmp_path / "old")
    for folder, dialogs in (("new", 0), ("old", 1), ("old", 1)):
        with Upgrader().open(tmp_path / folder) as palace:
            assert len(shown) == dialogs
            assert bool(palace.search("heron", mode="keyword").results) == (folder == "old")
