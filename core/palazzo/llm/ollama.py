"""Ollama: its models, its chat and its embeddings."""

from collections.abc import Callable, Iterator
from threading import Event
from typing import Any

from palazzo.base.messages import Message
from palazzo.llm.client import MAX_DETAIL_CHARACTERS, THINKING_TOKENS, LlmClient, json_lines
from palazzo.llm.records import LlmError, OfferedModel, Prompt

CLOUD = "https://ollama.com"
# Checking a large download keeps Ollama silent for a while.
PULL_SILENCE_SECONDS = 120


class Ollama(LlmClient):
    def relay(self) -> str:
        for offered in self.models():
            if offered.name.lower() in (self.model.lower(), f"{self.model.lower()}:latest"):
                return offered.relay
        if relay := _relay_by_name(self.model):
            return relay
        raise LlmError(Message("llm.not_in_ollama", name=self.model))

    def embed(self, texts: list[str]) -> list[list[float]]:
        with self._plain_errors():
            return list(self._call("/api/embed", {"model": self.model, "input": texts})["embeddings"])

    def embedding_models(self) -> list[str]:
        local = [offered.name for offered in self.models() if not offered.relay]
        with self._plain_errors():
            shown = {name: self._call("/api/show", {"model": name}) for name in local}
            return [name for name in local if "embedding" in shown[name].get("capabilities", ["embedding"])]

    def pull(self, on_progress: Callable[[int, int], None], cancel: Event) -> bool:
        """Download the model, reporting bytes done and in all. False if cancelled; a later pull goes on from there."""
        layers: dict[str, tuple[int, int]] = {}
        request = self._send("POST", "/api/pull", {"model": self.model}, timeout=PULL_SILENCE_SECONDS)
        with self._plain_errors(), request as chunks:
            for step in json_lines(chunks):
                if reason := str(step.get("error", ""))[:MAX_DETAIL_CHARACTERS].rstrip("."):
                    raise LlmError(Message("llm.pull_failed", name=self.model, reason=reason))
                if step.get("status") == "success":
                    return True
                if cancel.is_set():
                    return False
                if step.get("digest") and step.get("total"):
                    layers[step["digest"]] = (step.get("completed", 0), step["total"])
                    on_progress(sum(done for done, _ in layers.values()), sum(size for _, size in layers.values()))
        raise LlmError(Message("llm.pull_broke_off"))

    def delete(self) -> None:
        with self._plain_errors(), self._send("DELETE", "/api/delete", {"model": self.model}):
            pass

    def _models(self) -> Iterator[OfferedModel]:
        for model in self._call("/api/tags")["models"] or ():
            # `remote_host` is the only sign of a renamed cloud model.
            yield OfferedModel(model["name"], str(model.get("remote_host") or _relay_by_name(model["name"])))

    def _reply(self, prompt: Prompt, streamed: bool) -> Iterator[str]:
        # gpt-oss cannot stop thinking, and takes only a level.
        think, extra = ("low", THINKING_TOKENS) if "gpt-oss" in self.model.lower() else (False, 0)
        turns = [{"role": "system", "content": prompt.instructions}, {"role": "user", "content": prompt.message}]
        options = {"num_ctx": prompt.context_tokens + extra, "num_predict": prompt.max_tokens + extra, "temperature": 0}
        body = {"model": self.model, "messages": turns, "stream": streamed, "think": think, "options": options}
        for event in self._events("/api/chat", body | ({"format": prompt.schema} if prompt.schema else {}), streamed):
            yield str(event["message"].get("content") or "")

    def _is_last(self, event: Any) -> bool:
        return bool(event.get("done"))

    def _is_cut_short(self, event: Any) -> bool:
        return bool(event.get("done_reason") == "length")

    def _context_tokens(self) -> int | None:
        facts = self._call("/api/show", {"model": self.model})["model_info"]
        return int(facts[f"{facts['general.architecture']}.context_length"])


def _relay_by_name(name: str) -> str:
    _, colon, tag = name.lower().rpartition(":")
    return CLOUD if colon and (tag == "cloud" or tag.endswith("-cloud")) else ""
