"""How well passages answer a question, from ONNX Runtime."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from palazzo.base.text import well_formed
from palazzo.models.catalogue import Model
from palazzo.models.onnx_session import OnnxSession, load_tokenizer


class CrossEncoder:
    def __init__(self, model: Model, folder: Path, cores: int) -> None:
        self._tokenizer = load_tokenizer(folder)
        self._tokenizer.enable_truncation(model.max_tokens)
        self._session, self._cores = OnnxSession(folder / model.onnx), cores

    def score(self, question: str, passages: Sequence[str]) -> list[float]:
        """A logit for each passage. Above 0, it is likely an answer."""

        # One pair at a time wastes nothing on padding, and its score does not depend on the others.
        def logit(passage: str) -> float:
            pair = self._tokenizer.encode(well_formed(question), well_formed(passage))
            return float(self._session.run([pair.ids], [pair.type_ids])[0, 0])

        with ThreadPoolExecutor(self._cores) as workers:
            return list(workers.map(logit, passages))
