"""Pictures and files against their hashes. A damaged one counts as missing until an import brings it again."""

from palazzo.base.messages import Message
from palazzo.store import files
from palazzo.store.database import Store


def faults(store: Store) -> str:
    damaged = len(files.damaged(store))
    return Message("repair.damaged_files", count=damaged) if damaged else ""


def repair(store: Store) -> None:
    damaged = files.damaged(store)
    with store.writing() as db:
        for file in damaged:
            files.set_whole(db, file, is_whole=False)
