"""What is kept for speed equals what the rows say, after any edits."""

from random import Random

import numpy as np
import pytest

from palazzo.indexing import queue
from palazzo.maintenance.erase.erasing import erase
from palazzo.search.drawer_arrays import DrawerArrays
from palazzo.store import drawer_blocks
from palazzo.store.counts import EMBEDDABLE
from tests.exports import chatgpt_chat, import_chats

COLUMNS = ("room", "position", "length", "time", "kind", "previous", "next", "by_user", "asks")


def chats(first, count):
    return [chatgpt_chat(f"c{n}", *(f"Line {i} of {n}?" for i in range(60))) for n in range(first, first + count)]


def contents(arrays):
    seen, names = np.flatnonzero(arrays.visible), {code: name for name, code in arrays.speakers.items()}
    columns = {name: np.nan_to_num(getattr(arrays, name)[seen]).tolist() for name in COLUMNS}
    return seen.tolist(), columns, [names[code] for code in arrays.speaker[seen]]


def refreshed(arrays, store):
    with store.reading():
        arrays.refresh(store)
    return contents(arrays)


def from_rows(store):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(drawer_blocks, "read", lambda _, block, after=0: drawer_blocks._from_rows(store, block, after))
        return refreshed(DrawerArrays(), store)


def edit(palace, chance, step):
    first, second = (room.room_id for room in chance.sample(palace.rooms.list(), 2))
    some = sorted(palace.rooms.drawer_ids(first))[1:4]
    return chance.choice(
        [
            lambda: palace.drawers.archive(some),
            lambda: palace.rooms.trash(some),
            lambda: palace.rooms.trash([first]),
            lambda: palace.undo(palace.rooms.merge([first], second).step_id),
            lambda: palace.rooms.merge([first], second),
            lambda: palace.rooms.move([first], "Elsewhere"),
            lambda: erase(palace.store, some),
            lambda: erase(palace.store, [first]),
            lambda: import_chats(palace, *chats(100 + 10 * step, 10)),
            lambda: drawer_blocks.pack_missing(palace.store),
        ]
    )()


@pytest.mark.parametrize("seed", [1, 2])
def test_after_random_edits(palace, seed):
    import_chats(palace, *chats(0, 75))
    store, chance, arrays = palace.store, Random(seed), DrawerArrays()
    assert store.value("SELECT count(packed) FROM drawer_blocks") == 2
    counted = f"SELECT room_id, count(*), sum(state = 'active'), sum({EMBEDDABLE}) FROM drawers d GROUP BY 1"
    kept = "SELECT id, all_drawers, active_drawers, embeddable_drawers FROM rooms WHERE all_drawers ORDER BY 1"
    for step in range(25):
        edit(palace, chance, step)
        assert refreshed(arrays, store) == refreshed(DrawerArrays(), store) == from_rows(store)
        assert store.rows(kept) == store.rows(counted)
        assert queue.progress(store, "any")[1] == store.value("SELECT count(*) FROM drawers")


def test_a_damaged_block_is_read_from_the_rows(palace):
    import_chats(palace, *chats(0, 40))
    sound = refreshed(DrawerArrays(), palace.store)
    with palace.store.writing() as db:
        assert db.execute("UPDATE drawer_blocks SET packed = zeroblob(length(packed))").rowcount
    assert refreshed(DrawerArrays(), palace.store) == sound
