"""The two editions. The full one adds PyTorch, for models without ONNX and for GPUs.

python -m installers.bundle.editions [--full] [EXTRA...]    # print what one requires
"""

import re
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

from installers.project import BUILD, ROOT

PINS = Path(__file__).with_name("constraints.txt")
EXTRAS = ("bundle", "pgvector", "qdrant")
FULL_ONLY = re.compile("torch|sentence-transformers")


@dataclass(frozen=True)
class Edition:
    is_full: bool = False
    system: str = sys.platform

    @property
    def suffix(self) -> str:
        """Of the names of its files."""
        return "-full" * self.is_full

    @property
    def folder(self) -> Path:
        return BUILD / f"{self.system}{self.suffix}"

    @property
    def bundle(self) -> Path:
        return self.folder / "frozen" / ("Palazzo.app" if self.system == "darwin" else "palazzo")

    def requirements(self, extras: tuple[str, ...] = EXTRAS) -> list[str]:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        lines = [
            *project["dependencies"],
            *(line for extra in extras for line in project["optional-dependencies"][extra]),
        ]
        return [line for line in lines if self.is_full or not FULL_ONLY.match(line)]


if __name__ == "__main__":
    named = tuple(word for word in sys.argv[1:] if word != "--full")
    print(*Edition("--full" in sys.argv).requirements(named), sep="\n")
