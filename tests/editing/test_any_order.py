"""Steps, undos and growing exports in a seeded random order."""

import random
from contextlib import suppress

import pytest

from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.editing import rooms, steps, wings
from tests.editing.chats import contents
from tests.exports import START, chatgpt_chat, import_chats

NAMES = ("ChatGPT", "Home", "Work", "Vault")


def take_any_step(palace, chance):
    store, pick = palace.store, chance.choice
    ids = [room.room_id for room in palace.rooms.list()]
    some, drawers = chance.sample(ids, min(2, len(ids))), palace.rooms.drawers(pick(ids))
    latest = store.value("SELECT ifnull(max(id), 1) FROM steps")
    pick(
        [
            lambda: rooms.move(store, some[:1], pick(NAMES)),
            lambda: rooms.sort_into(store, {pick(NAMES): some}),
            lambda: rooms.split(store, pick(drawers).drawer_id, f"Part {latest}"),
            lambda: rooms.merge(store, some, pick(ids)),
            lambda: wings.rename(store, pick(NAMES), pick(NAMES)),
            lambda: wings.merge(store, [pick(NAMES)], pick(NAMES)),
            lambda: wings.remove(store, [pick(NAMES)]),
            lambda: wings.set_private(store, [pick(NAMES)], True),
            lambda: steps.undo(store, expose=False),
            lambda: steps.undo(store, f"s{chance.randint(1, latest)}", expose=False),
        ]
    )()


def texts(palace):
    return sorted(drawer.text for room in palace.rooms.list() for drawer in palace.rooms.drawers(room.room_id))


@pytest.mark.parametrize("seed", range(6))
def test_nothing_is_lost_doubled_or_exposed(palace, assistant, seed):
    chance = random.Random(seed)
    chats = {
        key: [drawer.text for drawer in palace.rooms.drawers(room)] for key, room in (("trip", "r1"), ("soup", "r2"))
    }
    for turn in range(80):
        hidden = set(texts(palace)) - set(texts(assistant))
        if turn % 4:
            with suppress(InvalidRequest, NotFound):
                take_any_step(palace, chance)
        else:
            before, key = contents(palace), chance.choice(list(chats))
            *_, last, new = chats[key] = [*chats[key], f"Message {turn}"]
            assert not import_chats(palace, chatgpt_chat(key, *chats[key], title=key.title(), start=START)).failed
            grown = {
                p: [t for old in held for t in ([old, new] if old == last else [old])] for p, held in before.items()
            }
            assert {place: list(held) for place, held in contents(palace).items()} == grown
        assert texts(palace) == sorted(text for said in chats.values() for text in said)
        assert hidden.isdisjoint(texts(assistant))
