"""Embedding the themes of sorting by topic, with the model that serves searches."""

import threading
from collections.abc import Sequence

from palazzo.daemon.model_host import ModelHost
from palazzo.knowledge.topics.themes import ThemeVectors, descriptions
from palazzo.models.embedder import Vectors


class ThemeEmbedder:
    def __init__(self, host: ModelHost) -> None:
        self._host = host
        self._by_space: dict[int, Vectors] = {}
        self._lock = threading.Lock()

    def embed(self, names: Sequence[str]) -> ThemeVectors | None:
        """The themes' vectors, which are kept, and those of the names, which are not. None with no model."""
        if not (loaded := self._host.loaded()):
            return None
        embedder = loaded.meaning.embedder
        with self._lock:
            if loaded.space not in self._by_space:
                self._by_space = {loaded.space: embedder.embed_passages(descriptions(), lambda: None)}
            described = self._by_space[loaded.space]
        named = embedder.embed_passages(names, lambda: None) if names else described[:0]
        return ThemeVectors(loaded.space, loaded.meaning.is_english_only, described, named)
