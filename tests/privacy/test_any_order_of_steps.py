"""A seeded walk through imports, hooks, tidying, erasing and restoring. After every step, nothing hidden gets out and
nothing else is lost or doubled. A failure prints the steps that led to it.

`WALK_SEEDS=10-40` takes other walks, and `WALK_STEPS=300` longer ones.
"""

import os
from collections import Counter
from contextlib import closing

import pytest

from palazzo.daemon import hook_importer
from tests.privacy.walk.assistant import real_client
from tests.privacy.walk.machine import STEPS, Machine

FIRST, _, LAST = os.environ.get("WALK_SEEDS", "1-2").partition("-")
LENGTH = int(os.environ.get("WALK_STEPS", "70"))


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
def test_hidden_stays_hidden_and_the_rest_is_there_once(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(hook_importer, "SECOND_LOOK_SECONDS", 0)
    taken = Counter()
    with closing(Machine(tmp_path, seed)) as machine:
        for name in _shuffled_steps(machine.chance, taken):
            print(name, end=" ")
            did = getattr(machine, name)()
            print(did or "(not possible now)")
            if did:
                taken[name] += 1
                machine.check()
        with real_client(machine.palace.folder) as ask:
            machine.check(ask)
    assert taken.keys() == set(STEPS)
    assert taken.total() >= LENGTH
    print(f"{taken.total()} steps passed")


def _shuffled_steps(chance, taken):
    """A few imports, then rounds of every step in any order, until the walk is long enough and has taken them all."""
    yield from ["import_a_chat"] * 4
    for _ in range(LENGTH):
        for name in chance.sample(STEPS, len(STEPS)):
            if taken.total() >= LENGTH and len(taken) == len(STEPS):
                return
            yield name
