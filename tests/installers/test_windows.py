"""What only Windows does differently. These run there, and under Wine."""

import json
import os
import subprocess
import sys
import threading
from contextlib import closing

import numpy as np
import psutil
import pytest

from palazzo.api.recovery import move
from palazzo.base import disk
from palazzo.indexing.backends.chroma import ChromaBackend
from palazzo.integrations.connections.catalogue import ASSISTANTS
from palazzo.integrations.connections.connector import Connector
from palazzo.ipc import endpoint
from tests.exports import chatgpt_chat, import_chats, write
from tests.waiting import wait_for

if sys.platform != "win32":
    pytest.skip("They are about Windows", allow_module_level=True)

import win32api
import win32job
import win32security

from palazzo.base import windows_security


def test_chroma_writes_its_index_under_a_chinese_name_and_can_be_removed_at_once(tmp_path):
    vectors = np.random.default_rng(1).normal(size=(4100, 8)).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    with closing(ChromaBackend(folder := tmp_path / "张三" / "index")) as chroma:
        chroma.upsert(np.arange(1, len(vectors) + 1), vectors)
    assert [path.stat().st_size > 0 for path in folder.glob("*/data_level0.bin")] == [True]
    chroma = ChromaBackend(folder)
    assert chroma.nearest(vectors[6], 1) == [7]
    chroma.destroy()
    assert not folder.exists()


def test_redirected_text_is_utf_8(palace, cli):
    import_chats(palace, chatgpt_chat("a", "红烧肉要放冰糖"))
    assert "红烧肉" in cli("search", "冰糖").stdout


def test_a_folder_that_refuses_writes_fails_at_once(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    with monkeypatch.context() as patch:  # Wine enforces no permissions, and `os.access` sees none anywhere.
        patch.setattr(os, "open", refuse)
        patch.setattr(os, "mkdir", refuse)
        assert not disk.may_write_in(tmp_path)
        for attempt in (lambda: disk.write_atomically(tmp_path / "a", b""), lambda: disk.new_folder(tmp_path)):
            with pytest.raises(PermissionError):
                attempt()
    assert disk.may_write_in(tmp_path) and not list(tmp_path.iterdir())


def test_a_file_is_replaced_once_a_scanner_lets_go_of_it(tmp_path):
    scanner = write(tmp_path / "file", "old").open("rb")
    threading.Timer(0.3, scanner.close).start()
    disk.write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


def test_a_palace_moves_back_to_a_folder_whose_file_is_still_open(palace, tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "SHARING_SECONDS", 0.2)
    import_chats(palace, chatgpt_chat("a", "a heron"))
    old = palace.folder
    assert move(move(old, tmp_path / "new").folder, old).folder == old
    assert palace.search("heron").results and palace.backups.inventory().unchecked == []


def test_a_new_folder_admits_only_the_user_and_the_system(tmp_path):
    folder = disk.make_private_folder(tmp_path / "private")
    rules = win32security.GetFileSecurity(str(folder), win32security.DACL_SECURITY_INFORMATION)
    rules = rules.GetSecurityDescriptorDacl()
    admitted = {win32security.ConvertSidToStringSid(rules.GetAce(at)[2]) for at in range(rules.GetAceCount())}
    assert admitted == {win32security.ConvertSidToStringSid(windows_security.user_sid()), "S-1-5-18"}


def test_a_later_python_finds_the_same_service(monkeypatch):
    class Folder:
        def __init__(self, device):
            self.stat = lambda: os.stat_result((0, 77, device, *[0] * 7))

    assert endpoint._identity(Folder(0x1234_5678_9ABC_DEF0)) == endpoint._identity(Folder(0x9ABC_DEF0))


def test_a_hook_whose_arguments_were_dropped_saves_the_chat_and_opens_no_window(palace, tmp_path):
    Connector(palace.folder).switch_hooks(ASSISTANTS["claude-code"], auto_save=True)
    line = {"type": "user", "uuid": "u", "sessionId": "s", "message": {"role": "user", "content": "the axolotl"}}
    event = {"hook_event_name": "Stop", "transcript_path": str(write(tmp_path / "s.jsonl", json.dumps(line) + "\n"))}
    bare = [sys.executable, "-m", "palazzo"]
    assert json.loads(subprocess.check_output(bare, input=json.dumps(event).encode(), timeout=120)) == {}
    wait_for(lambda: palace.search("axolotl", mode="keyword").results)


@pytest.mark.parametrize("may_leave", [True, False])
def test_the_service_starts_inside_a_clients_job_and_leaves_it_if_it_may(palace, may_leave):
    job, kind = win32job.CreateJobObject(None, ""), win32job.JobObjectExtendedLimitInformation
    limits = win32job.QueryInformationJobObject(job, kind)
    limits["BasicLimitInformation"]["LimitFlags"] = win32job.JOB_OBJECT_LIMIT_BREAKAWAY_OK * may_leave
    win32job.SetInformationJobObject(job, kind, limits)
    program = "import sys, palazzo; input(); palazzo.Palace.open(sys.argv[1]).index.start_service()"
    with subprocess.Popen([sys.executable, "-c", program, palace.folder], stdin=subprocess.PIPE) as client:
        win32job.AssignProcessToJobObject(job, win32api.OpenProcess(0x1F0FFF, False, client.pid))
        client.communicate(b"\n", timeout=120)
    service = psutil.Process(palace.service.running().pid)
    assert bool(win32job.IsProcessInJob(win32api.OpenProcess(0x400, False, service.pid), job)) != may_leave


def test_each_windows_service_gets_a_pipe_and_a_token_of_its_own():
    first, second = endpoint.new_endpoint(), endpoint.new_endpoint()
    assert first.address.startswith("\\\\.\\pipe\\palazzo-")
    assert first.address != second.address
    assert first.token != second.token
    assert first.token not in first.address
