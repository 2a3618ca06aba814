"""Logs rotate, and hold no chat text, title or query. A log that cannot be written never stops the work."""

import logging
import traceback
from contextlib import suppress
from pathlib import Path

LOG_BYTES = 2**20
OLDER_FILES = 2
LOCK_SECONDS = 2
_PACKAGES = ("palazzo", "palazzo_app")


class _SharedFile(logging.Handler):
    """Every assistant's server writes to one log, so the file is open only for one record, under a lock."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s[%(process)d]: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        from filelock import FileLock  # Slow to import, and most processes log nothing.

        line = self.format(_without_error_messages(record)).encode("utf-8", "backslashreplace") + b"\n"
        with suppress(OSError):
            self._path.parent.mkdir(0o700, exist_ok=True)
            with FileLock(self._path.with_suffix(".lock"), LOCK_SECONDS, mode=0o600):
                if self._path.exists() and self._path.stat().st_size + len(line) > LOG_BYTES:
                    self._rotate()
                self._path.touch(0o600)
                with self._path.open("ab") as file:
                    file.write(line)

    def _rotate(self) -> None:
        names = [self._path, *(Path(f"{self._path}.{age + 1}") for age in range(OLDER_FILES))]
        for age in reversed(range(OLDER_FILES)):
            with suppress(FileNotFoundError):
                names[age].replace(names[age + 1])


def start_log(palace: Path, name: str) -> None:
    """A process has one log, so this ends any earlier one."""
    handler = _SharedFile(palace.expanduser().absolute() / "logs" / f"{name}.log")
    for logger in map(logging.getLogger, _PACKAGES):
        logger.handlers = [other for other in logger.handlers if not isinstance(other, _SharedFile)]
        logger.addHandler(handler)
        logger.setLevel(logging.INFO)


def newest_lines(palace: Path, count: int) -> dict[str, list[str]]:
    """The end of each log, by its file's name."""
    found = {}
    for path in sorted((palace / "logs").glob("*.log")):
        lines: list[str] = []
        for part in (Path(f"{path}.1"), path):
            with suppress(OSError):
                lines += part.read_text(encoding="utf-8", errors="replace").splitlines()
        if lines:
            found[path.name] = lines[-count:]
    return found


def describe_failure(error: BaseException) -> str:
    """Where it and its causes happened, and their types. A message may quote the user's words, so none is given."""
    chain = [error]
    while (cause := chain[-1].__cause__) and cause not in chain:
        chain.append(cause)
    return "\nCaused by:\n".join("".join(traceback.format_tb(link.__traceback__)) + _kind(link) for link in chain)


def log_failure(log: logging.Logger, what: str, error: BaseException) -> None:
    log.error("%s\n%s", what, describe_failure(error))


def _kind(error: BaseException) -> str:
    code = error.errno if isinstance(error, OSError) else getattr(error, "sqlite_errorcode", None)
    return type(error).__name__ + (f" (code {code})" if isinstance(code, int) else "")


def _without_error_messages(record: logging.LogRecord) -> logging.LogRecord:
    def safe(value: object) -> object:
        return _kind(value) if isinstance(value, BaseException) else value

    arguments = tuple(map(safe, record.args)) if isinstance(record.args, tuple) else record.args
    error = record.exc_info[1] if record.exc_info else None
    changes = {"msg": safe(record.msg), "args": arguments, "exc_info": None}
    return logging.makeLogRecord(vars(record) | changes | {"exc_text": describe_failure(error) if error else None})
