"""Running a command in an empty network namespace, under strace, with nothing inherited."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tests.sealed.system_calls import TRACED, Place, faults

REPOSITORY = Path(__file__).parents[2]
_NAMESPACES = (
    ["unshare", "--net"],
    ["unshare", "--net", "--map-current-user"],
    ["unshare", "--net", "--map-root-user"],
)
_STRACE = ["strace", "--follow-forks", "-qq", "--decode-fds=path", "-s", "200", "-e", f"trace={TRACED}"]
# The kernel counts each namespace's attempts to reach an address that has no route. This needs no trace.
_COUNTED = ["sh", "-c", '"$@"; status=$?; cat /proc/net/snmp /proc/net/snmp6 > "$0" 2> /dev/null; exit $status']


@dataclass(frozen=True)
class Means:
    """Prefixes for a command. One is empty where this machine does not allow it."""

    namespace: list[str]
    tracer: list[str]

    @classmethod
    def available(cls) -> "Means":
        namespace = next(filter(_works, _NAMESPACES), [])
        # The filter spares the calls that are not traced, which would otherwise slow the run several times over.
        tracers = ([*_STRACE, "--seccomp-bpf"], _STRACE)
        return cls(namespace, next((tracer for tracer in tracers if _works([*namespace, *tracer])), []))


@dataclass(frozen=True)
class Outcome:
    status: int
    faults: list[str]
    calls: list[str]


def environment(place: Place) -> dict[str, str]:
    """A desktop's few variables. Libraries keep quiet when they find CI, a proxy, or a switch for being offline."""
    return {
        "HOME": str(place.home),
        "TMPDIR": str(place.temporary),
        "PATH": os.defpath,
        "LANG": "C.UTF-8",
        "QT_QPA_PLATFORM": "offscreen",
        "PYTHONPATH": str(REPOSITORY),
    }


def run(
    means: Means, place: Place, arguments: list[str], seconds: float, *, refuse_connections: bool = False
) -> Outcome:
    """Run Python. The trace lasts until its last descendant has gone, detached or not."""
    traces, counters = place.root / "traces", place.root / "counters"
    for folder in (place.home, place.temporary, traces):
        folder.mkdir(parents=True, exist_ok=True)
    refusal = ["-e", "inject=connect:error=ENETUNREACH"] if refuse_connections else []
    command = [
        *(means.namespace and [*means.namespace, *_COUNTED, str(counters)]),
        *(means.tracer and [*means.tracer, *refusal, "--output-separately", "-o", str(traces / "process")]),
        *(sys.executable, *arguments),
    ]
    with subprocess.Popen(command, cwd=place.home, env=environment(place), start_new_session=True) as process:
        try:
            process.wait(seconds)
        except subprocess.TimeoutExpired:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    calls = [line for trace in traces.iterdir() for line in trace.read_text(errors="replace").splitlines()]
    return Outcome(process.returncode, [*faults(calls, place), *place.stray_files(), *_unrouted(counters)], calls)


def _unrouted(counters: Path) -> list[str]:
    rows = [line.split() for line in counters.read_text("utf-8").splitlines()] if counters.exists() else []
    values = dict(zip(*rows[:2], strict=True)) | dict(row for row in rows if len(row) == 2)
    attempts = sum(int(values.get(name, 0)) for name in ("OutNoRoutes", "Ip6OutNoRoutes"))
    return [f"connection: the kernel counted {attempts} attempts to reach the network"] if attempts else []


def _works(prefix: list[str]) -> bool:
    with suppress(OSError):
        tried = subprocess.run([*prefix, "true"], env={"PATH": os.defpath}, capture_output=True, check=False)
        return tried.returncode == 0
    return False
