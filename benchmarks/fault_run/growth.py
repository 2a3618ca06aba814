"""Drawers added one by one, each in a transaction of its own, while the service indexes them."""

from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.fault_run.content import WORDS, Counts
from palazzo.api.palace import Palace
from palazzo.editing.adding import add_drawer
from palazzo.maintenance.repair import doctor
from palazzo.store import wal

DRAWERS = 60_000
# A vector of the default model takes 1,536 bytes in ChromaDB, before its links and its copy in the queue.
MOST_INDEX_BYTES_A_VECTOR = 4096


def one_by_one(work: Path, _number: int, random: Random) -> Counts:
    with Palace.open(work / "palace") as palace:
        try:
            palace._service.start()
            peak = 0
            for number in range(DRAWERS):
                text = " ".join(random.sample(WORDS, 4))
                add_drawer(palace._store, "Notes", f"Day {number // 100}", text, speaker="Assistant", repeat=True)
                peak = max(peak, wal.size(palace._store.path))
            status = palace.wait_until_indexed()
        finally:
            palace._service.stop()
        vectors = palace._store.value("SELECT count(*) FROM vectors")
    index = sum(path.stat().st_size for path in (work / "palace" / "index").rglob("*"))
    return Counter(
        {
            "drawers": status.drawers,
            "largest log, MB": peak // 2**20,
            "bytes of ChromaDB for each vector": index // vectors,
            "FAULT logs past their limit": int(peak > wal.MOST_BYTES),
            "FAULT indexes past their limit": int(index > vectors * MOST_INDEX_BYTES_A_VECTOR),
            "FAULT faults found by doctor afterwards": int(not doctor.examine(work / "palace").healthy),
        }
    )
