"""How fast a model is on this computer, measured on invented text."""

import time
from collections.abc import Callable

from palazzo.base.settings import Section, UserSettings

MEASURE_SECONDS = 1.5
PASSAGE = (
    "We took the early train to the coast, had lunch by the harbour and walked back along the cliffs. Next time I "
    "would book the small hotel near the station, and bring a warmer coat for the evening."
)
PASSAGES = [f"Day {number}. {PASSAGE}" for number in range(10)]


class Speeds(Section, frozen=True):
    """A user setting: passages a second, by model."""

    section = "model_speeds"
    measured: dict[str, float] = {}  # noqa: RUF012 - msgspec copies it


def speeds() -> dict[str, float]:
    return UserSettings().read(Speeds).measured


def measure(identity: str, read: Callable[[list[str]], object], at_once: int = 1) -> float:
    """Time `read` with `at_once` callers, and save the speed. The best round counts, as other work intrudes."""
    from concurrent.futures import ThreadPoolExecutor

    rounds: list[float] = []
    with ThreadPoolExecutor(at_once, "speed") as pool:
        while len(rounds) < 2 or sum(rounds) < MEASURE_SECONDS:
            began = time.perf_counter()
            list(pool.map(read, [PASSAGES] * at_once))
            rounds.append(time.perf_counter() - began)
    rate = len(PASSAGES) * at_once / min(rounds)
    UserSettings().update(Speeds, measured=speeds() | {identity: rate})
    return rate
