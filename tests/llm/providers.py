"""A loopback server that speaks for every provider, and refuses what the real ones are documented to refuse."""

import json
import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain, cycle
from urllib.parse import parse_qs, urlsplit

from palazzo.llm.choice import LlmChoice

KEY = "sk-invented-0123456789"
LLMS = ("ollama", "lm-studio", "openai-compatible", "anthropic", "openai", "google")
PATHS = {"ollama": "", "anthropic": "/anthropic/v1", "openai": "/openai/v1", "google": "/google/v1beta"}


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: dict
    body: dict

    @property
    def is_chat(self):
        return self.path.endswith(("/chat", "/completions", "/messages", ":generateContent", ":streamGenerateContent"))

    @property
    def is_streamed(self):
        return self.body.get("stream", self.path == "/api/chat" or self.query.get("alt") == ["sse"])


class Providers:
    """Its model reverses the order, unless `says` is set. `fails` replaces the whole reply to a chat.

    A stream sends a word at a time. If `is_endless`, it goes on until the caller has `hung_up`.
    """

    def __init__(self, certificate=None):
        self.requests, self.says, self.fails = [], None, None
        self.is_endless, self.hung_up = False, threading.Event()
        self.context = None  # What Ollama says that its models can hold.
        self.loaded = []  # LM Studio's instances.
        self.may_answer = threading.Event()
        self.may_answer.set()
        self.installed = {
            "small:latest": {},
            "big:120b-cloud": {},
            "renamed:latest": {"remote_host": "https://far.test"},
        }
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.providers = self
        if certificate:
            self._server.socket = certificate.wrap_socket(self._server.socket, server_side=True)
        self.address = f"{'https' if certificate else 'http'}://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.may_answer.set()
        self._server.shutdown()
        self._server.server_close()

    def choice(self, provider, model="small"):
        return LlmChoice(provider, model, self.address + PATHS.get(provider, "/v1"))

    def turn_on(self, feature, provider, model="small"):
        """Have reranking or asking use this server, with a key and consent."""
        choice = self.choice(provider, model)
        if choice.kind.is_cloud:
            feature.keys.save(choice, KEY)
        if destination := feature.destination(choice):
            feature.agree(destination)
        feature.turn_on(choice)
        return choice

    @property
    def chats(self):
        return [request for request in self.requests if request.is_chat]

    def answer(self, request):
        self.requests.append(request)
        if request.is_chat:
            self.may_answer.wait(30)
            if self.fails:
                return self.fails(request) or self._spoken(request) if callable(self.fails) else self.fails
        return self._spoken(request)

    def _spoken(self, request):
        speakers = {"anthropic": self._anthropic, "google": self._google, "openai": self._openai, "v1": self._local}
        return speakers.get(request.path.split("/")[1], self._native)(request)

    def _order(self, message):
        return self.says or json.dumps({"order": list(range(len(message.split("\n")) - 1, 0, -1))})

    def _words(self):
        return cycle(["more "]) if self.is_endless else re.findall(r"\S+\s*", self.says)

    def _native(self, request):
        model = request.body.get("model")
        match request.method, request.path:
            case "GET", "/api/v1/models":
                small = {"key": "small", "type": "llm", "loaded_instances": self.loaded, "max_context_length": 32768}
                return 200, {"models": [small, {"key": "vectors", "type": "embedding"}]}
            case "POST", "/api/v1/models/load":
                self.loaded.append({"id": model, "config": {"context_length": request.body["context_length"]}})
                return 200, {"status": "loaded"}
            case "POST", "/api/show" if self.context:
                return 200, {"model_info": {"general.architecture": "llama", "llama.context_length": self.context}}
            case "GET", "/api/tags":
                return 200, {"models": [{"name": name, "size": 9, **more} for name, more in self.installed.items()]}
            case "POST", "/api/chat" if request.is_streamed:
                words = ({"message": {"content": word}, "done": False} for word in self._words())
                return 200, chain([{"message": {"thinking": "hm"}}], words, [{"message": {}, "done": True}])
            case "POST", "/api/chat" if "gpt-oss" in model and not _may_think(request.body):
                return 200, {"message": {"content": "", "thinking": "We need to"}, "done_reason": "length"}
            case "POST", "/api/chat" if request.body["options"]["num_ctx"] > 4096:
                content = self._order(request.body["messages"][-1]["content"])
                return 200, {"message": {"role": "assistant", "content": content}, "done_reason": "stop"}
            case "POST", "/api/pull" if model == "unknown":
                return 200, [{"status": "pulling manifest"}, {"error": "file does not exist"}]
            case "POST", "/api/pull":
                self.installed[f"{model}:latest"] = {}
                layer = {"status": "pulling", "digest": "sha256:1", "total": 5 * 10**9}
                return 200, [layer, layer | {"completed": 5 * 10**9}, {"status": "success"}]
            case "DELETE", "/api/delete" if self.installed.pop(model, None) is not None:
                return 200, {}
        return 404, {"error": "not found"}

    def _local(self, request):
        if request.method == "GET":
            return 200, {"data": [{"id": "small"}, {"id": "text-embedding-3"}]}
        shape = request.body.get("response_format")
        if request.body["model"] == "deepseek-chat" and shape:
            if shape != {"type": "json_object"} or "json" not in json.dumps(request.body["messages"]).lower():
                return 400, {"error": {"message": "This response_format type is unavailable now"}}
            shape = None
        field = "reasoning_content" if request.body["model"] == "qwen3.5" and shape else "content"
        if request.is_streamed:
            deltas = chain([{"role": "assistant", "content": None}], ({field: word} for word in self._words()))
            last = [{"choices": [{"delta": {}, "finish_reason": "stop"}]}, {"choices": [], "usage": {}}]
            return 200, chain(({"choices": [{"delta": delta}]} for delta in deltas), last)
        if (shape and not shape["json_schema"]["schema"]) or "temperature" in request.body:
            return 400, {"error": {"message": "unsupported parameter"}}
        message = {"content": "", field: self._order(request.body["messages"][-1]["content"])}
        return 200, {"choices": [{"message": message}]}

    def _openai(self, request):
        if request.headers.get("authorization") != f"Bearer {KEY}":
            return 401, {"error": {"message": f"Incorrect API key: {request.headers.get('authorization')}"}}
        if request.is_chat and ("max_tokens" in request.body or request.body.get("store") is not False):
            return 400, {"error": {"message": "unsupported parameter"}}
        if request.method == "GET":
            names = ["small", "text-embedding-3", "o3-pro", "gpt-5-pro-2025-10-06", "gpt-5-codex", "o3-deep-research"]
            return 200, {"data": [{"id": name} for name in names]}
        if request.is_streamed and request.body["model"] == "o3":
            return 400, {"error": {"message": "Your organization must be verified to stream this model."}}
        return self._local(request)

    def _anthropic(self, request):
        body = request.body
        if request.headers.get("x-api-key") != KEY:
            return 401, {"error": {"message": "invalid x-api-key"}}
        if "anthropic-version" not in request.headers or "temperature" in body:
            return 400, {"error": {"message": "invalid request"}}
        if request.method == "GET":
            name = "large" if request.query.get("after_id") == ["small"] else "small"
            return 200, {"data": [{"id": name}], "has_more": name == "small", "last_id": name}
        if request.is_streamed:
            deltas = chain([{"type": "thinking_delta", "thinking": "hm"}], ({"text": word} for word in self._words()))
            last = [{"type": "message_delta", "delta": {"stop_reason": "end_turn"}}, {"type": "message_stop"}]
            return 200, chain([{"type": "ping"}], ({"type": "content_block_delta", "delta": d} for d in deltas), last)
        if not (body["max_tokens"] and body["system"] and body["output_config"]["format"]["schema"]):
            return 400, {"error": {"message": "invalid request"}}
        text = {"type": "text", "text": self._order(body["messages"][-1]["content"])}
        return 200, {"content": [{"type": "thinking", "thinking": "{}"}, text], "stop_reason": "end_turn"}

    def _google(self, request):
        if request.headers.get("x-goog-api-key") != KEY:
            return 400, {"error": {"message": "API key not valid.", "details": [{"reason": "API_KEY_INVALID"}]}}
        if request.method == "GET":
            usable = {"name": "models/small", "supportedGenerationMethods": ["generateContent"]}
            if "pageToken" in request.query:
                return 200, {"models": [usable | {"name": "models/large"}]}
            return 200, {"models": [usable, {"name": "models/vectors"}], "nextPageToken": "2"}
        if request.is_streamed:
            parts = chain([{"text": "hm", "thought": True}], ({"text": word} for word in self._words()))
            events = ({"candidates": [{"content": {"parts": [part]}}]} for part in parts)
            return 200, chain(events, [{"candidates": [{"finishReason": "STOP"}]}])
        config = request.body["generationConfig"]
        if "temperature" in config or not config["responseJsonSchema"]:
            return 400, {"error": {"message": "invalid argument"}}
        parts = [
            {"text": "{}", "thought": True},
            {"text": self._order(request.body["contents"][0]["parts"][0]["text"])},
        ]
        return 200, {"candidates": [{"content": {"parts": parts}, "finishReason": "STOP"}]}


def _may_think(body):
    return body["think"] == "low" and body["options"]["num_predict"] > 512


class _Handler(BaseHTTPRequestHandler):
    def serve(self):
        url, sent = urlsplit(self.path), self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.command, url.path, parse_qs(url.query), headers, json.loads(sent or "{}"))
        status, reply = self.server.providers.answer(request)
        if isinstance(reply, Iterator):
            self.stream(reply, "{}\n" if url.path == "/api/chat" else "event: next\r\ndata: {}\r\n\r\n")
            return
        lines = reply if isinstance(reply, list) else [reply]
        content = reply if isinstance(reply, bytes) else "\n".join(map(json.dumps, lines)).encode()
        with suppress(OSError):  # The caller may have given up.
            self.send_response(status)
            self.send_header("content-length", str(len(content)))
            self.send_header("location", f"{self.server.providers.address}/elsewhere")
            self.end_headers()
            self.wfile.write(content)

    def stream(self, events, form):
        try:
            self.send_response(200)
            self.end_headers()
            for event in events:
                self.wfile.write(form.format(json.dumps(event, ensure_ascii=False)).encode())
        except OSError:
            self.server.providers.hung_up.set()

    do_GET = do_POST = do_DELETE = serve

    def log_message(self, *_):
        pass
