"""The licences of all that a bundle carries."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

TEXTS = Path(__file__).parent / "licences"
LICENCE_FILE = re.compile(r"(?i)(licen[cs]e|copying|notice|thirdpartynotices)[^/]*$|\.dist-info/licenses/")
OPENING = """Palazzo is under the MIT licence, and carries the work of others under the licences below.

Qt, PySide6, Shiboken and Psycopg are used under the GNU LGPL, version 3, unchanged. Qt's libraries are separate files,
which you may replace. Their makers publish their source, under the versions given here.

The sqlcipher3 wheel holds SQLCipher, and OpenSSL under the Apache licence 2.0.

The search model is all-MiniLM-L6-v2 by the Sentence Transformers project, converted to ONNX by Xenova, under the
Apache licence 2.0. The reranker is that project's ms-marco-MiniLM-L6-v2, under the same licence."""


def notices(sources: Iterable[Path]) -> str:
    """Return the text of every licence that applies to `sources`, the files that went into the bundle."""
    carried = {path.resolve() for path in sources}
    sections = [*_python(), *_packages(carried), *_system_libraries(carried)]
    sections += [(path.stem, _text(path)) for path in sorted(TEXTS.iterdir())]
    return "\n\n".join([OPENING, *(f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text.strip()}" for title, text in sections)])


def _python() -> Iterator[tuple[str, str]]:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = [_text(place / "LICENSE.txt") for place in places if (place / "LICENSE.txt").exists()]
    yield f"Python {sys.version.split()[0]}", found[0] if found else "Python Software Foundation Licence, version 2."


def _packages(carried: set[Path]) -> Iterator[tuple[str, str]]:
    for package in sorted(metadata.distributions(), key=lambda package: package.name.casefold()):
        files = {Path(str(file.locate())).resolve(): file.as_posix() for file in package.files or []}
        if not carried.isdisjoint(files):
            fields = [package.metadata.get_all(name) or [] for name in ("License-Expression", "License", "Classifier")]
            stated = [*fields[0], *fields[1], *(line for line in fields[2] if line.startswith("License ::"))]
            texts = [_text(path) for path, name in files.items() if _is_licence(path, name)]
            yield f"{package.name} {package.version}", "\n\n".join(dict.fromkeys(map(str.strip, stated + texts)))


def _is_licence(path: Path, name: str) -> bool:
    return bool(LICENCE_FILE.search(name)) and path.suffix not in (".py", ".pyc") and path.is_file()


def _system_libraries(carried: set[Path]) -> Iterator[tuple[str, str]]:
    if not shutil.which("dpkg-query"):
        return
    patterns = [f"*/{path.name}" for path in carried if path.is_relative_to("/usr/lib") or path.is_relative_to("/lib")]
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True, check=False).stdout
    for name in sorted({line.split(":")[0] for line in owners.splitlines()}):
        if (path := Path("/usr/share/doc", name, "copyright")).exists():
            yield name, _text(path)


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
