"""How well passages answer a question, from sentence-transformers. Only weights are loaded, never a model's code."""

from collections.abc import Sequence
from pathlib import Path

import sentence_transformers
import torch

from palazzo.base.text import well_formed
from palazzo.models.catalogue import Model

# Small batches of like length waste little on padding.
BATCH_PAIRS = 5


class CrossEncoder:
    def __init__(self, model: Model, folder: Path) -> None:
        self._model = sentence_transformers.CrossEncoder(
            str(folder),
            device="cpu",
            max_length=model.max_tokens,
            activation_fn=torch.nn.Identity(),
            local_files_only=True,
            trust_remote_code=False,
            model_kwargs={"use_safetensors": True},
        )

    def score(self, question: str, passages: Sequence[str]) -> list[float]:
        """A logit for each passage. Above 0, it is likely an answer."""
        pairs = [(well_formed(question), well_formed(passage)) for passage in passages]
        return [float(logit) for logit in self._model.predict(pairs, batch_size=BATCH_PAIRS, show_progress_bar=False)]
