"""Models that are installed as safetensors, as version 0.1 left them, run on a graph that Palazzo builds."""

import subprocess
import sys

import numpy as np
import pytest
from filelock import FileLock

from palazzo.models import calibration, downloads, sentence_pieces
from palazzo.models.catalogue import multilingual_model, reranker_model
from palazzo.models.onnx_session import load_tokenizer
from palazzo.models.runtimes import load_cross_encoder, load_embedder

TEXTS = [*(answer for _, answer in calibration.PAIRS), "Die Heizung ist kaputt", "妈妈的生日礼物", "word " * 300]


@pytest.fixture
def with_weights(downloaded_models):
    folder = downloaded_models / "weights"

    def installed(model):
        with FileLock(downloaded_models / "lock"):
            downloads.download(model.from_weights(), folder, lambda _: None)
        return model, folder

    return installed


def reference(model, folder, kind):
    """The tokens and the output of the same weights on PyTorch."""
    import torch
    import transformers

    own = downloads.own_folder(model, folder)
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file=str(own / "tokenizer.json"))
    network = getattr(transformers, kind).from_pretrained(own).eval()

    def run(*texts):
        tokens = tokenizer(
            *texts, truncation=True, max_length=model.max_tokens, return_token_type_ids=True, return_tensors="pt"
        )
        with torch.no_grad():
            return network(**tokens)[0][0].numpy()

    return run


def test_the_multilingual_model_gives_the_vectors_that_a_palace_already_holds(with_weights):
    model, folder = with_weights(multilingual_model())
    run = reference(model, folder, "BertModel")
    theirs = np.array([run(text).mean(axis=0) for text in TEXTS])
    ours = load_embedder(model, folder).embed_passages(TEXTS, lambda: None)
    assert ((ours * theirs).sum(axis=1) / np.linalg.norm(theirs, axis=1)).min() > 0.98
    assert downloads.is_installed(model, folder)
    assert downloads.as_installed(model, folder).identity == "paraphrase-multilingual-MiniLM-L12-v2"


def test_the_reranker_scores_as_its_weights_do(with_weights):
    model, folder = with_weights(reranker_model())
    run, question = reference(model, folder, "BertForSequenceClassification"), calibration.PAIRS[0][0]
    theirs = [run(question, text)[0] for text in TEXTS]
    assert load_cross_encoder(model, folder).score(question, TEXTS) == pytest.approx(theirs, abs=0.7)


def test_a_damaged_graph_is_built_again_without_torch(with_weights, tmp_path):
    model, folder = with_weights(reranker_model())
    downloads.download(model.from_weights(), tmp_path, lambda _: None, downloads.own_folder(model, folder))
    before = load_cross_encoder(model, tmp_path).score("hose", ["The hose leaks"])
    next(tmp_path.rglob("model.data")).write_bytes(b"cut")
    program = """
import pathlib, sys
from palazzo.models import catalogue, runtimes
encoder = runtimes.load_cross_encoder(catalogue.reranker_model(), pathlib.Path(sys.argv[1]))
print(encoder.score("hose", ["The hose leaks"]), "torch" in sys.modules)
"""
    printed = subprocess.run([sys.executable, "-c", program, tmp_path], capture_output=True, text=True, check=True)
    assert printed.stdout.strip() == f"{before} False"


def test_sentencepiece_gives_the_tokens_of_the_model_s_own_tokenizer(with_weights):
    folder = downloads.own_folder(*with_weights(multilingual_model()))
    texts = [*TEXTS, "", "  two\n\nlines\t", "ＦＵＬＬ ﬁne ①", "مرحبا بالعالم", "नमस्ते 🌱🫠 𓀀", "ที่จอดรถ", "x = f(a_b);"]
    ours, theirs = sentence_pieces.load(folder), load_tokenizer(folder)
    assert [ours.encode(text) for text in texts] == [theirs.encode(text).ids for text in texts]
