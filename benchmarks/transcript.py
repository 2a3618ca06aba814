"""Importing one line that was added to a 100 MB transcript of Claude Code's, against one added to a 1 MB transcript."""

import json
import os
import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path
from statistics import median

from benchmarks.measuring import seconds
from palazzo import Palace

LINE_BYTES = 2500


def lines() -> Iterator[str]:
    for number in count():
        role, parent = "assistant" if number % 2 else "user", f"u{number - 1}" if number else None
        said = " ".join(f"word{(number * 31 + at * at) % 5000}" for at in range(LINE_BYTES // 10))
        line = {"type": role, "uuid": f"u{number}", "parentUuid": parent, "sessionId": "s"}
        yield json.dumps(line | {"message": {"role": role, "content": said}}) + "\n"


def measure(folder: Path, megabytes: int) -> float:
    path, source, durations = folder / f"{megabytes}.jsonl", lines(), []
    with Palace.open(folder / f"palace-{megabytes}") as palace:
        for added in (megabytes * 10**6 // LINE_BYTES, *[1] * 15):
            with path.open("a", encoding="utf-8") as file:
                file.writelines(islice(source, added))
            durations.append(seconds(partial(palace.import_paths, path)))
    return median(durations[1:])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PALAZZO_MODELS"] = scratch
        large, small = (measure(Path(scratch), megabytes) for megabytes in (100, 1))
    print(f"{1000 * large:.0f} ms against {1000 * small:.0f} ms: {large / small:.2f}")
