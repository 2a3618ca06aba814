"""Which reranker a palace uses. Every search reads this, so it imports nothing slow."""

from palazzo.base.settings import Restored, Values
from palazzo.llm.choice import BUILT_IN, OFF
from palazzo.llm.settings import LlmSettings

DEPTH = 20


class RerankSettings(LlmSettings, frozen=True):
    section = "reranking"
    variable = "PALAZZO_RERANK"

    @classmethod
    def restored(cls, backup: Values, present: Values) -> Restored:
        """Never go back to a language model: the user must agree to it again."""
        had_llm = any(values.get("provider", OFF) not in (OFF, BUILT_IN) for values in (backup, present))
        kept = {"provider": BUILT_IN} if backup.get("provider") == BUILT_IN else {}
        return Restored(kept, "reranker" if had_llm else None)
