"""Clocks and gauges that the speed benchmarks share."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import psutil

from benchmarks.recall.cases import load_json


@dataclass
class Peak:
    megabytes: float = 0


@contextmanager
def peak_memory(processes: Callable[[], Iterable[int]]) -> Iterator[Peak]:
    """Track the largest sum of these processes' resident memory, sampled 20 times a second."""
    peak, done = Peak(), threading.Event()

    def sample() -> None:
        while not done.wait(0.05):
            with suppress(psutil.Error):
                resident = sum(psutil.Process(pid).memory_info().rss for pid in set(processes()))
                peak.megabytes = max(peak.megabytes, resident / 1e6)

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield peak
    finally:
        done.set()
        sampler.join()


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def percentiles(durations: list[float]) -> tuple[float, float]:
    """Return the median and the 95th percentile, in milliseconds."""
    median, high = np.percentile(durations, [50, 95]) * 1000
    return float(median), float(high)


def sample_questions(longmemeval: Path, count: int) -> list[str]:
    """Take questions evenly from all of LongMemEval, which is ordered by type."""
    questions = [item["question"] for item in load_json(longmemeval)]
    return questions[:: len(questions) // count][:count]
