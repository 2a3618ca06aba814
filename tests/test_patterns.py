"""Every regular expression takes time in proportion to its text. It is judged by growth, not by seconds."""

import re
import signal
import time
from random import Random

import pytest

from tests.patterns import every_pattern, near_misses

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="a pattern that hangs cannot be interrupted")

SHORT, LONG = 4_000, 32_000
SHAPES = 20
# Eight times the text takes a linear pattern 8 times as long, and a quadratic one 64.
MOST_GROWTH = 28
NEGLIGIBLE_SECONDS = 0.003
HUNG_SECONDS = 2


def cost(pattern, method, start, middle, length):
    text = start + middle * (length // len(middle)) + "\x01!"
    text = text if isinstance(pattern.pattern, str) else text.encode("utf-8", "replace")
    began = time.thread_time()
    signal.setitimer(signal.ITIMER_VIRTUAL, HUNG_SECONDS)
    try:
        getattr(pattern, method)(text)
    except TimeoutError:
        return float("inf")
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return time.thread_time() - began


def grows_too_fast(*case):
    if (short := cost(*case, SHORT)) < NEGLIGIBLE_SECONDS:
        return False
    return short > HUNG_SECONDS or all(cost(*case, LONG) > MOST_GROWTH * cost(*case, SHORT) for _ in range(2))


def slow_shape(pattern, method):
    shapes = near_misses(pattern, Random(0), SHAPES)
    return next((shape for shape in shapes if grows_too_fast(pattern, method, *shape)), None)


@pytest.fixture(autouse=True)
def interruptible():
    def interrupt(*_):
        raise TimeoutError

    earlier = signal.signal(signal.SIGVTALRM, interrupt)
    yield
    signal.signal(signal.SIGVTALRM, earlier)


def test_no_pattern_backtracks_on_long_runs_or_near_misses():
    patterns = every_pattern()
    assert len(patterns) > 200
    slow = [
        f"{name} {shape!r}: {pattern.pattern[:300]!r}"
        for name, pattern, method in patterns
        if (shape := slow_shape(pattern, method))
    ]
    assert not slow, "\n".join(slow)


@pytest.mark.parametrize("source", [r"<[^>]*>", r"\s+$", r"(?:-?[a-z]+)*\d"])
def test_the_check_catches_a_slow_pattern(source):
    assert slow_shape(re.compile(source), "findall")
