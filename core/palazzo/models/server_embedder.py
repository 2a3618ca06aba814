"""Sentence vectors from Ollama or LM Studio, on this computer only: indexing shows a model every message."""

import math
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from palazzo.base.errors import InvalidRequest, ModelUnavailable
from palazzo.base.messages import Message
from palazzo.base.text import well_formed
from palazzo.llm.addresses import address_of, is_loopback
from palazzo.llm.choice import LlmChoice
from palazzo.llm.client import LlmClient
from palazzo.llm.providers import connect
from palazzo.llm.records import LlmError
from palazzo.models.adding import MAX_NAME_CHARACTERS, fingerprint
from palazzo.models.catalogue import Model
from palazzo.models.embedder import Vectors, in_batches, unit_length
from palazzo.models.model_config import prompts_of
from palazzo.store.keywords import UNSPACED_RUN

PROBE = "The old bridge was painted green in the spring."
SAME_MODEL_COSINE = 0.98
BATCH_TOKENS = 1024
CHARACTERS_PER_TOKEN = 4


class ServerEmbedder:
    def __init__(self, model: Model) -> None:
        self.max_tokens = model.max_tokens
        self._model = model
        self._turn = threading.Lock()  # Batches that queued in the server would run out of time.
        self._server = _local(LlmChoice(model.provider, model.name.partition(":")[2], model.address))
        self._query_prompt, self._passage_prompt = prompts_of(model.name)

    def count_tokens(self, text: str) -> int:
        """Estimate the tokens, since neither program counts them."""
        spaced = len(UNSPACED_RUN.sub("", text))
        return 2 + math.ceil(spaced / CHARACTERS_PER_TOKEN) + len(text) - spaced

    def embed_passages(self, texts: Sequence[str], between_batches: Callable[[], None]) -> Vectors:
        def run(batch: list[int]) -> Vectors:
            with self._turn:
                between_batches()
                return self._run([self._passage_prompt + texts[index] for index in batch])

        return in_batches([self.count_tokens(text) for text in texts], BATCH_TOKENS, run)

    def embed_query(self, text: str) -> Vectors:
        return self._run([self._query_prompt + text]).ravel()

    def _run(self, texts: list[str]) -> Vectors:
        # Other weights can be put behind a name at any time, so every request checks them.
        vectors = _embed(self._server, [PROBE, *texts])
        if not is_same_model(self._model.probe, vectors[0].tolist()):
            raise ModelUnavailable(Message("models.replaced", title=self._server.title, name=self._server.model))
        return vectors[1:]


def offered(provider: str, address: str = "") -> list[str]:
    server = _local(LlmChoice(provider, "", address))
    with _plain_errors():
        return server.embedding_models()


def from_server(provider: str, name: str, address: str = "") -> Model:
    if not 0 < len(name) <= MAX_NAME_CHARACTERS or not name.isprintable():
        raise InvalidRequest(Message("models.not_a_name"))
    server = _local(LlmChoice(provider, name, address))
    probe = tuple(round(number, 4) for number in _embed(server, [PROBE])[0].tolist())
    return Model(
        f"{provider}:{name}", fingerprint=fingerprint(probe), provider=provider, address=server.address, probe=probe
    )


def is_same_model(probe: Sequence[float], other: Sequence[float]) -> bool:
    return len(probe) == len(other) and float(np.dot(probe, other)) > SAME_MODEL_COSINE


def _local(choice: LlmChoice) -> LlmClient:
    if not is_loopback(address := address_of(choice)):
        raise InvalidRequest(Message("models.remote_server", address=address, title=choice.kind.title))
    return connect(choice, "")


def _embed(server: LlmClient, texts: list[str]) -> Vectors:
    with _plain_errors():
        if server.relay():
            raise ModelUnavailable(Message("models.cloud_model", name=server.model))
        reply = server.embed(list(map(well_formed, texts)))
    try:
        vectors = np.array(reply, np.float32)
    except (ValueError, TypeError):
        vectors = np.zeros(0, np.float32)
    if vectors.ndim != 2 or len(vectors) != len(texts) or not (vectors.size and np.isfinite(vectors).all()):
        raise ModelUnavailable(Message("models.no_vectors", title=server.title))
    return unit_length(vectors)


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except LlmError as error:
        raise ModelUnavailable(error.cause, Message("models.check_server")) from None
