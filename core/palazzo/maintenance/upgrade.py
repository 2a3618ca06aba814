"""Opening a palace that may be in an older format."""

from pathlib import Path

from palazzo.base.folders import forwarded
from palazzo.store import drawer_blocks
from palazzo.store.audience import Audience
from palazzo.store.database import Store
from palazzo.store.keywords import OnProgress
from palazzo.store.layout import is_unfinished


def open_store(folder: Path, audience: Audience = Audience.OWNER, on_upgrade: OnProgress | None = None) -> Store:
    """Open the palace's database. One in an older format is backed up, then migrated."""
    upgraded: list[Path] = []

    def back_up(palace: Path) -> None:
        from palazzo.maintenance.backup.creation import back_up_before_upgrade  # Slow to import, and seldom needed.

        back_up_before_upgrade(palace)
        upgraded.append(palace)

    if is_unfinished(palace := forwarded(folder.expanduser().resolve())):
        from palazzo.maintenance.encrypted_files import finish_switch

        finish_switch(palace)
    store = Store(folder, audience, back_up, on_upgrade)
    if upgraded:
        drawer_blocks.pack_missing(store)
    return store
