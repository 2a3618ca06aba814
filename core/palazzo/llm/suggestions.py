"""Which of Ollama's models to suggest for this computer."""

from typing import NamedTuple

# A model may take this share of the memory. The rest is for its context, the system and other programs.
MEMORY_SHARE = 0.45


class Suggestion(NamedTuple):
    name: str
    size: int  # Of the download, in bytes.


# One family that reads many languages, under Apache 2.0, the smallest first.
MODELS = (
    Suggestion("qwen3.5:0.8b", 1_000_000_000),
    Suggestion("qwen3.5:2b", 2_700_000_000),
    Suggestion("qwen3.5:4b", 3_400_000_000),
    Suggestion("qwen3.5:9b", 6_600_000_000),
)


def suggested_model(memory: int | None = None) -> Suggestion:
    """The largest model that fits `memory` bytes, by default this computer's, or else the smallest."""
    import psutil  # Every search imports this module.

    room = MEMORY_SHARE * (memory or psutil.virtual_memory().total)
    return next((model for model in reversed(MODELS) if model.size <= room), MODELS[0])
