"""The switch for masking."""

from palazzo.base.settings import Restored, Section, Values
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings


class MaskingSettings(Section, frozen=True):
    """A palace's setting."""

    section = "masking"
    on: bool = True

    @classmethod
    def restored(cls, backup: Values, present: Values) -> Restored:
        """Keep the present choice."""
        return Restored(present)


def is_on(store: Store) -> bool:
    return PalaceSettings(store).read(MaskingSettings).on


def switch(store: Store, on: bool) -> None:
    PalaceSettings(store).update(MaskingSettings, on=on)
