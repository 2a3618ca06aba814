"""What every protocol shares: one try with a time limit, no redirects, and failures in plain words."""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import httpx

from palazzo.llm.addresses import address_of, is_loopback
from palazzo.llm.choice import LlmChoice
from palazzo.llm.errors import RerankFailed

# Assistants give up on a tool after about 30 seconds.
TIMEOUT_SECONDS = 20.0
MAX_REPLY_BYTES = 8 * 2**20
MAX_DETAIL_CHARACTERS = 300
# Thinking counts against the cap, so it is far above what an order needs.
MAX_OUTPUT_TOKENS = 4096


@dataclass(frozen=True, slots=True)
class OfferedModel:
    name: str
    size: int = 0
    relay: str = ""  # Where Ollama sends a cloud model's requests.


class LlmClient(ABC):
    def __init__(self, choice: LlmChoice, key: str) -> None:
        self.model, self.address, self.title, self._key = choice.model, address_of(choice), choice.kind.title, key

    @abstractmethod
    def models(self) -> list[OfferedModel]: ...

    @abstractmethod
    def complete(self, message: str) -> str:
        """The model's reply to `message`, asked for in the shape of an order."""

    def embed(self, texts: list[str]) -> list[list[float]]:
        with self._plain_errors():
            found = self._call("/embeddings", {"model": self.model, "input": texts})["data"]
            return [entry["embedding"] for entry in sorted(found, key=lambda entry: entry["index"])]

    def embedding_models(self) -> list[str]:
        """Those that this server runs itself, where it can tell."""
        return []

    def relay(self) -> str:
        """Where this server passes the model's requests on to, if it does."""
        return ""

    def _headers(self) -> dict[str, str]:
        return {"authorization": f"Bearer {self._key}"} if self._key else {}

    def _client_options(self) -> dict[str, Any]:
        # A proxy would carry a request for this computer away from it.
        return {
            "timeout": TIMEOUT_SECONDS,
            "follow_redirects": False,
            "trust_env": not is_loopback(self.address),
            "headers": self._headers(),
        }

    def _call(self, path: str, body: object = None, **query: str | int) -> Any:
        """Call it inside `_plain_errors`."""
        deadline, content = time.monotonic() + TIMEOUT_SECONDS, bytearray()
        method, url = "GET" if body is None else "POST", path if "://" in path else self.address + path
        with (
            httpx.Client(**self._client_options()) as client,
            client.stream(method, url, json=body, params=query) as response,
        ):
            for chunk in response.iter_bytes():
                content += chunk
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("The reply is too slow")
                if len(content) > MAX_REPLY_BYTES:
                    raise ValueError("The reply is too long")
        if not response.is_success:
            raise self._failure(response.status_code, content.decode(errors="replace"))
        return json.loads(content)

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except httpx.TimeoutException:
            remedy = "Try again, or choose a smaller model."
            raise RerankFailed(f"{self.title} did not answer in {TIMEOUT_SECONDS:g} seconds.", remedy) from None
        except (httpx.HTTPError, httpx.InvalidURL, OSError, ImportError):  # A SOCKS proxy needs a missing package.
            check = "that it is running, with its server on" if is_loopback(self.address) else "your connection"
            raise RerankFailed(f"{self.title} could not be reached at {self.address}.", f"Check {check}.") from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise RerankFailed(f"{self.title} sent a reply that could not be read.", "Check the address.") from None

    def _declined(self) -> RerankFailed:
        return RerankFailed(f"{self.title} declined to rank these results.")

    def _failure(self, status: int, body: str) -> RerankFailed:
        if 300 <= status < 400:
            cause, remedy = "pointed to another address, which Palazzo never follows.", "Check the address."
        elif status in (401, 403) or (status == 400 and "API_KEY_INVALID" in body):
            cause, remedy = "did not accept the key.", "Enter a valid key on the Reranking page."
        elif status == 402 or (status == 429 and ("insufficient_quota" in body or "spend_limit_reached" in body)):
            cause, remedy = "says that your credit or spending limit is used up.", "Check your account there."
        elif status == 429:
            cause, remedy = "is getting too many requests.", "Try again in a minute."
        elif status == 404:
            cause, remedy = "has no such model or address.", "Choose a model from its list, and check the address."
        elif status == 408 or status >= 500:
            cause, remedy = f"is busy or out of order (error {status}).", "Try again later."
        else:
            cause, remedy = f"rejected the request (error {status}).", "Try another model."
        detail = _explanation(body)
        detail = detail.replace(self._key, "…") if self._key else detail
        return RerankFailed(f"{self.title} {cause}", remedy, detail[:MAX_DETAIL_CHARACTERS])


def _explanation(body: str) -> str:
    try:
        error = json.loads(body)["error"]
        return str(error if isinstance(error, str) else error["message"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return "" if body.lstrip().startswith("<") else body
