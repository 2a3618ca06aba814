"""The way to a language model: it checks consent, finds the key, and logs each call that leaves this computer."""

from collections.abc import Callable, Collection, Generator
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from palazzo.base.disk import make_private_folder
from palazzo.base.errors import InvalidRequest
from palazzo.base.logs import LOG_BYTES
from palazzo.base.messages import Message
from palazzo.llm.addresses import Destination, destination_of
from palazzo.llm.choice import LlmChoice
from palazzo.llm.keys import Keys
from palazzo.llm.records import LlmError, OfferedModel, Prompt
from palazzo.llm.stopping import Stop

# These load httpx, which is slow.
if TYPE_CHECKING:
    from palazzo.llm.client import LlmClient
    from palazzo.llm.ollama import Ollama


class Gateway:
    """`consents` gives the identities of the destinations that the user agreed to.

    A caller first asks for the `destination`, since what it may send depends on that, and passes it back as `to`.
    `purpose` is for the log.
    """

    def __init__(self, palace: Path, keys: Keys, consents: Callable[[], Collection[str]]) -> None:
        self._log, self._keys, self._consents = palace / "logs" / "outbound.log", keys, consents

    def complete(self, choice: LlmChoice, to: Destination | None, prompt: Prompt, purpose: str) -> str:
        """The whole reply. It is not asked for as a stream, which OpenAI refuses to some accounts."""
        return "".join(self._agreed_client(choice, to, purpose).reply(prompt, streamed=False))

    def stream(
        self, choice: LlmChoice, to: Destination | None, prompt: Prompt, purpose: str, stop: Stop | None = None
    ) -> Generator[str, None, None]:
        """The reply as it is written. Setting `stop`, or closing or dropping the generator, closes the connection."""
        yield from self._agreed_client(choice, to, purpose).reply(prompt, streamed=True, stop=stop)

    def context_tokens(self, choice: LlmChoice, to: Destination | None) -> int | None:
        """The length of the model's context, or None if it is not known. A cloud provider's is never too short."""
        return None if choice.kind.is_cloud else self._agreed_client(choice, to, "length of context").context_tokens()

    def destination(self, choice: LlmChoice) -> Destination | None:
        """Who would receive a prompt, or None if it stays here. Ollama is asked each time: a name can be reused."""
        direct = destination_of(choice)
        # Another computer's Ollama is not even asked about its models without consent.
        if choice.provider != "ollama" or not self.has_consent(direct):
            return direct
        return destination_of(choice, self._client(choice, direct, "model list").relay())

    def has_consent(self, destination: Destination | None) -> bool:
        return destination is None or destination.identity in self._consents()

    def require_consent(self, destination: Destination | None) -> None:
        if destination and not self.has_consent(destination):
            raise LlmError(Message("llm.no_consent", recipient=destination.recipient))

    def require_key(self, choice: LlmChoice) -> str:
        """The choice's key, which only a cloud provider must have."""
        key = "" if choice.provider == "ollama" and not choice.from_environment else self._keys.find(choice)
        if choice.kind.is_cloud and not key:
            raise LlmError(Message("llm.no_key", title=choice.kind.title))
        return key

    def models(self, choice: LlmChoice) -> list[OfferedModel]:
        """The provider's models. This sends the key and nothing of the palace, so it needs no consent."""
        return self._client(choice, destination_of(choice), "model list").models()

    def ollama(self, choice: LlmChoice, purpose: str) -> "Ollama":
        """A client for downloading or removing the chosen model."""
        from palazzo.llm.ollama import Ollama

        if not choice.model or not isinstance(client := self._client(choice, destination_of(choice), purpose), Ollama):
            raise InvalidRequest(Message("llm.name_ollama_model"))
        return client

    def recent_calls(self, count: int) -> list[str]:
        """The log's last lines, newest first."""
        try:
            return self._log.read_text(encoding="utf-8", errors="replace").splitlines()[::-1][:count]
        except FileNotFoundError:
            return []

    def _agreed_client(self, choice: LlmChoice, to: Destination | None, purpose: str) -> "LlmClient":
        self.require_consent(to := to or self.destination(choice))
        return self._client(choice, to, f"{purpose}, {choice.model}")

    def _client(self, choice: LlmChoice, destination: Destination | None, purpose: str) -> "LlmClient":
        from palazzo.llm.providers import connect

        client = connect(choice, self.require_key(choice))
        if destination:
            self._record(f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S}  {purpose}  →  {destination.identity}")
        return client

    def _record(self, line: str) -> None:
        """Append to the log, which holds no text and no key. What cannot be logged is not sent."""
        try:
            make_private_folder(self._log.parent)
            if self._log.exists() and self._log.stat().st_size > LOG_BYTES:
                self._log.replace(self._log.with_suffix(".log.1"))
            self._log.touch(0o600)
            with self._log.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(" ".join(line.splitlines()) + "\n")
        except OSError as error:
            raise LlmError(Message("llm.not_logged", path=self._log)) from error
