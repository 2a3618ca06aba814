"""Indexing against the bare model and against Chroma's default embedder, on the same passages and the same cores."""

import argparse
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from huggingface_hub import hf_hub_download

from benchmarks.measuring import seconds
from palazzo.api.palace import Palace
from palazzo.base import folders
from palazzo.daemon.pacing import usable_cores
from palazzo.models.catalogue import default_model
from palazzo.models.runtimes import load_embedder

CHROMA_PASSAGES = 400


def provide_chroma_model(home: Path) -> Path:
    """Give Chroma the model, which it would otherwise fetch from a bucket that not every network reaches."""
    folder = home / ".cache/chroma/onnx_models/all-MiniLM-L6-v2"
    (folder / "onnx").mkdir(parents=True)
    shutil.copy(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"), folder / "onnx")
    for name in ("config.json", "special_tokens_map.json", "tokenizer_config.json", "tokenizer.json", "vocab.txt"):
        shutil.copy(hf_hub_download("sentence-transformers/all-MiniLM-L6-v2", name), folder / "onnx")
    return folder


def measure(export: Path, scratch: Path) -> None:
    from chromadb.utils.embedding_functions.onnx_mini_lm_l6_v2 import ONNXMiniLM_L6_V2

    with Palace.open(scratch / "palace") as palace:
        palace.wait_until_indexed()
        palace.index.set_paused(True)
        palace.import_paths([export])
        ours = seconds(palace.wait_until_indexed)
        palace._service.stop()
        rows = palace._store.rows(
            "SELECT text, start, end FROM passages JOIN drawers d ON d.id = drawer_id GROUP BY vector_id"
        )
    passages = [text[start:end] for text, start, end in rows]
    embedder, cores = load_embedder(default_model(), folders.models_folder()), usable_cores()
    with ThreadPoolExecutor(cores) as pool:
        shares = (passages[first::cores] for first in range(cores))
        bare = seconds(lambda: list(pool.map(lambda texts: embedder.embed_passages(texts, lambda: None), shares)))
    print(f"Indexing: {ours:.1f} s. The bare model: {bare:.1f} s. Ratio: {ours / bare:.2f}")
    count_tokens = embedder.count_tokens
    our_rate = sum(map(count_tokens, passages)) / ours

    ONNXMiniLM_L6_V2.DOWNLOAD_PATH = provide_chroma_model(scratch)
    chroma, sample = ONNXMiniLM_L6_V2(), passages[:: max(len(passages) // CHROMA_PASSAGES, 1)]
    chroma(sample[:4])
    their_rate = sum(map(count_tokens, sample)) / seconds(lambda: chroma(sample))
    print(f"Palazzo, cutting, embedding, storing and filling ChromaDB: {our_rate:,.0f} tokens a second")
    print(f"Chroma's default embedder alone, on {len(sample)} of {len(passages)} passages: {their_rate:,.0f}")
    print(f"Ratio: {our_rate / their_rate:.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path)
    with tempfile.TemporaryDirectory() as scratch:
        measure(parser.parse_args().export, Path(scratch))
