"""`kill -9` while encrypting, changing the password, writing and decrypting, in turn, on one palace."""

import json
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil

from benchmarks.fault_run.content import Counts, audit_texts, sentence, write_export
from benchmarks.fault_run.processes import Writer, command, wait_for
from palazzo.api import encryption
from palazzo.api.launching import is_encrypted
from palazzo.api.palace import Palace
from palazzo.base.errors import WrongPassword
from palazzo.maintenance.repair import doctor
from palazzo.store import layout
from palazzo.store.keys import key_file
from palazzo.store.keys.held_keys import published_agent

CHATS = 300
PASSWORDS = ("the first password", "the second password")
KINDS = ("encrypting", "changing the password", "writing", "decrypting")
# Every invented chat has it, and no file of an encrypted palace may.
KNOWN_WORD = b"apricot"


class EncryptionKills:
    def __init__(self, work: Path) -> None:
        self._work, self._folder = work, work / "palace"
        self._acknowledged = work / "acknowledged.jsonl"
        self._seconds: dict[str, float] = {}
        if not self._acknowledged.exists():
            self._import("start", CHATS)

    def close(self) -> None:
        if is_encrypted(self._folder):
            encryption.lock(self._folder)

    def trial(self, number: int, random: Random) -> Counts:
        """A command that ends before the signal does not count, and is run again."""
        kind, counts = KINDS[number % len(KINDS)], Counter[str]()
        while not counts[f"kills while {kind}"]:
            counts.update(self._attempt(kind, random))
        return counts

    def audit(self) -> Counts:
        self._unlock()
        return Counter({"texts acknowledged": len(self._texts())})

    def _attempt(self, kind: str, random: Random) -> Counts:
        password = self._prepare(encrypted=kind != "encrypting")
        was_killed = self._kill_writer(random) if kind == "writing" else self._kill_command(kind, password, random)
        counts = Counter({f"kills while {kind}": int(was_killed)})
        counts["kills that left a switch unfinished"] = layout.is_unfinished(self._folder)
        if random.random() < 0.5:  # As in a power cut, nothing is left to tidy up.
            self._kill_agent()
        now = self._unlock()
        counts["FAULT palaces that neither password opens"] = now is None
        has_switched = now != password if kind == "changing the password" else bool(now) != bool(password)
        counts[f"kills while {kind}, after it took effect"] = was_killed and has_switched
        counts.update(self._check())
        return counts

    def _prepare(self, *, encrypted: bool) -> str:
        """Bring the palace into this state, unlocked. Returns its password, which is empty for a plain one."""
        password = self._unlock() or ""
        if password and not encrypted:
            encryption.decrypt(self._folder, password)
        elif encrypted and not password:
            encryption.encrypt(self._folder, PASSWORDS[0], encryption.new_code())
        return (password or PASSWORDS[0]) if encrypted else ""

    def _kill_command(self, kind: str, password: str, random: Random) -> bool:
        """Kill it at a random moment of the time in which it changes files, which a first, whole run measures."""
        name = {"encrypting": "encrypt", "decrypting": "decrypt"}.get(kind, "password")
        line = password if name == "decrypt" else next(other for other in PASSWORDS if other != password)
        has_begun = self._key_is_being_written() if name == "password" else lambda: layout.is_unfinished(self._folder)
        arguments = command(self._folder, name, "--password-stdin")
        with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
            assert process.stdin
            process.stdin.write(line.encode())
            process.stdin.close()
            wait_for(lambda: has_begun() or process.poll() is not None, 0)
            began = time.monotonic()
            if kind in self._seconds:
                time.sleep(random.uniform(0, 1.1 * self._seconds[kind]))
                process.kill()
            else:
                wait_for(lambda: key_file.has_both_copies(self._folder) if name == "password" else not has_begun(), 0)
                self._seconds[kind] = time.monotonic() - began
        if process.returncode > 0:
            raise RuntimeError(f"`palazzo {name}` failed.")
        return process.returncode < 0

    def _key_is_being_written(self) -> Callable[[], bool]:
        copy = self._folder / layout.KEY_FILES[-1]
        before = copy.read_bytes()
        return lambda: copy.read_bytes() != before

    def _kill_writer(self, random: Random) -> bool:
        """Kill an assistant's server during a save, and an import during its work, together."""
        name, writer = f"{random.getrandbits(32):08x}", Writer(self._folder)
        export, _ = write_export(self._work / "exports", name, 40)
        log = Path(f"{self._folder / layout.ENCRYPTED_NAME}-wal")
        if not writer.save(first := sentence(f"{name} first")):
            self._acknowledge([first])
        written_at = log.stat().st_mtime_ns
        with subprocess.Popen(command(self._folder, "import", export), stdout=subprocess.DEVNULL) as importer:
            wait_for(lambda: log.stat().st_mtime_ns != written_at or importer.poll() is not None, 0.0005)
            writer.begin_saving(last := sentence(f"{name} last"))
            time.sleep(random.uniform(0, 0.08))
            importer.kill()
            writer.process.kill()
        if (writer.answer() or {}).get("success"):
            self._acknowledge([last])
        writer.close()
        self._import(name, 40)
        return importer.returncode < 0

    def _kill_agent(self) -> None:
        with suppress(psutil.NoSuchProcess):
            if (agent := published_agent(self._folder)) and str(self._folder) in psutil.Process(agent.pid).cmdline():
                psutil.Process(agent.pid).kill()
                time.sleep(0.05)

    def _unlock(self) -> str | None:
        """The password that opens it, which is empty for a plain palace. None if neither does."""
        if not is_encrypted(self._folder):
            return ""
        for password in PASSWORDS:
            with suppress(WrongPassword):
                encryption.unlock(self._folder, password)
                return password
        return None

    def _check(self) -> Counts:
        counts = Counter({"FAULT faults found by doctor": int(not doctor.examine(self._folder).healthy)})
        counts.update(audit_texts(self._folder, self._texts()))
        wait_for(lambda: not layout.is_unfinished(self._folder))
        if is_encrypted(self._folder):
            files = (path for path in self._folder.rglob("*") if path.is_file())
            counts["FAULT readable files"] = sum(KNOWN_WORD in path.read_bytes() for path in files)
        return counts

    def _import(self, name: str, chats: int) -> None:
        export, texts = write_export(self._work / "exports", name, chats)
        with Palace.open(self._folder) as palace:
            if not palace.import_paths([export]).failed:
                self._acknowledge(texts)

    def _acknowledge(self, texts: list[str]) -> None:
        with self._acknowledged.open("a", encoding="utf-8") as file:
            file.write(json.dumps(texts) + "\n")

    def _texts(self) -> set[str]:
        return {text for line in self._acknowledged.read_bytes().splitlines() for text in json.loads(line)}
