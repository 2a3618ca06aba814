"""What a language model is asked, and what can come back besides text."""

from dataclasses import dataclass
from typing import Any

from palazzo.base.errors import PalaceError
from palazzo.base.messages import Message, joined


@dataclass(frozen=True, slots=True)
class Prompt:
    instructions: str
    message: str
    max_tokens: int  # Of the reply. A model that may think first is given more.
    schema: dict[str, Any] | None = None  # The JSON schema of the reply.
    context_tokens: int = 8192  # For Ollama and LM Studio, whose default of 4,096 would cut a long message.
    seconds: float = 0  # How long the reply may take, if not the client's usual time.


@dataclass(frozen=True, slots=True)
class OfferedModel:
    name: str
    relay: str = ""  # Where Ollama sends a cloud model's requests.


class LlmError(PalaceError):
    """A call failed. `detail` is the server's explanation: it may quote what was sent, so it is not in the message."""

    def __init__(self, cause: str, remedy: str | None = None, detail: str = "") -> None:
        super().__init__(cause, remedy)
        self.detail = detail

    def with_detail(self) -> "LlmError":
        """The same error with the server's explanation, for a call that sent only an invented sample."""
        return LlmError(self.cause, joined(self.remedy, self.detail and Message("llm.it_said", detail=self.detail)))
