"""The providers of language models, and one choice among them."""

from dataclasses import dataclass, field

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message, listed

# The choices that need no provider: nothing, and a model of Palazzo's own.
OFF, BUILT_IN = "off", "built-in"


@dataclass(frozen=True, slots=True)
class Provider:
    brand: str = ""
    address: str = ""
    key_page: str = ""  # Where a cloud provider gives out keys.
    price_page: str = ""

    @property
    def is_cloud(self) -> bool:
        return bool(self.key_page)

    @property
    def title(self) -> str:
        return self.brand or Message("llm.compatible_server")


PROVIDERS = {
    "ollama": Provider("Ollama", "http://127.0.0.1:11434"),
    "lm-studio": Provider("LM Studio", "http://127.0.0.1:1234/v1"),
    "openai-compatible": Provider(),
    "anthropic": Provider(
        "Anthropic",
        "https://api.anthropic.com/v1",
        "https://platform.claude.com/settings/keys",
        "https://platform.claude.com/docs/en/about-claude/pricing",
    ),
    "openai": Provider(
        "OpenAI",
        "https://api.openai.com/v1",
        "https://platform.openai.com/api-keys",
        "https://developers.openai.com/api/docs/pricing",
    ),
    "google": Provider(
        "Google",
        "https://generativelanguage.googleapis.com/v1beta",
        "https://aistudio.google.com/apikey",
        "https://ai.google.dev/gemini-api/docs/pricing",
    ),
}


@dataclass(frozen=True, slots=True)
class LlmChoice:
    """A provider and one of its models. With no `address` the usual one is meant, and with no `key` the saved one."""

    provider: str = OFF
    model: str = ""
    address: str = ""
    from_environment: bool = False
    key: str = field(default="", repr=False)

    @property
    def is_on(self) -> bool:
        return self.provider != OFF

    @property
    def is_llm(self) -> bool:
        return self.provider not in (OFF, BUILT_IN)

    @property
    def kind(self) -> Provider:
        if not self.is_llm:
            return Provider()
        if self.provider not in PROVIDERS:
            names = listed([OFF, BUILT_IN, *PROVIDERS])
            raise InvalidRequest(Message("llm.no_such_provider", name=self.provider, names=names))
        return PROVIDERS[self.provider]
