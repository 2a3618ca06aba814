"""The language models' protocols. Nothing here decides what may be sent."""

from collections.abc import Callable

from palazzo.search.rerankers.choice import Choice
from palazzo.search.rerankers.llm.base import Llm


def connect(choice: Choice, key: str) -> Llm:
    if choice.provider == "ollama":
        from palazzo.search.rerankers.llm.ollama_server import Ollama  # Its package is slow to import.

        return Ollama(choice, key)
    from palazzo.search.rerankers.llm.apis import Anthropic, Google, LmStudio, OpenAi, OpenAiCompatible

    kinds: dict[str, Callable[[Choice, str], Llm]] = {
        "anthropic": Anthropic,
        "google": Google,
        "lm-studio": LmStudio,
        "openai": OpenAi,
    }
    return kinds.get(choice.provider, OpenAiCompatible)(choice, key)
