"""The model that one feature uses. Each feature has its own choice and its own consents."""

import os
from typing import ClassVar

from palazzo.base.settings import Section
from palazzo.llm.choice import OFF, LlmChoice
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings


class LlmSettings(Section, frozen=True):
    """It never holds a key. `variable` names the environment variables that override it."""

    variable: ClassVar[str]
    provider: str = OFF
    model: str = ""
    address: str = ""
    consents: tuple[str, ...] = ()  # Identities of the destinations that the user agreed to.

    @classmethod
    def choice(cls, store: Store) -> LlmChoice:
        if provider := os.environ.get(cls.variable):
            model, address, key = (os.environ.get(f"{cls.variable}_{name}", "") for name in ("MODEL", "URL", "KEY"))
            return LlmChoice(provider, model, address, from_environment=True, key=key)
        saved = PalaceSettings(store).read(cls)
        return LlmChoice(saved.provider, saved.model, saved.address)
