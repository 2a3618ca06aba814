"""The language models' protocols. Nothing here decides what may be sent."""

from collections.abc import Callable

from palazzo.llm.choice import LlmChoice
from palazzo.llm.client import LlmClient


def connect(choice: LlmChoice, key: str) -> LlmClient:
    if choice.provider == "ollama":
        from palazzo.llm.ollama_provider import Ollama  # Its package is slow to import.

        return Ollama(choice, key)
    from palazzo.llm.providers import Anthropic, Google, LmStudio, OpenAi, OpenAiCompatible

    kinds: dict[str, Callable[[LlmChoice, str], LlmClient]] = {
        "anthropic": Anthropic,
        "google": Google,
        "lm-studio": LmStudio,
        "openai": OpenAi,
    }
    return kinds.get(choice.provider, OpenAiCompatible)(choice, key)
