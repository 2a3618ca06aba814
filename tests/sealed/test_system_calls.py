"""The offline check notices what it is there to notice. The check itself is `.ci/sealed`."""

import sys
from pathlib import Path

import pytest

from tests.sealed import check, isolation
from tests.sealed.isolation import Means
from tests.sealed.system_calls import Place, faults

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It reads Linux's system calls")

OWN = "/r/home/.local/share/palazzo"


@pytest.mark.parametrize(
    ("call", "kind"),
    [
        (
            'connect(8<socket:[1]>, {sa_family=AF_INET, sin_addr=inet_addr("192.0.2.1")}, 16) = -1 ENETUNREACH',
            "connection",
        ),
        ('sendto(8<socket:[1]>, "x", 1, 0, {sa_family=AF_INET6, sin6_port=htons(53)}, 28) = 1', "connection"),
        ('connect(8<socket:[1]>, {sa_family=AF_UNIX, sun_path="/run/dbus/system_bus_socket"}, 110) = 0', "connection"),
        ('connect(8<socket:[1]>, {sa_family=AF_UNIX, sun_path=@"abstract"}, 110) = 0', "connection"),
        ('openat(AT_FDCWD</>, "/etc/resolv.conf", O_RDONLY|O_CLOEXEC) = 3</etc/resolv.conf>', "look-up"),
        ('openat(AT_FDCWD</>, "/var/id", O_WRONLY|O_CREAT, 0666) = -1 EACCES', "file"),
        ('openat(6</r/home/.cache>, "id", O_RDWR|O_CREAT, 0600) = 7</r/home/.cache/id>', "file"),
        (f'openat(AT_FDCWD</>, "{OWN}/../id", O_WRONLY) = 3', "file"),
        (f'rename("{OWN}/draft", "/r/home/id") = 0', "file"),
        ('mkdir("/r/home/.cache", 0700) = 0', "file"),
        ('mkdir("relative", 0700) = 0', "file"),
        ("io_uring_setup(8, {flags=0}) = 3", "untraceable"),
        ('connect(8<socket:[1]>, {sa_family=AF_UNIX, sun_path="/r/tmp/palazzo-ab_1/socket"}, 110) = 0', None),
        (f'openat(4<{OWN}>, "\\303\\251", O_RDWR|O_CREAT, 0600) = 7', None),
        ('openat(AT_FDCWD</>, "/usr/lib/libc.so.6", O_RDONLY) = 3', None),
        ('mkdir("/r/home/.local", 0777) = 0', None),
    ],
)
def test_each_call_is_judged(call, kind):
    assert [fault.partition(":")[0] for fault in faults([call], Place(Path("/r")))] == ([kind] if kind else [])


@pytest.mark.parametrize("lacking", ["nothing", "namespace", "tracer"])
def test_native_misbehaviour_is_caught_with_whatever_the_machine_allows(tmp_path, lacking):
    full = Means.available()
    means = Means([] if lacking == "namespace" else full.namespace, [] if lacking == "tracer" else full.tracer)
    assert check.missed_by_control(means, Place(tmp_path)) == set()
    assert len(check.shortfalls(means)) == [means.namespace, means.tracer].count([])


def test_the_run_inherits_nothing_that_would_hide_a_fault(tmp_path, monkeypatch):
    hiding = ("ORT_DISABLE_TELEMETRY", "HF_HUB_OFFLINE", "HTTPS_PROXY", "CI")
    for name in hiding:
        monkeypatch.setenv(name, "1")
    program = f"import os, tests.sealed.ordinary_use; assert not os.environ.keys() & {set(hiding)}"
    assert isolation.run(Means([], []), Place(tmp_path), ["-c", program], 60).status == 0
