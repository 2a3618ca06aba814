"""The providers that can be chosen, and one choice among them."""

from dataclasses import dataclass

from palazzo.base.errors import InvalidRequest

OFF, BUILT_IN = "off", "built-in"


@dataclass(frozen=True, slots=True)
class Provider:
    title: str
    address: str = ""
    is_cloud: bool = False


PROVIDERS = {
    OFF: Provider("Off"),
    BUILT_IN: Provider("The built-in reranker"),
    "ollama": Provider("Ollama", "http://127.0.0.1:11434"),
    "lm-studio": Provider("LM Studio", "http://127.0.0.1:1234/v1"),
    "openai-compatible": Provider("The OpenAI-compatible server"),
    "anthropic": Provider("Anthropic", "https://api.anthropic.com/v1", is_cloud=True),
    "openai": Provider("OpenAI", "https://api.openai.com/v1", is_cloud=True),
    "google": Provider("Google", "https://generativelanguage.googleapis.com/v1beta", is_cloud=True),
}


@dataclass(frozen=True, slots=True)
class LlmChoice:
    """With no `address`, the provider's usual one is meant."""

    provider: str = OFF
    model: str = ""
    address: str = ""
    from_environment: bool = False

    @property
    def is_on(self) -> bool:
        return self.provider != OFF

    @property
    def is_llm(self) -> bool:
        return self.provider not in (OFF, BUILT_IN)

    @property
    def kind(self) -> Provider:
        if self.provider not in PROVIDERS:
            raise InvalidRequest(f"There is no reranker called “{self.provider}”.", f"Use {', '.join(PROVIDERS)}.")
        return PROVIDERS[self.provider]
