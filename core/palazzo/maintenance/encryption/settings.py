"""When an encrypted palace locks by itself."""

from typing import Annotated

import msgspec

from palazzo.base.settings import Section


class LockSettings(Section, frozen=True):
    """A user setting, since it must be read while the palace is locked."""

    section = "lock"
    idle_minutes: Annotated[float, msgspec.Meta(ge=0)] = 60  # 0 means never.
    with_screen: bool = True
    remembered: tuple[str, ...] = ()  # The ids of the keys that are in the keyring.
