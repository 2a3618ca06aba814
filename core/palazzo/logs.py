"""Logs rotate, and hold no chat text, title or query."""

import logging
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path

from palazzo.folders import make_private_folder

LOG_BYTES = 2**20


def start_log(palace: Path, name: str) -> None:
    path = make_private_folder(palace / "logs") / f"{name}.log"
    path.touch(0o600)
    handler = RotatingFileHandler(path, maxBytes=LOG_BYTES, backupCount=2, encoding="utf-8", errors="backslashreplace")
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    for package in ("palazzo", "palazzo_app"):
        logging.getLogger(package).addHandler(handler)
        logging.getLogger(package).setLevel(logging.INFO)


def describe_failure(error: BaseException) -> str:
    """Where it happened and its type. An exception's message may quote the user's words, so it is left out."""
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__


def log_failure(log: logging.Logger, what: str, error: BaseException) -> None:
    log.error("%s\n%s", what, describe_failure(error))
