"""Clients for OpenAI and its kin, Anthropic and Google. None is sent a temperature: newer models refuse it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from palazzo.llm.choice import LlmChoice
from palazzo.llm.client import THINKING_TOKENS, LlmClient
from palazzo.llm.ollama import Ollama
from palazzo.llm.records import LlmError, OfferedModel, Prompt

MAX_PAGES = 20


def connect(choice: LlmChoice, key: str) -> LlmClient:
    """The choice's client. It asks for no consent: anything that may leave this computer goes through `Gateway`."""
    clients = {"ollama": Ollama, "lm-studio": LmStudio, "anthropic": Anthropic, "openai": OpenAi, "google": Google}
    return clients.get(choice.provider, OpenAiCompatible)(choice, key)  # type: ignore[abstract]


class OpenAiCompatible(LlmClient):
    # The list does not say what a model can do.
    not_for_chat = "embed|whisper|tts|dall-e|image|audio|realtime|moderation|transcribe|sora"

    def _models(self) -> Iterator[OfferedModel]:
        names = sorted(model["id"] for model in self._call("/models")["data"])
        return (OfferedModel(name) for name in names if not re.search(self.not_for_chat, name))

    def _reply(self, prompt: Prompt, streamed: bool) -> Iterator[str]:
        shape = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": prompt.schema}}
        try:
            yield from self._chat(prompt, prompt.instructions, shape, streamed)
        except LlmError as error:
            if error.code == "llm.stream_refused":
                yield from self._chat(prompt, prompt.instructions, shape, streamed=False)
                return
            if error.code != "llm.schema_refused":
                raise
            # DeepSeek takes no schema, and wants the word JSON in the prompt.
            instructions = f"{prompt.instructions}\nReply with JSON of this schema: {json.dumps(prompt.schema)}"
            yield from self._chat(prompt, instructions, {"type": "json_object"}, streamed)

    def _chat(self, prompt: Prompt, instructions: str, shape: object, streamed: bool) -> Iterator[str]:
        turns = [{"role": "system", "content": instructions}, {"role": "user", "content": prompt.message}]
        body = {"model": self.model, "messages": turns, "stream": streamed, **self._limits(prompt)}
        body |= {"response_format": shape} if prompt.schema else {}
        thought, has_text = "", False
        for event in self._events("/chat/completions", body, streamed):
            for choice in event["choices"][:1]:
                part = choice.get("delta", {}) if streamed else choice["message"]
                if part.get("refusal") or choice.get("finish_reason") == "content_filter":
                    raise self._declined()
                thought += part.get("reasoning_content") or ""
                has_text = has_text or bool(part.get("content"))
                yield str(part.get("content") or "")
        if prompt.schema and not has_text:
            yield thought  # LM Studio applies the schema to Qwen 3.5's thinking, and leaves the reply empty.

    def _limits(self, prompt: Prompt) -> dict[str, object]:
        return {"max_tokens": prompt.max_tokens + THINKING_TOKENS}

    def _is_last(self, event: Any) -> bool:
        return any(choice.get("finish_reason") for choice in event["choices"])

    def _is_cut_short(self, event: Any) -> bool:
        return any(choice.get("finish_reason") == "length" for choice in event["choices"])


class OpenAi(OpenAiCompatible):
    # These work only with the Responses API, or only complete text.
    not_for_chat = rf"{OpenAiCompatible.not_for_chat}|-pro\b|codex|deep-research|computer-use|instruct|davinci|babbage"

    def _limits(self, prompt: Prompt) -> dict[str, object]:
        return {"max_completion_tokens": prompt.max_tokens + THINKING_TOKENS, "store": False}


class LmStudio(OpenAiCompatible):
    def embedding_models(self) -> list[str]:
        with self._plain_errors():
            return [str(model["key"]) for model in self._native("")["models"] if model["type"] == "embedding"]

    def _models(self) -> Iterator[OfferedModel]:
        return (OfferedModel(str(model["key"])) for model in self._native("")["models"] if model["type"] == "llm")

    def _reply(self, prompt: Prompt, streamed: bool) -> Iterator[str]:
        """A chat request cannot set the context length, so a model that is not loaded is loaded first."""
        with suppress(LlmError, KeyError):  # Before 0.4 it has no such API. The chat reports any other fault.
            for model in self._native("")["models"]:
                if model["key"] == self.model and not model["loaded_instances"]:
                    length = min(prompt.context_tokens + THINKING_TOKENS, model["max_context_length"])
                    self._native("/load", {"model": self.model, "context_length": length})
        return super()._reply(prompt, streamed)

    def _context_tokens(self) -> int | None:
        for model in self._native("")["models"]:
            if model["key"] == self.model:
                loaded = [instance["config"]["context_length"] for instance in model["loaded_instances"]]
                return int(min(loaded, default=model["max_context_length"]))
        return None

    def _native(self, path: str, body: object = None) -> Any:
        return self._call(f"{self.address.removesuffix('/v1')}/api/v1/models{path}", body)


class Anthropic(LlmClient):
    def _headers(self) -> dict[str, str]:
        return {"x-api-key": self._key, "anthropic-version": "2026-10-21"}

    def _models(self) -> Iterator[OfferedModel]:
        after: dict[str, Any] = {}
        for _ in range(MAX_PAGES):
            page = self._call("/models", limit=1000, **after)
            yield from (OfferedModel(str(model["id"])) for model in page["data"])
            if not page.get("has_more"):
                break
            after = {"after_id": page["last_id"]}

    def _reply(self, prompt: Prompt, streamed: bool) -> Iterator[str]:
        body = {
            "model": self.model,
            "max_tokens": prompt.max_tokens + THINKING_TOKENS,
            "system": prompt.instructions,
            "messages": [{"role": "user", "content": prompt.message}],
            "stream": streamed,
        }
        if prompt.schema:
            body["output_config"] = {"format": {"type": "json_schema", "schema": prompt.schema}}
        for event in self._events("/messages", body, streamed):
            if event.get("delta", event).get("stop_reason") == "refusal":
                raise self._declined()
            yield from (block.get("text", "") for block in ([event.get("delta", {})] if streamed else event["content"]))

    def _is_last(self, event: Any) -> bool:
        return bool(event["type"] == "message_stop")

    def _is_cut_short(self, event: Any) -> bool:
        return bool(event.get("delta", {}).get("stop_reason") == "max_tokens")


class Google(LlmClient):
    def _headers(self) -> dict[str, str]:
        return {"x-goog-api-key": self._key}

    def _models(self) -> Iterator[OfferedModel]:
        after: dict[str, Any] = {}
        for _ in range(MAX_PAGES):
            page = self._call("/models", pageSize=1000, **after)
            usable = [m for m in page["models"] if "generateContent" in m.get("supportedGenerationMethods", ())]
            yield from (OfferedModel(model["name"].removeprefix("models/")) for model in usable)
            if not page.get("nextPageToken"):
                break
            after = {"pageToken": page["nextPageToken"]}

    def _reply(self, prompt: Prompt, streamed: bool) -> Iterator[str]:
        shape = {"responseMimeType": "application/json", "responseJsonSchema": prompt.schema} if prompt.schema else {}
        body = {
            "systemInstruction": {"parts": [{"text": prompt.instructions}]},
            "contents": [{"role": "user", "parts": [{"text": prompt.message}]}],
            "generationConfig": {"maxOutputTokens": prompt.max_tokens + THINKING_TOKENS, **shape},
        }
        name, method = quote(self.model.removeprefix("models/"), safe=""), "streamGenerate" if streamed else "generate"
        for event in self._events(f"/models/{name}:{method}Content", body, streamed, alt="sse"):
            if event.get("promptFeedback", {}).get("blockReason"):
                raise self._declined()
            for candidate in event.get("candidates", [])[:1]:
                if candidate.get("finishReason", "STOP") not in ("STOP", "MAX_TOKENS"):
                    raise self._declined()
                parts = candidate.get("content", {}).get("parts", ())
                yield from (part.get("text", "") for part in parts if not part.get("thought"))

    def _is_last(self, event: Any) -> bool:
        return any(candidate.get("finishReason") for candidate in event.get("candidates", ()))

    def _is_cut_short(self, event: Any) -> bool:
        return any(candidate.get("finishReason") == "MAX_TOKENS" for candidate in event.get("candidates", ()))
