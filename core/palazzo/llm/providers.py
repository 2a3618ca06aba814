"""OpenAI's protocol and its kin, Anthropic's and Google's. None is sent a temperature: newer models refuse it."""

import re
from typing import Any, ClassVar
from urllib.parse import quote

from palazzo.llm.client import MAX_OUTPUT_TOKENS, LlmClient, OfferedModel
from palazzo.search.rerank.prompt import INSTRUCTIONS, SCHEMA

MAX_PAGES = 20
# OpenAI's list does not say what a model can do.
_NOT_FOR_CHAT = re.compile("embed|whisper|tts|dall-e|image|audio|realtime|moderation|transcribe|sora")


class OpenAiCompatible(LlmClient):
    limits: ClassVar[dict[str, object]] = {"max_tokens": MAX_OUTPUT_TOKENS}

    def models(self) -> list[OfferedModel]:
        with self._plain_errors():
            names = sorted(entry["id"] for entry in self._call("/models")["data"])
            return [OfferedModel(name) for name in names if not _NOT_FOR_CHAT.search(name)]

    def complete(self, message: str) -> str:
        shape = {"type": "json_schema", "json_schema": {"name": "order", "strict": True, "schema": SCHEMA}}
        turns = [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": message}]
        body = {"model": self.model, "messages": turns, "response_format": shape, **self.limits}
        with self._plain_errors():
            reply = self._call("/chat/completions", body)["choices"][0]
            if reply["message"].get("refusal") or reply.get("finish_reason") == "content_filter":
                raise self._declined()
            return str(reply["message"]["content"])


class OpenAi(OpenAiCompatible):
    limits: ClassVar[dict[str, object]] = {"max_completion_tokens": MAX_OUTPUT_TOKENS, "store": False}


class LmStudio(OpenAiCompatible):
    def models(self) -> list[OfferedModel]:
        return self._of_type("llm")

    def embedding_models(self) -> list[str]:
        return [offered.name for offered in self._of_type("embedding")]

    def _of_type(self, kind: str) -> list[OfferedModel]:
        with self._plain_errors():
            listed = self._call(f"{self.address.removesuffix('/v1')}/api/v1/models")["models"]
            return [OfferedModel(str(e["key"]), int(e.get("size_bytes") or 0)) for e in listed if e["type"] == kind]


class Anthropic(LlmClient):
    def _headers(self) -> dict[str, str]:
        return {"x-api-key": self._key, "anthropic-version": "2026-10-21"}

    def models(self) -> list[OfferedModel]:
        found: list[OfferedModel] = []
        after: dict[str, Any] = {}
        with self._plain_errors():
            for _ in range(MAX_PAGES):
                page = self._call("/models", limit=1000, **after)
                found += [OfferedModel(str(entry["id"])) for entry in page["data"]]
                if not page.get("has_more"):
                    break
                after = {"after_id": page["last_id"]}
        return found

    def complete(self, message: str) -> str:
        body = {
            "model": self.model,
            "max_tokens": MAX_OUTPUT_TOKENS,
            "system": INSTRUCTIONS,
            "messages": [{"role": "user", "content": message}],
            "output_config": {"format": {"type": "json_schema", "schema": SCHEMA}},
        }
        with self._plain_errors():
            reply = self._call("/messages", body)
            if reply.get("stop_reason") == "refusal":
                raise self._declined()
            return "".join(block["text"] for block in reply["content"] if block["type"] == "text")


class Google(LlmClient):
    def _headers(self) -> dict[str, str]:
        return {"x-goog-api-key": self._key}

    def models(self) -> list[OfferedModel]:
        found: list[OfferedModel] = []
        after: dict[str, Any] = {}
        with self._plain_errors():
            for _ in range(MAX_PAGES):
                page = self._call("/models", pageSize=1000, **after)
                usable = [e for e in page["models"] if "generateContent" in e.get("supportedGenerationMethods", ())]
                found += [OfferedModel(entry["name"].removeprefix("models/")) for entry in usable]
                if not page.get("nextPageToken"):
                    break
                after = {"pageToken": page["nextPageToken"]}
        return found

    def complete(self, message: str) -> str:
        body = {
            "systemInstruction": {"parts": [{"text": INSTRUCTIONS}]},
            "contents": [{"role": "user", "parts": [{"text": message}]}],
            "generationConfig": {
                "responseMimeType": "application/json",
                "responseJsonSchema": SCHEMA,
                "maxOutputTokens": MAX_OUTPUT_TOKENS,
            },
        }
        with self._plain_errors():
            reply = self._call(f"/models/{quote(self.model.removeprefix('models/'), safe='')}:generateContent", body)
            if reply.get("promptFeedback", {}).get("blockReason"):
                raise self._declined()
            candidate = reply["candidates"][0]
            if candidate.get("finishReason", "STOP") not in ("STOP", "MAX_TOKENS"):
                raise self._declined()
            parts = candidate["content"].get("parts", ())
            return "".join(part.get("text", "") for part in parts if not part.get("thought"))
