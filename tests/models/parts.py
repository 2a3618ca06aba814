"""A hub and an embedding server on loopback, and a tiny model made on the spot."""

import hashlib
import json
import re
import threading
import zlib
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np

from tests.llm.providers import Providers

REVISION = "a" * 40
MODULES = [
    {"idx": 0, "name": "0", "path": "", "type": "sentence_transformers.models.Transformer"},
    {"idx": 1, "name": "1", "path": "1_Pooling", "type": "sentence_transformers.models.Pooling"},
]


def described(**changes):
    """The settings of an ordinary sentence-transformers model, by path."""
    files = {
        "modules.json": MODULES,
        "config.json": {"model_type": "bert"},
        "sentence_bert_config.json": {"max_seq_length": 200},
        "1_Pooling/config.json": {"pooling_mode_mean_tokens": True},
        "tokenizer.json": {},
    }
    return {path: json.dumps(content).encode() for path, content in (files | changes).items()}


def write_folder(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder


class Hub:
    """Serves `files` as every repository but `nobody/…`. With `stall_at`, it sends that many bytes and trickles.

    With `hangs_up_after`, no connection brings more than that many bytes. With `redirects`, files lie elsewhere, as on
    the real hub, and a large file's checksum is only in the redirect.
    """

    def __init__(self):
        self.files, self.starts, self.stall_at, self.takes_ranges = {}, [], None, True
        self.hangs_up_after, self.redirects = None, False
        self.go_on = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _HubHandler)
        self._server.hub = self
        self.address = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.go_on.set()
        self._server.shutdown()
        self._server.server_close()


class _HubHandler(BaseHTTPRequestHandler):
    def serve(self):
        hub, path = self.server.hub, self.path.partition("?")[0]
        name = path.partition("/resolve/")[2].partition("/")[2]
        if "/nobody/" in path or not (name in hub.files or path.startswith("/api/models/")):
            self.send_error(404)
            return
        listing = {"id": "a/b", "sha": REVISION, "siblings": [{"rfilename": name} for name in hub.files]}
        content = hub.files.get(name) or json.dumps(listing | {"cardData": {"license": "mit"}}).encode()
        start = int(self.headers.get("range", "bytes=0-")[6:-1]) if hub.takes_ranges else 0
        blob = hashlib.sha1(b"blob %d\0" % len(content) + content)
        is_small = name.endswith(".json")
        etag = f'"{(blob if is_small else hashlib.sha256(content)).hexdigest()}"'
        if hub.redirects and name and not path.startswith("/store/"):
            self.send_response(307 if is_small else 302)
            linked = {} if is_small else {"x-linked-etag": etag, "x-linked-size": len(content)}
            for header in ({"location": f"/store{path}", "content-length": 0} | linked).items():
                self.send_header(*header)
            self.end_headers()
            return
        self.send_response(206 if start else 200)
        self.send_header("etag", '"other"' if hub.redirects and not is_small else etag)
        self.send_header("x-repo-commit", REVISION)
        self.send_header("content-length", str(len(content) - start))
        self.end_headers()
        if self.command == "GET":
            hub.starts.append((name, start))
            with suppress(OSError):
                if hub.stall_at and start < hub.stall_at < len(content):
                    self.wfile.write(content[start : hub.stall_at])
                    start = hub.stall_at
                    while not hub.go_on.wait(0.05):
                        self.wfile.write(content[start : start + 1])
                        start += 1
                self.wfile.write(content[start:][: hub.hangs_up_after])

    do_GET = do_HEAD = serve

    def log_message(self, *_):
        pass


class Embedding(Providers):
    """Ollama and LM Studio. A vector counts a text's words, and `salt` stands for the model's weights.

    Texts about an invoice wait for `may_answer`.
    """

    def __init__(self):
        super().__init__()
        self.salt, self.is_down, self.embedded = "", False, []
        self.installed["vectors:latest"] = {}

    def answer(self, request):
        if self.is_down:
            return 503, {"error": "busy"}
        if request.path == "/api/show":
            return 200, {"capabilities": ["embedding" if "vectors" in request.body["model"] else "completion"]}
        if request.path not in ("/api/embed", "/v1/embeddings"):
            return super().answer(request)
        self.embedded += request.body["input"]
        if any("Invoice" in text for text in request.body["input"]):
            self.may_answer.wait(60)
        vectors = [self._vector(text) for text in request.body["input"]]
        if request.path == "/api/embed":
            return self.fails or (200, {"embeddings": vectors})
        return self.fails or (200, {"data": [{"index": n, "embedding": v} for n, v in enumerate(vectors)][::-1]})

    def _vector(self, text):
        slots = [zlib.adler32(hashlib.md5((self.salt + w).encode()).digest()) % 97 for w in re.findall(r"\w+", text)]
        return np.bincount(slots, minlength=97).tolist()
