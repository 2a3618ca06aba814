"""Put a sentence-transformers model with no ONNX file into a folder. Runs in the build environment."""

import sys

from huggingface_hub import snapshot_download

if __name__ == "__main__":
    wanted = ["*.json", "vocab.txt", "model.safetensors"]
    snapshot_download("sentence-transformers/all-MiniLM-L12-v2", local_dir=sys.argv[1], allow_patterns=wanted)
