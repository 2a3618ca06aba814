"""`kill -9` of the importer, the service and an MCP server in turn, on one palace, while an assistant saves."""

import json
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from random import Random

import psutil

from benchmarks.fault_run.content import Counts, audit_meaning, audit_texts, sentence, write_export
from benchmarks.fault_run.processes import Writer, command, wait_for
from palazzo.api.palace import Palace

CHATS = 40
SHARDS = 10  # One file this small would be a single transaction.
NOTES_MEANWHILE = 8


class Kills:
    def __init__(self, work: Path) -> None:
        self._work, self._folder = work, work / "palace"
        self._palace = Palace.open(self._folder)
        self._acknowledged = work / "acknowledged.jsonl"
        self._acknowledged.touch()
        self._bystander_lock = threading.Lock()
        self._bystander = Writer(self._folder)

    def close(self) -> None:
        self._bystander.close()
        self._palace._service.stop()
        self._palace.close()

    def trial(self, number: int, random: Random) -> Counts:
        kill = (self._kill_importer, self._kill_service, self._kill_writer)[number % 3]
        name = f"{random.getrandbits(32):08x}"
        with ThreadPoolExecutor(1) as pool:
            meanwhile = pool.submit(self._save_meanwhile, name)
            counts = kill(name, random)
            counts["FAULT saves of another assistant refused"] += meanwhile.result()
        counts.update(audit_texts(self._folder, self._all_acknowledged()))
        return counts

    def audit(self) -> Counts:
        counts = audit_meaning(self._folder)
        counts["texts acknowledged"] = len(self._all_acknowledged())
        counts.update(audit_texts(self._folder, self._all_acknowledged()))
        return counts

    def _kill_importer(self, name: str, random: Random) -> Counts:
        """Kill an import midway. One that ends before the signal does not count, and another is started."""
        counts: Counts = Counter()
        for attempt in count():
            export, texts = self._work / "exports" / f"{name}-{attempt}", []
            for shard in range(SHARDS):
                texts += write_export(export, f"{export.name}-{shard}", CHATS // SHARDS)[1]
            goal = self._chats() + random.randrange(CHATS)
            self._import_until(export, goal, random.uniform(0, 0.005), counts)
            half = "SELECT count(*) FROM rooms r WHERE conversation_id NOT NULL AND 3 != (SELECT count(*) FROM drawers"
            counts["FAULT chats stored in part"] += self._palace._store.value(f"{half} WHERE room_id = r.id)")
            receipt = self._palace.import_paths([export])
            counts["FAULT imports that did not resume"] += receipt.added + receipt.unchanged != CHATS
            self._acknowledge(*texts)
            if counts["kills of the importer"]:
                counts["kills of the importer with some chats stored and some not"] += 0 < receipt.added < CHATS
                break
        return counts

    def _import_until(self, export: Path, chats: int, delay: float, counts: Counts) -> None:
        with subprocess.Popen(command(self._folder, "import", export), stdout=subprocess.DEVNULL) as importer:
            wait_for(lambda: self._chats() > chats or importer.poll() is not None, 0.0005)
            time.sleep(delay)
            importer.kill()
        counts["kills of the importer"] += importer.returncode < 0
        counts["FAULT imports that failed"] += importer.returncode > 0

    def _kill_service(self, name: str, random: Random) -> Counts:
        """Kill the service after a random delay, which in most trials starts at a write to ChromaDB."""
        process = psutil.Process(self._palace._service.start().pid)
        if str(self._palace.folder) not in process.cmdline():
            raise RuntimeError("That service is not this run's.")
        export, texts = write_export(self._work / "exports", name, CHATS)
        failed = self._palace.import_paths([export]).failed
        self._acknowledge(*texts)
        if random.random() < 0.6:
            since = time.time()
            wait_for(lambda: self._is_writing_index(since) or self._is_idle(since))
            time.sleep(random.uniform(0, 0.1))
        else:
            time.sleep(random.uniform(0, 2))
        process.kill()
        in_write = self._is_writing_index(0)
        wait_for(lambda: self._palace._service.running() is None or not process.is_running())
        return Counter(
            {
                "kills of the service": 1,
                "kills of the service with ChromaDB half written": int(in_write),
                "FAULT imports that failed": len(failed),
            }
        )

    def _kill_writer(self, name: str, random: Random) -> Counts:
        writer, took, refused = Writer(self._folder), 0.0, 0
        for number in range(random.randint(2, 6)):
            began = time.monotonic()
            refused += self._save(writer, sentence(f"{name} note {number}"))
            took = time.monotonic() - began
        last = sentence(f"{name} last")
        writer.begin_saving(last)
        time.sleep(random.uniform(0, took))
        writer.process.kill()
        answer = writer.answer()
        writer.close()
        is_stored = bool(self._palace._store.rows("SELECT 1 FROM drawers WHERE text = ?", last))
        with self._bystander_lock:
            refused += bool(self._bystander.save(last))  # A client that got no answer tries again.
        self._acknowledge(last)
        return Counter(
            {
                "kills of an MCP server": 1,
                "kills of an MCP server before its answer": int(answer is None),
                "kills of an MCP server between its commit and its answer": int(answer is None and is_stored),
                "FAULT acknowledged texts lost": int(answer is not None and not is_stored),
                "FAULT saves refused": refused,
            }
        )

    def _save_meanwhile(self, name: str) -> int:
        refused = 0
        for number in range(NOTES_MEANWHILE):
            time.sleep(0.15)
            with self._bystander_lock:
                refused += self._save(self._bystander, sentence(f"{name} meanwhile {number}"))
        return refused

    def _save(self, writer: Writer, text: str) -> bool:
        """Save a text through an MCP server. Returns whether that was refused."""
        if error := writer.save(text):
            print(error, flush=True)
        else:
            self._acknowledge(text)
        return bool(error)

    def _chats(self) -> int:
        return int(self._palace._store.value("SELECT count(conversation_id) FROM rooms"))

    def _is_writing_index(self, since: float) -> bool:
        try:
            files = (self._folder / "index").glob("chroma-*/chroma.sqlite3")
            return any(f.stat().st_mtime > since and not f.parent.with_suffix(".seal").exists() for f in files)
        except FileNotFoundError:  # It is being rebuilt.
            return False

    def _is_idle(self, since: float) -> bool:
        return any(self._folder.glob("index/*.seal")) and time.time() > since + 20

    def _acknowledge(self, *texts: str) -> None:
        with self._acknowledged.open("ab", buffering=0) as file:
            file.write(json.dumps(texts).encode() + b"\n")

    def _all_acknowledged(self) -> set[str]:
        lines = self._acknowledged.read_bytes().splitlines()
        return {text for line in lines if line.endswith(b"]") for text in json.loads(line)}
