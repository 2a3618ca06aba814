"""XLM-RoBERTa's tokenizer on SentencePiece. `tokenizers` takes 300 MB for this vocabulary, and SentencePiece 60."""

from pathlib import Path

import msgspec
from sentencepiece import SentencePieceProcessor
from sentencepiece.sentencepiece_model_pb2 import ModelProto

_PIECE = ModelProto.SentencePiece
_KINDS = {"<unk>": _PIECE.UNKNOWN} | dict.fromkeys(("<s>", "</s>", "<pad>", "<mask>"), _PIECE.CONTROL)


class _Vocabulary(msgspec.Struct):
    vocab: list[tuple[str, float]]


class _Normalizer(msgspec.Struct):
    precompiled_charsmap: bytes


class _TokenizerFile(msgspec.Struct):
    model: _Vocabulary
    normalizer: _Normalizer


def load(folder: Path) -> SentencePieceProcessor:
    """A processor for the folder's `tokenizer.json`, whose `encode` adds the marks of start and end."""
    file = msgspec.json.decode((folder / "tokenizer.json").read_bytes(), type=_TokenizerFile)
    model = ModelProto(normalizer_spec={"precompiled_charsmap": file.normalizer.precompiled_charsmap})
    for piece, score in file.model.vocab:
        model.pieces.add(piece=piece, score=score, type=_KINDS.get(piece, _PIECE.NORMAL))
    return SentencePieceProcessor(model_proto=model.SerializeToString(), add_bos=True, add_eos=True)
