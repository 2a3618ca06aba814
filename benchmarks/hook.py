"""How long an assistant waits for the auto-save hook, as a ratio to a bare Python start."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measuring import seconds
from palazzo.base.processes import console_command
from palazzo.ipc.client import ServiceClient

LIMIT = 3


def timed(command: list[str], event: bytes) -> float:
    return seconds(lambda: subprocess.run(command, input=event, capture_output=True, check=True))


def measure(folder: Path, rounds: int, *, service_runs: bool) -> float:
    palace, transcript = folder / "palace", folder / "session.jsonl"
    line = {"type": "user", "uuid": "u", "parentUuid": None, "sessionId": "s", "message": {"content": "Hello"}}
    transcript.write_text(json.dumps(line) + "\n", encoding="utf-8")
    event = json.dumps({"hook_event_name": "Stop", "transcript_path": str(transcript)}).encode()
    hook = [*console_command(), "hook", "claude-code", "--palace", str(palace), "--models", str(folder / "no models")]
    service, bare, hooked = ServiceClient(palace), [], []
    for _ in range(rounds + 1):
        bare.append(timed([sys.executable, "-c", "pass"], event))
        hooked.append(timed(hook, event))
        while not service.running():
            time.sleep(0.05)
        if not service_runs:
            service.stop()
    service.stop()
    python, own = statistics.median(bare[1:]), statistics.median(hooked[1:])
    state = "running" if service_runs else "to be started"
    print(f"Service {state}: hook {own * 1000:.0f} ms, bare Python {python * 1000:.0f} ms, ratio {own / python:.2f}")
    return own / python


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        ratios = [measure(Path(folder), 60, service_runs=True), measure(Path(folder), 9, service_runs=False)]
    sys.exit(max(ratios) > LIMIT)


if __name__ == "__main__":
    main()
