"""One line for each call that leaves this computer, from whichever process. It holds no text and no key."""

from datetime import datetime
from pathlib import Path

from palazzo.base.folders import make_private_folder
from palazzo.base.logs import LOG_BYTES
from palazzo.llm.addresses import Destination
from palazzo.llm.errors import RerankFailed


def record(palace: Path, destination: Destination, what: str) -> None:
    """Call it before sending: what cannot be logged is not sent."""
    path = _path(palace)
    line = f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S}  {what}  →  {destination.identity}"
    try:
        make_private_folder(path.parent)
        if path.exists() and path.stat().st_size > LOG_BYTES:
            path.replace(path.with_suffix(".log.1"))
        path.touch(0o600)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(" ".join(line.splitlines()) + "\n")
    except OSError as error:
        raise RerankFailed("Nothing was sent, because the call could not be logged.", f"Check {path}.") from error


def newest(palace: Path, count: int) -> list[str]:
    try:
        return _path(palace).read_text(encoding="utf-8", errors="replace").splitlines()[::-1][:count]
    except FileNotFoundError:
        return []


def _path(palace: Path) -> Path:
    return palace / "logs" / "outbound.log"
