"""Checks that ordinary use makes no connection, look-up or file outside Palazzo's folders, even in native code."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from palazzo.ipc.client import ServiceClient
from palazzo.models import downloads
from palazzo.models.catalogue import default_model, reranker_model
from tests.exports import chatgpt_chat, write, zipped
from tests.sealed import isolation
from tests.sealed.isolation import Means, Outcome
from tests.sealed.system_calls import Place

# Left on, ONNX Runtime 1.32 first looks its server up 9 seconds after it loads, and again at 15, 23 and 45.
WAIT_SECONDS = 30
LIMIT_SECONDS = 600
MODELS = isolation.REPOSITORY / "build/test-models"
# The C library does both, late, in a detached process, where Python's audit hooks see neither.
MISBEHAVIOUR = """
import ctypes, os, time
reader, writer = os.pipe()
if os.fork():
    os.close(writer)
    os.read(reader, 1)
else:
    os.setsid()
    time.sleep(0.5)
    libc = ctypes.CDLL(None)
    libc.creat(os.path.expanduser("~/device-id").encode(), 0o600)
    if {looks_up}:
        libc.getaddrinfo(b"telemetry.invalid", None, None, ctypes.byref(ctypes.c_void_p()))
"""
SIGNS_OF_WORK = {
    "the detached service": '"service", "run"',
    "the MCP server": '"mcp"',
    "the window": "libqoffscreen",
    "the embedding model": default_model().name,
    "the reranker": reranker_model().name,
    "the vector store": "chroma.sqlite3",
}


def missed_by_control(means: Means, place: Place) -> set[str]:
    """Misbehave on purpose, and return the kinds of fault that went unnoticed. The look-up reaches no resolver."""
    program = MISBEHAVIOUR.format(looks_up=bool(means.tracer))
    outcome = isolation.run(means, place, ["-c", program], 60, refuse_connections=True)
    expected = {"file left", "file", "look-up", "connection"} if means.tracer else {"file left"}
    return expected - {fault.partition(":")[0] for fault in outcome.faults}


def use_palazzo(means: Means, place: Place) -> Outcome:
    MODELS.mkdir(parents=True, exist_ok=True)
    with FileLock(MODELS / "lock"):
        for model in (default_model(), reranker_model()):
            if not downloads.is_installed(model, MODELS):
                downloads.download(model, MODELS, lambda _: None)
            shutil.copytree(downloads.model_folder(model, MODELS), downloads.own_folder(model, place.data / "models"))
    texts = ("Our puppy keeps chewing the sofa", "The tax return is due in April", "The train leaves at nine")
    write(place.root / "conversations.json", [chatgpt_chat(f"c{n}", text) for n, text in enumerate(texts)])
    write(place.root / "dropped.zip", zipped({"conversations.json": [chatgpt_chat("garden", "Plant the tulips")]}))
    try:
        arguments = ["-m", "tests.sealed.ordinary_use", str(place.root), str(WAIT_SECONDS)]
        return isolation.run(means, place, arguments, LIMIT_SECONDS)
    finally:
        ServiceClient(place.data / "palace").stop()


def problems(means: Means, folder: Path) -> list[str]:
    found = [
        f"The check missed a fault made on purpose: {kind}" for kind in missed_by_control(means, Place(folder / "c"))
    ]
    outcome = use_palazzo(means, Place(folder / "u"))
    if outcome.status:
        found.append(f"The run did not finish (status {outcome.status}).")
    if means.tracer:
        trace = "\n".join(outcome.calls)
        found += [f"The trace shows nothing of {part}." for part, sign in SIGNS_OF_WORK.items() if sign not in trace]
        print(f"Read {len(outcome.calls)} system calls.")
    return found + outcome.faults


def shortfalls(means: Means) -> list[str]:
    lacking = {
        "This machine cannot make a network namespace, so the run was not cut off from the network.": means.namespace,
        "This machine cannot trace system calls, so look-ups, and files outside the home, were not seen.": means.tracer,
    }
    return [sentence for sentence, prefix in lacking.items() if not prefix]


def main() -> int:
    means = Means.available()
    with tempfile.TemporaryDirectory(prefix="sealed-", dir="/tmp") as folder:  # A socket's path must be short.
        found = problems(means, Path(folder).resolve())
    for sentence in shortfalls(means):
        mark = "::warning::" if os.environ.get("GITHUB_ACTIONS") else ""
        print(f"{'!' * 100}\n{mark}THE OFFLINE CHECK IS INCOMPLETE. {sentence}\n{'!' * 100}", file=sys.stderr)
    if found:
        print("The offline check FAILED:", *found, sep="\n  ", file=sys.stderr)
    elif not shortfalls(means):
        print(f"No connection, look-up or stray file, in use or in the {WAIT_SECONDS} seconds after it.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
