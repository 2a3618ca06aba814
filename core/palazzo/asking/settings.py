"""Which language model answers questions, if any."""

from palazzo.base.settings import Restored, Values
from palazzo.llm.choice import OFF
from palazzo.llm.settings import LlmSettings


class AskSettings(LlmSettings, frozen=True):
    section = "asking"
    variable = "PALAZZO_ASK"

    @classmethod
    def restored(cls, backup: Values, present: Values) -> Restored:
        """Turn it off: the user must agree to it again."""
        was_on = any(values.get("provider", OFF) != OFF for values in (backup, present))
        return Restored({}, "answers" if was_on else None)
