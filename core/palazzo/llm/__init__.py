"""The language models' protocols. Nothing here decides what may be sent."""

from collections.abc import Callable

from palazzo.llm.choice import Choice
from palazzo.llm.client import Llm


def connect(choice: Choice, key: str) -> Llm:
    if choice.provider == "ollama":
        from palazzo.llm.ollama_provider import Ollama  # Its package is slow to import.

        return Ollama(choice, key)
    from palazzo.llm.providers import Anthropic, Google, LmStudio, OpenAi, OpenAiCompatible

    kinds: dict[str, Callable[[Choice, str], Llm]] = {
        "anthropic": Anthropic,
        "google": Google,
        "lm-studio": LmStudio,
        "openai": OpenAi,
    }
    return kinds.get(choice.provider, OpenAiCompatible)(choice, key)
