"""What every provider's client shares: limits on time and size, no redirects, and failures in plain words."""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, takewhile
from typing import Any

import httpx
from socksio import SOCKSError

from palazzo.base.messages import Message
from palazzo.llm.addresses import address_of, is_loopback
from palazzo.llm.choice import LlmChoice
from palazzo.llm.http import http_client
from palazzo.llm.records import LlmError, OfferedModel, Prompt
from palazzo.llm.stopping import Stop

# Assistants give up on a tool after about 30 seconds.
TIMEOUT_SECONDS = 20.0
MAX_REPLY_BYTES = 8 * 2**20
MAX_DETAIL_CHARACTERS = 300
# Added to a prompt's limit, because thinking counts against it.
THINKING_TOKENS = 3584

Chunks = Iterator[bytes]


class LlmClient(ABC):
    def __init__(self, choice: LlmChoice, key: str) -> None:
        self.model, self.address, self.title, self._key = choice.model, address_of(choice), choice.kind.title, key
        self._seconds, self._stop = TIMEOUT_SECONDS, Stop()

    def reply(self, prompt: Prompt, *, streamed: bool, stop: Stop | None = None) -> Generator[str, None, None]:
        """The reply's text, in pieces. Setting `stop`, or closing or dropping the generator, closes the connection."""
        self._seconds, self._stop = prompt.seconds or self._seconds, stop or self._stop
        try:
            with self._plain_errors():
                yield from takewhile(lambda _: not self._stop.is_set, filter(None, self._reply(prompt, streamed)))
        except LlmError:
            if not self._stop.is_set:
                raise

    def context_tokens(self) -> int | None:
        """How many tokens the model can hold, prompt and reply together, where its server tells."""
        with suppress(LlmError), self._plain_errors():
            return int(self._context_tokens() or 0) or None
        return None

    def models(self) -> list[OfferedModel]:
        with self._plain_errors():
            return list(self._models())

    def embed(self, texts: list[str]) -> list[list[float]]:
        with self._plain_errors():
            found = self._call("/embeddings", {"model": self.model, "input": texts})["data"]
            return [item["embedding"] for item in sorted(found, key=lambda item: item["index"])]

    def embedding_models(self) -> list[str]:
        """The embedding models that this server runs itself, where it can tell."""
        return []

    def relay(self) -> str:
        """Where this server passes the model's requests on to, if it does."""
        return ""

    @abstractmethod
    def _models(self) -> Iterator[OfferedModel]: ...

    @abstractmethod
    def _reply(self, prompt: Prompt, streamed: bool) -> Iterator[str]: ...

    @abstractmethod
    def _is_last(self, event: Any) -> bool:
        """Whether an event completes a streamed reply."""

    @abstractmethod
    def _is_cut_short(self, event: Any) -> bool:
        """Whether an event says that the reply reached its limit of tokens."""

    def _context_tokens(self) -> int | None:
        return None

    def _headers(self) -> dict[str, str]:
        return {"authorization": f"Bearer {self._key}"} if self._key else {}

    def _call(self, path: str, body: object = None, **query: str | int) -> Any:
        """One request's JSON reply. Call it inside `_plain_errors`."""
        with self._send("GET" if body is None else "POST", path, body, query) as chunks:
            return json.loads(b"".join(_limited(chunks, self._seconds)))

    def _events(self, path: str, body: object, streamed: bool, **query: str) -> Iterator[Any]:
        """The events of a streamed reply, or a whole reply as one event."""
        if not streamed:
            yield self._call(path, body)
            return
        is_whole = False
        with self._send("POST", path, body, query) as chunks:
            for event in json_lines(_limited(chunks, self._seconds)):
                if event.get("error"):
                    raise LlmError(Message("llm.broke_off", title=self.title), detail=self._detail(json.dumps(event)))
                is_whole = is_whole or self._is_last(event)
                yield event
                if self._is_cut_short(event):
                    raise LlmError(Message("llm.cut_short"))
        if not is_whole:
            raise LlmError(Message("llm.broke_off", title=self.title))

    @contextmanager
    def _send(self, method: str, path: str, body: object, query: Any = None, timeout: float = 0) -> Iterator[Chunks]:
        url = path if "://" in path else self.address + path
        with (
            self._stop.watching() as trace,
            http_client(self.address, self._headers(), timeout or self._seconds) as client,
            client.stream(method, url, json=body, params=query, extensions={"trace": trace}) as response,
        ):
            if not response.is_success:
                text = b"".join(_limited(response.iter_bytes(), TIMEOUT_SECONDS)).decode(errors="replace")
                status = response.status_code
                cause = Message(_failure_code(status, text), title=self.title, status=status)
                raise LlmError(cause, detail=self._detail(text))
            yield response.iter_bytes()

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except httpx.TimeoutException:
            raise LlmError(Message("llm.timed_out", title=self.title, seconds=self._seconds)) from None
        except (httpx.HTTPError, httpx.InvalidURL, SOCKSError, OSError):
            remedy = Message("llm.check_server") if is_loopback(self.address) else Message("llm.check_connection")
            raise LlmError(Message("llm.unreachable", title=self.title, address=self.address), remedy) from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise LlmError(Message("llm.unreadable", title=self.title)) from None

    def _declined(self) -> LlmError:
        return LlmError(Message("llm.declined", title=self.title))

    def _detail(self, body: str) -> str:
        """The server's explanation in an error's body, without the key."""
        try:
            error = json.loads(body)["error"]
            detail = str(error if isinstance(error, str) else error["message"])
        except (ValueError, LookupError, TypeError, RecursionError):
            detail = "" if body.lstrip().startswith("<") else body
        return (detail.replace(self._key, "…") if self._key else detail)[:MAX_DETAIL_CHARACTERS]


def json_lines(chunks: Chunks) -> Iterator[Any]:
    """The objects in JSON lines or server-sent events. httpx's own lines would also end at U+2028 inside a string."""
    rest = b""
    for chunk in chain(chunks, [b"\n"]):
        *lines, rest = (rest + chunk).split(b"\n")
        payloads = (line.removeprefix(b"data:").lstrip() for line in lines)
        yield from (json.loads(payload) for payload in payloads if payload.startswith(b"{"))


def _limited(chunks: Chunks, seconds: float) -> Chunks:
    deadline, size = time.monotonic() + seconds, 0
    for chunk in chunks:
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("The reply is too slow")
        if (size := size + len(chunk)) > MAX_REPLY_BYTES:
            raise ValueError("The reply is too long")
        yield chunk


def _failure_code(status: int, body: str) -> str:
    if 300 <= status < 400:
        return "llm.redirected"
    if status in (401, 403) or (status == 400 and "API_KEY_INVALID" in body):
        return "llm.bad_key"
    if status == 402 or (status == 429 and ("insufficient_quota" in body or "spend_limit_reached" in body)):
        return "llm.out_of_credit"
    if status == 400 and ("context length" in body or "context size" in body):
        return "llm.context_too_short"
    if status == 400 and "verified to stream" in body:
        return "llm.stream_refused"
    if status in (400, 422) and "response_format" in body:
        return "llm.schema_refused"
    if status == 408 or status >= 500:
        return "llm.busy"
    return {404: "llm.not_found", 429: "llm.rate_limited"}.get(status, "llm.rejected")
