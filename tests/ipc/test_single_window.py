import json
import os
import shutil
import subprocess
import sys
from multiprocessing.connection import Client
from pathlib import Path

import pytest

from palazzo.base.errors import InvalidRequest, PalaceError
from palazzo.ipc import single_window
from palazzo.ipc.single_window import Launch, claim, hand_over, listening


@pytest.fixture
def received(palace):
    launches = []
    lock = claim(palace.store.folder, Launch())
    with listening(palace.store.folder, launches.append):
        yield launches
    lock.release()


def test_later_launches_hand_over_full_paths_and_need_no_display(cli, received, tmp_path):
    for arguments in (["open", "my chats.zip"], ["quick"], ["open", "--hidden"], []):
        assert cli(*arguments, cwd=tmp_path, env=os.environ | {"QT_QPA_PLATFORM": "none"}).returncode == 0
    assert received == [
        Launch("window", (str(tmp_path / "my chats.zip"),)),
        Launch("quick"),
        Launch("hidden"),
        Launch(),
    ]


def test_the_loser_of_a_race_hands_over_any_file_name(palace, received, tmp_path):
    launch = Launch("window", (str(tmp_path / "caf\udce9.json"),))
    assert claim(palace.store.folder, launch) is None
    assert received == [launch]


def test_a_copy_of_a_palace_does_not_reach_the_original_s_window(palace, received, tmp_path):
    (tmp_path / "copy").mkdir()
    shutil.copy(palace.store.folder / "window.json", tmp_path / "copy")
    assert not hand_over(tmp_path / "copy", Launch())
    assert received == []


def test_only_sound_requests_with_the_token_are_taken(palace, received):
    first = json.loads((palace.store.folder / "window.json").read_text("utf-8"))
    if sys.platform != "win32":
        assert Path(first["address"]).parent.stat().st_mode & 0o077 == 0
    for token, show, paths in (("guess", "quick", []), (first["token"], "x", []), (first["token"], "quick", ["a"])):
        with Client(first["address"]) as connection:
            request = {"token": token, "call": "launch", "arguments": {"show": show, "paths": paths}}
            connection.send_bytes(json.dumps(request).encode())
            connection.poll(10)
    assert received == []
    with pytest.raises(InvalidRequest, match="Open their folder"):
        Launch("window", (str(palace.store.folder),) * (single_window.MOST_PATHS + 1))


def test_a_crash_does_not_block_the_next_launch(palace):
    folder = palace.store.folder
    script = """
import os, pathlib, sys
from palazzo.ipc.single_window import *
folder = pathlib.Path(sys.argv[1])
with claim(folder, Launch()), listening(folder, print):
    os._exit(0)
"""
    subprocess.run([sys.executable, "-c", script, folder], check=True, env=os.environ | {"TMPDIR": str(folder.parent)})
    assert (folder / "window.json").exists()
    assert not hand_over(folder, Launch())
    launches = []
    with claim(folder, Launch()), listening(folder, launches.append):
        assert hand_over(folder, Launch("quick"))
    assert launches == [Launch("quick")]


def test_a_first_window_that_never_answers_is_reported(palace, monkeypatch):
    monkeypatch.setattr(single_window, "TURN_SECONDS", 0.2)
    with claim(palace.store.folder, Launch()), pytest.raises(PalaceError, match="does not answer"):
        claim(palace.store.folder, Launch())


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a screen.")
@pytest.mark.parametrize("screen", [{}, {"QT_QPA_PLATFORM": "missing"}])
def test_with_no_display_there_is_a_sentence(cli, screen):
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and not key.startswith("QT_")}
    run = cli("open", env=bare | screen)
    assert run.returncode == 1
    assert run.stderr.startswith("The window cannot open, because")
    assert run.stderr.count("\n") == 1


def test_a_refusal_by_the_first_window_keeps_its_code(palace):
    with claim(palace.store.folder, Launch()), listening(palace.store.folder, lambda _: Launch("window", ("a",))):
        with pytest.raises(PalaceError, match="only full paths") as refusal:
            hand_over(palace.store.folder, Launch())
        assert refusal.value.code == "service.relative_path"
