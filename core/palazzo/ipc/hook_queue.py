# Importing pathlib would cost a hook as much as all its work.
# ruff: noqa: PTH103, PTH105, PTH110, PTH118
"""The queue between hooks and the service: a small file for each time that a transcript changed."""

import json
import os
import time

QUEUE_FOLDER = "hook-queue"
NOTE_SUFFIX = ".json"
# The palace's settings are out of a hook's reach, so this file in the queue stands for "not silent".
ANNOUNCE_FILE = "announce"


def enqueue(palace: str, assistant: str, transcript: str) -> None:
    queue = os.path.join(palace, QUEUE_FOLDER)
    for folder in (palace, queue):
        os.makedirs(folder, mode=0o700, exist_ok=True)
    draft = os.path.join(queue, f"{time.time_ns()}-{os.getpid()}")
    with open(draft, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
        file.write(json.dumps({"assistant": assistant, "transcript": transcript}).encode())
    os.replace(draft, draft + NOTE_SUFFIX)


def is_announced(palace: str) -> bool:
    return os.path.exists(os.path.join(palace, QUEUE_FOLDER, ANNOUNCE_FILE))
