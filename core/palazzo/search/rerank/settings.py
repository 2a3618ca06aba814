"""Which reranker a palace uses. Every search reads this, so it imports nothing slow."""

import os

from palazzo.base.settings import Restored, Section, Values
from palazzo.llm.choice import BUILT_IN, OFF, LlmChoice
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings

DEPTH = 20


class RerankSettings(Section, frozen=True):
    """The palace's reranker and consents. It never holds a key."""

    section = "reranking"
    provider: str = OFF
    model: str = ""
    address: str = ""
    consents: tuple[str, ...] = ()  # Identities of the destinations that the user agreed to.

    @classmethod
    def restored(cls, backup: Values, present: Values) -> Restored:
        """Never go back to a language model: the user must agree to it again."""
        had_llm = any(values.get("provider", OFF) not in (OFF, BUILT_IN) for values in (backup, present))
        kept = {"provider": BUILT_IN} if backup.get("provider") == BUILT_IN else {}
        return Restored(kept, "reranker" if had_llm else None)


def current_choice(store: Store) -> LlmChoice:
    if provider := os.environ.get("PALAZZO_RERANK"):
        model, address, key = (os.environ.get(f"PALAZZO_RERANK_{name}", "") for name in ("MODEL", "URL", "KEY"))
        return LlmChoice(provider, model, address, from_environment=True, key=key)
    saved = PalaceSettings(store).read(RerankSettings)
    return LlmChoice(saved.provider, saved.model, saved.address)
